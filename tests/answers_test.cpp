// Questions and choices, put into a puzzle by hand, and the notes on other rules.

#include <gmock/gmock.h>

#include "core/key_order.hpp"
#include "core/model/own_parts.hpp"
#include "engine/puzzles.hpp"
#include "explaining/marking/judge.hpp"
#include "reading/read.hpp"
#include "showing/answers.hpp"
#include "showing/html/html.hpp"
#include "showing/html/instructions.hpp"
#include "showing/html/worksheet.hpp"
#include "showing/json/json.hpp"
#include "showing/solutions.hpp"
#include "support/solving.hpp"

namespace sendmore::testing {
namespace {

using ::testing::ElementsAre;
using ::testing::EndsWith;
using ::testing::HasSubstr;
using ::testing::IsEmpty;
using ::testing::Not;
using Asks = model::Question::Kind;
using Offers = model::Choice::Kind;

// In its seven solutions O is 4, 5, 6, 7 or 8, and F is 1.
constexpr auto two_and_two = "TWO + TWO = FOUR";

class Exam {
 public:
  explicit Exam(std::string_view typed, const Rules& rules = {})
      : puzzle(engine::load_puzzle(typed, rules)) {}

  Exam& ask(Asks kind, std::string_view expression = {}) {
    model::Question question{.kind = kind};
    if (!expression.empty()) question.expression = reading::add_expression(puzzle, expression);
    puzzle.questions.push_back(question);
    return *this;
  }

  // The choices are labelled a, b, c and so on.
  Exam& offer(Offers kind, const std::vector<std::string>& terms = {}) {
    model::Choice choice{kind, std::string(1, static_cast<char>('a' + puzzle.choices.size())),
                         terms.empty() ? "other" : terms.back()};
    for (const std::string& term : terms)
      choice.terms.push_back(reading::add_expression(puzzle, term));
    puzzle.choices.push_back(choice);
    return *this;
  }

  Exam& offer_each(const std::vector<std::string>& values) {
    for (const std::string& value : values) offer(Offers::values, {value});
    return *this;
  }

  [[nodiscard]] std::vector<std::string> lines(const solving::Request& request = {}) const {
    const solving::Solver solver(puzzle, request);
    return showing::answer_lines(puzzle, solver.answers(), solver.count() != 0);
  }

  [[nodiscard]] std::string choice() const { return lines().back(); }

  [[nodiscard]] showing::Json json(const engine::SolveRequest& request = {},
                                   const Budget& budget = {}) const {
    return showing::Json::parse(
        written(engine::solve(PuzzleAccess::from(puzzle), request, {budget}), engine::Form::json));
  }

  [[nodiscard]] engine::Explained explained(const Budget& budget = {}) const {
    return engine::explain(PuzzleAccess::from(puzzle), {}, {budget});
  }

  model::Puzzle puzzle;
};

TEST(Questions, OfEveryKindAreAnsweredTogether) {
  EXPECT_THAT(
      Exam(two_and_two)
          .ask(Asks::values, "O")
          .ask(Asks::maximum, "FOUR")
          .ask(Asks::minimum, "T")
          .ask(Asks::value_count, "O")
          .ask(Asks::value_total, "O")
          .ask(Asks::value_total, "O / 4")
          .ask(Asks::solution_count)
          .lines(),
      ElementsAre("O = 4, 5, 6, 7, 8 (5 different answers)",
                  "FOUR = 1876 (the maximum, in 1 solution)", "T = 7 (the minimum, in 2 solutions)",
                  "The number of values of O is 5", "The sum of the values of O is 30",
                  "The sum of the values of O / 4 is 15/2", "The number of solutions is 7"));
}

TEST(Questions, CountsAndTotalsLeaveOutWhatIsUndefined) {
  EXPECT_THAT(Exam("A < 3").ask(Asks::value_count, "2 / A").ask(Asks::value_total, "2 / A").lines(),
              ElementsAre(EndsWith(" is 2"), EndsWith(" is 3")));
}

TEST(Questions, WithNoSolutionOnlyACountHasAnAnswer) {
  EXPECT_THAT(Exam("A + 1 = A").ask(Asks::values, "A").ask(Asks::value_total, "A").lines(),
              IsEmpty());
  EXPECT_THAT(Exam("A + 1 = A").ask(Asks::solution_count).offer_each({"0", "1"}).lines(),
              ElementsAre("The number of solutions is 0", "Choice (a) fits."));
  EXPECT_EQ(Exam("A + 1 = A").ask(Asks::values, "A").offer(Offers::none_of_these).choice(),
            "No choice fits.");
}

TEST(Questions, TheFirstFillsAnswersAndChoosesWhatIsListed) {
  const showing::Json reply = Exam(two_and_two)
                                  .ask(Asks::minimum, "T")
                                  .ask(Asks::solution_count)
                                  .offer(Offers::values, {"7", "6"})
                                  .offer(Offers::values, {"7", "7"})
                                  .json();
  EXPECT_EQ(reply["answers"].dump(), R"(["7"])");
  EXPECT_EQ(reply["solutions"].size(), 2U);
  EXPECT_EQ(reply["questions"].dump(),
            R"([{"kind":"minimum","expression":"T","answers":["7"]},)"
            R"({"kind":"solution_count","expression":"","answers":["7"]}])");
  EXPECT_EQ(reply["choices"].dump(),
            R"([{"label":"a","text":"6","fits":"no"},{"label":"b","text":"7","fits":"yes"}])");
  EXPECT_EQ(reply["choice"], "b");
}

TEST(Questions, ASwitchOutranksTheTextAndSaysSo) {
  Exam exam(two_and_two);
  exam.ask(Asks::values, "O").offer_each({"4", "5"});
  exam.puzzle =
      engine::model_of(engine::asking(PuzzleAccess::from(exam.puzzle), {.maximize = "T"}));
  EXPECT_THAT(exam.lines(), ElementsAre("T = 9 (the maximum, in 2 solutions)"));
  EXPECT_EQ(exam.puzzle.notes.at(0).kind, model::NoteKind::skipped);
}

TEST(Questions, ThreadsChangeNoAnswer) {
  Exam exam("ABC + DEF > GH");
  exam.ask(Asks::maximum, "A + G").ask(Asks::value_total, "AB").ask(Asks::values, "H");
  exam.offer(Offers::values, {"17", "4410", "0"}).offer(Offers::values, {"17", "4410", "10"});
  const std::vector<std::string> alone = exam.lines({.limit = 0});
  EXPECT_EQ(alone.back(), "No choice is certain, but (a) is possible.");
  EXPECT_EQ(exam.lines({.limit = 0, .threads = 3}), alone);
}

TEST(Questions, AnIncompleteSearchSettlesNothing) {
  Exam exam("ABCDE + FGHIJ > 5");
  exam.ask(Asks::values, "A - A").ask(Asks::value_count, "A").ask(Asks::solution_count);
  exam.offer(Offers::values, {"0", "9", "1"}).offer(Offers::none_of_these);
  const std::atomic<bool> stop = true;
  const solving::Request request{.limit = 0, .budget = Budget(std::nullopt, &stop)};
  EXPECT_THAT(exam.lines(request),
              ElementsAre("A - A = 0 (so far)", EndsWith("(incomplete)"), EndsWith("(incomplete)"),
                          EndsWith("(incomplete).")));
  const showing::Json reply = exam.json({.limit = 0}, request.budget);
  EXPECT_EQ(reply["complete"], false);
  EXPECT_EQ(reply["choices"][1]["fits"], "unknown");
  EXPECT_FALSE(reply.contains("choice"));
  const showing::Explained explained = exam.explained(request.budget);
  EXPECT_TRUE(explained.explanation.timed_out);
  EXPECT_THAT(showing::explanation_text(explained, {}), EndsWith("not known (incomplete).\n"));
}

TEST(Choices, OneOrSeveralOrNoneFit) {
  const auto choice = [](const std::vector<std::string>& values) {
    return Exam(two_and_two).ask(Asks::values, "F").offer_each(values).choice();
  };
  EXPECT_EQ(choice({"0", "1", "2"}), "Choice (b) fits.");
  EXPECT_EQ(choice({"1", "2", "2 / 2"}), "Several choices fit: (a) and (c).");
  EXPECT_EQ(choice({"2", "3"}), "No choice fits.");
}

TEST(Choices, WithSeveralAnswersTheyAreOnlyPossible) {
  Exam exam(two_and_two);
  exam.ask(Asks::values, "O").offer_each({"3", "4", "5"}).offer(Offers::none_of_these);
  EXPECT_EQ(exam.choice(), "No choice is certain, but (b), (c) and (d) are possible.");
  EXPECT_FALSE(exam.json().contains("choice"));
  EXPECT_EQ(exam.offer(Offers::undetermined).choice(), "Choice (e) fits.");
}

TEST(Choices, NoneOfTheseFitsASettledAnswerThatIsNotOffered) {
  Exam exam(two_and_two);
  exam.ask(Asks::values, "F").offer_each({"2"});
  exam.offer(Offers::undetermined).offer(Offers::none_of_these);
  EXPECT_EQ(exam.choice(), "Choice (c) fits.");
  EXPECT_EQ(exam.offer_each({"1"}).choice(), "Choice (d) fits.");
}

TEST(Choices, ValuesMustComeFromOneSolution) {
  // T can be 9, and O can be 4, but not at once.
  Exam exam(two_and_two);
  exam.ask(Asks::values, "T").ask(Asks::values, "O");
  exam.offer(Offers::values, {"9", "4"}).offer(Offers::values, {"7", "4"});
  EXPECT_EQ(exam.choice(), "No choice is certain, but (b) is possible.");
}

TEST(Choices, EntriesNeedNoQuestion) {
  Exam exam("AB * 3 = CAB");
  exam.offer(Offers::entries, {"A", "5", "B", "1"}).offer(Offers::entries, {"AB", "50", "C", "1"});
  EXPECT_THAT(exam.lines(), ElementsAre("Choice (b) fits."));
  EXPECT_EQ(exam.json()["solutions"].size(), 1U);
  EXPECT_FALSE(exam.json().contains("answers"));
  EXPECT_THAT(Exam(two_and_two).offer_each({"1"}).choice(), HasSubstr("match no question"));
}

TEST(Choices, AValueIsInThePuzzlesBaseAndACountIsNot) {
  const Rules sixteen{.base = 16};
  EXPECT_EQ(Exam("A < 10", sixteen).ask(Asks::solution_count).offer_each({"10", "16"}).choice(),
            "Choice (b) fits.");
  EXPECT_EQ(Exam("A < 10", sixteen).ask(Asks::maximum, "A + 1").offer_each({"10", "16"}).choice(),
            "Choice (a) fits.");
}

TEST(Questions, TheKeyOfTheTextIsShownForAUniqueSolution) {
  Exam exam("SEND + MORE = MONEY");
  exam.puzzle.key_order = digits_in_key_order(10, "1-0");
  EXPECT_EQ(exam.json()["solutions"][0]["key"], "MY__ENDRSO");
  EXPECT_EQ(exam.json({.key = "0-9"})["solutions"][0]["key"], "OMY__ENDRS");
  EXPECT_THAT(showing::explanation_text(exam.explained(), {}), EndsWith("Key 1-0: MY__ENDRSO\n"));
  Exam several(two_and_two);
  several.puzzle.key_order = exam.puzzle.key_order;
  EXPECT_FALSE(several.json()["solutions"][0].contains("key"));
}

TEST(Questions, AnExplanationEndsWithTheAnswer) {
  Exam exam("TO + GO = OUT");
  exam.ask(Asks::values, "G - T").offer_each({"5", "6"});
  const showing::Explained explained = exam.explained();
  const std::string said = showing::explanation_text(explained, {});
  EXPECT_THAT(said, HasSubstr("What is G - T?\n(a) 5   (b) 6\n"));
  EXPECT_THAT(said, EndsWith("G - T = 6 (the answer is unique)\nChoice (b) fits.\n"));
  EXPECT_THAT(said, Not(HasSubstr("A subtraction")));
  EXPECT_THAT(showing::explanation_markdown(explained, {}), EndsWith("**Choice (b) fits.**\n"));
  EXPECT_THAT(showing::explanation_line(explained), EndsWith("\tChoice (b) fits.\n"));
  EXPECT_THAT(showing::proof_html(explained), HasSubstr("Choice (b) fits."));
  EXPECT_EQ(showing::Json::parse(engine::written(explained, engine::Form::json))["choice"], "b");
  // This has more solutions than an explanation lists.
  EXPECT_THAT(showing::closing_lines(Exam("AB + BA = CC").ask(Asks::minimum, "C").explained()),
              ElementsAre("C = 3 (the minimum, in 2 solutions)"));
}

TEST(Questions, TheirWordsAreNoPartOfThePuzzle) {
  Exam exam("A + B = C", {.lone_zero = false});
  const std::string instructions = showing::write_instructions({&exam.puzzle}).shared;
  exam.ask(Asks::values, "AB + 7");
  EXPECT_EQ(own_cell_count(exam.puzzle), 3);
  EXPECT_EQ(showing::write_instructions({&exam.puzzle}).shared, instructions);
  const std::vector<reading::Entry> attempt{{0, 0}};
  EXPECT_EQ(marking::judge(exam.puzzle, attempt, {}, 1).reason,
            "A number of one digit may not be 0: A = 0.");
}

TEST(Questions, AWorksheetAsksThemAndKeepsTheAnswerForItsKey) {
  Exam exam("TO + GO = OUT");
  exam.ask(Asks::values, "G").offer_each({"7", "8"});
  exam.puzzle.choices[0].text = "<b>7";
  const std::vector<Assignment> solution{{2, 1, 8, 0}};
  const std::string html = showing::worksheet_html(
      {.title = "Test",
       .exercises = {{exam.puzzle, solution[0], 1, solving::answers_from(exam.puzzle, solution)}}});
  const std::string pupils = html.substr(0, html.find("id='key'"));
  EXPECT_THAT(pupils, HasSubstr("What is G?"));
  EXPECT_THAT(pupils, HasSubstr("(a) &lt;b&gt;7"));
  EXPECT_THAT(pupils, Not(HasSubstr("fits.")));
  EXPECT_THAT(html.substr(pupils.size()), HasSubstr("Choice (b) fits."));
}

std::vector<std::string> notes_on(std::string_view typed, const SolveOptions& options = {},
                                  const Rules& rules = {}) {
  return solve(Puzzle(typed, rules), options).notes;
}

TEST(RuleNotes, NameTheRulesThatWouldGiveASolution) {
  EXPECT_THAT(notes_on("A + B = A + A"),
              ElementsAre("With repeated digits (`repeat_digits`) there would be a solution."));
  EXPECT_THAT(notes_on("AB = B"),
              ElementsAre("With leading zeros (`leading_zeros`) there would be a solution."));
  EXPECT_THAT(notes_on("AB = C"), ElementsAre(HasSubstr("both repeated digits and leading zeros")));
  EXPECT_THAT(notes_on("A + B + 1 = B + A"), IsEmpty());
  EXPECT_THAT(notes_on("SEND + MORE = MONEY"), IsEmpty());
}

TEST(RuleNotes, KeepTheOtherRules) {
  EXPECT_THAT(notes_on("AB = B", {}, {.digits = {1, 2, 3}}), IsEmpty());
  EXPECT_THAT(notes_on("AB + A = B", {}, {.lone_zero = false}), IsEmpty());
}

TEST(RuleNotes, GiveBothResultsWhereMostPlacesAreWritten) {
  EXPECT_THAT(
      notes_on("X8Y6Z - 3W321 = 231U2"),
      ElementsAre("With repeated digits (`repeat_digits`) there would be 1 solution, not 0."));
  const std::string school = "5P9 + 3R7 + 2Q8 = 1114";
  EXPECT_THAT(notes_on(school, {.maximize = "Q"}),
              ElementsAre("With repeated digits (`repeat_digits`) there would be 55 solutions, not "
                          "42, and the answer would be 9, not 8."));
  EXPECT_THAT(notes_on(school, {}, {.repeat_digits = true}), IsEmpty());
  EXPECT_THAT(notes_on("1A + 2B = 3A; A = 4"), IsEmpty());
  EXPECT_THAT(notes_on(school, {.limit = 0}), IsEmpty());
}

TEST(RuleNotes, AreSilentOnceTheWorkRunsOut) {
  // Twelve letters plainly have no solution, but with repeats it takes a long search to know.
  const Result result = solve(Puzzle("ABCDEFGHIJKL % 7 + LKJIHGFEDCBA % 11 = 17 + (A - A)!"));
  EXPECT_TRUE(result.complete);
  EXPECT_THAT(result.notes, IsEmpty());
}

}  // namespace
}  // namespace sendmore::testing
