#include <gmock/gmock.h>

#include "engine/puzzles.hpp"
#include "showing/html/html.hpp"
#include "support/shell.hpp"
#include "support/solving.hpp"

namespace sendmore::testing {
namespace {

using ::testing::AllOf;
using ::testing::ElementsAre;
using ::testing::HasSubstr;
using ::testing::Not;
using ::testing::StartsWith;

constexpr auto money_line = "SEND + MORE = MONEY\n";

std::string sheet_of(std::string_view puzzles, engine::WorksheetRequest request = {}) {
  request.puzzles = puzzles;
  return engine::worksheet(request, {}).html.value();
}

// "line: message", or "accepted".
std::string sheet_refusal(std::string_view puzzles, const engine::WorksheetRequest& options = {}) {
  try {
    sheet_of(puzzles, options);
  } catch (const InputError& error) {
    return std::to_string(error.line()) + ": " + error.what();
  }
  return "accepted";
}

// Each piece of the HTML that starts with `start`, up to the next `end`.
std::vector<std::string> html_pieces(const std::string& html, const std::string& start,
                                     const std::string& end) {
  std::vector<std::string> pieces;
  for (auto at = html.find(start); at != std::string::npos; at = html.find(start, at + 1))
    pieces.push_back(html.substr(at, html.find(end, at) - at));
  return pieces;
}

// The text of those pieces, with plain spaces.
std::vector<std::string> html_texts(const std::string& html, const std::string& start,
                                    const std::string& end) {
  std::vector<std::string> texts;
  for (std::string piece : html_pieces(html, start, end)) {
    for (auto at = piece.find('<'); at != std::string::npos; at = piece.find('<', at))
      piece.erase(at, piece.find('>', at) + 1 - at);
    for (auto at = piece.find("\u00A0"); at != std::string::npos; at = piece.find("\u00A0", at))
      piece.replace(at, 2, " ");
    texts.push_back(piece);
  }
  return texts;
}

std::string sheet_part(const std::string& html, const std::string& id) {
  return html_pieces(html, "<section id='" + id + "'", "</section>").at(0);
}
std::vector<std::string> sheet_rows(const std::string& html) {
  return html_texts(html, "<div class='row'>", "</div>");
}
std::vector<std::string> letter_tables(const std::string& html) {
  return html_texts(html, "<div class='letters", "</div>");
}
std::vector<std::string> sheet_codes(const std::string& html) {
  return html_texts(html, "<div class='code'>", "\n");
}
std::vector<std::string> sheet_messages(const std::string& html) {
  return html_texts(html, "<p class='decoded'>", "</p>");
}

TEST(Worksheet, SetsOutThePuzzleAndItsKey) {
  const std::string html = sheet_of(money_line);
  EXPECT_THAT(sheet_rows(sheet_part(html, "puzzles")), ElementsAre("SEND", "+MORE", "MONEY"));
  EXPECT_THAT(sheet_rows(sheet_part(html, "key")), ElementsAre("9567", "+1085", "10652"));
  EXPECT_THAT(letter_tables(html), ElementsAre("DEMNORSY", "D7E5M1N6O0R8S9Y2"));
  EXPECT_EQ(html_pieces(html, "<span class='box'>", "</span>").size(), 13U);
  EXPECT_THAT(html, AllOf(StartsWith("<!DOCTYPE html>"), HasSubstr("size:A4"),
                          Not(HasSubstr("id='worked'"))));
  EXPECT_THAT(sheet_of(money_line, {.paper = "letter"}), HasSubstr("size:letter"));
}

TEST(Worksheet, ThePuzzlePagesDoNotDependOnTheAnswer) {
  // These differ only in a condition, which the comparison leaves out.
  const auto pages = [](const std::string& digit) {
    std::string html = sheet_part(sheet_of("TWO + TWO = FOUR; R = " + digit), "puzzles");
    for (auto at = html.find("R = " + digit); at != std::string::npos;
         at = html.find("R = " + digit))
      html.erase(at, 5);
    return html;
  };
  EXPECT_EQ(pages("0"), pages("8"));
  EXPECT_THAT(sheet_part(sheet_of(money_line, {.worked = true, .phrase = "my dress"}), "puzzles"),
              AllOf(Not(HasSubstr("9567")), Not(HasSubstr("dress")), Not(HasSubstr("DRESS"))));
}

TEST(Worksheet, ListsAccentedLettersAfterTheirBaseLetters) {
  EXPECT_EQ(letter_tables(sheet_of("ZÉßE + łØÄÉ = łØßÉp"))[0], "ÄEÉŁØPßZ");
  EXPECT_EQ(letter_tables(sheet_of("ЯЁЖЕ + ЙИАЁ = ЙИЖЁК"))[0], "АЕЁЖИЙКЯ");
  EXPECT_EQ(letter_tables(sheet_of("bAaB + dCcA = dCaAD",
                                   {.common = {.rules = {.case_sensitive = true}}}))[0],
            "AaBbCcDd");
}

TEST(Worksheet, ShowsLongFormsLinesAndConditions) {
  const auto key = [](std::string_view puzzle) { return sheet_part(sheet_of(puzzle), "key"); };
  EXPECT_THAT(sheet_rows(key("?6? * ??? = ???? + ?0?? + ??3? = ???00?")),
              ElementsAre("766", "×547", "5362", "3064", "3830", "419002"));
  EXPECT_THAT(sheet_rows(key("BEE * EEL = MOUSE")), ElementsAre("422", "×", "226", "=", "95372"));
  EXPECT_THAT(html_texts(sheet_of("A + A = 1B; B is prime; A <= 7"), "<p class='also'>", "</p>"),
              ElementsAre("Also: B is prime; A ≤ 7", "Also: 2 is prime; 6 ≤ 7"));
  EXPECT_THAT(key("INRDA / NEI = EH; - IFEP = TADA; - TPII = AAN"), Not(HasSubstr("Also")));
}

TEST(Worksheet, OnlyTheKeySpellsOutAKeyword) {
  const std::string html = sheet_of(
      "KLAKHT / LSK = AMIT; - CBT = LBKK; - HAK = LABH; - LBIT = LCLT; - LACA = TM\n"
      "FORTY + TEN + TEN = SIXTY\n");
  EXPECT_THAT(sheet_messages(sheet_part(html, "key")),
              ElementsAre(HasSubstr("Key 0-9: BLACKSMITH")));
  EXPECT_THAT(sheet_part(html, "puzzles"), Not(HasSubstr("BLACKSMITH")));
}

TEST(Worksheet, AKeywordHasNoGapForADigitThatIsNotAllowed) {
  const Ran ran = shell(
      "sendmore generate --keyword CHEMISTRY --digits 1-9 --form long-division --limit 1 | "
      "sendmore worksheet --digits 1-9 --key 0-9");
  EXPECT_THAT(sheet_messages(ran.out), ElementsAre("Key 0-9: CHEMISTRY"));
}

TEST(Worksheet, WorkedSolutionsHaveSchoolbookSigns) {
  const std::string worked = sheet_part(
      sheet_of(read_file(SENDMORE_SOURCE_DIR "/examples/layouts/exam.txt"), {.worked = true}),
      "worked");
  EXPECT_THAT(worked, HasSubstr("Ones of row HRSA: A\u00A0×\u00A0A ends in A."));
  EXPECT_THAT(worked, HasSubstr("the only solution is 615 × 354 = 217710."));
}

TEST(Worksheet, TakesOneDrawing) {
  const std::string division = read_file(SENDMORE_SOURCE_DIR "/examples/layouts/division.txt");
  EXPECT_EQ(sheet_of(division), sheet_of("INRDA / NEI = EH; - IFEP = TADA; - TPII = AAN"));
  EXPECT_THAT(sheet_messages(sheet_of("# Money\n SEND\n+MORE\n-----\nMONEY\n// phrase: 12\n")),
              ElementsAre("Message: MY"));
  EXPECT_EQ(letter_tables(sheet_of("SEND MORE MONEY\nEEL ELK KIWI\nBASE BALL GAMES\n")).size(), 6U);
}

TEST(Worksheet, ReadsListsAsSpreadsheetsSaveThem) {
  const std::string plain = sheet_of("SEND + MORE = MONEY\n// phrase: 12 78599\nEEL + ELK = KIWI");
  EXPECT_EQ(
      sheet_of("\uFEFF# Week one\r\n\"SEND + MORE = MONEY\",,\r\n\"// phrase: 12 78599\",,\r\n"
               ",,\r\n\r\nEEL + ELK = KIWI,,\r\n"),
      plain);
  EXPECT_EQ(sheet_of("SEND + MORE = MONEY\r//phrase:12 78599\rEEL + ELK = KIWI\r"), plain);
}

TEST(Worksheet, EncodesAndDecodesMessages) {
  const std::string html = sheet_of(
      std::string(money_line) + "// phrase: 12 78599\n" + money_line + "// phrase: Yes, Ron!\n" +
          R"({"puzzle": "SEND + MORE = MONEY", "phrase": {"text": "no"}})" + "\n" + money_line,
      {.phrase = "more"});
  EXPECT_THAT(sheet_codes(html),
              ElementsAre("Message1278599", "Message259806", "Message60", "Message1085"));
  EXPECT_THAT(sheet_messages(html), ElementsAre("Message: MY DRESS", "Message: Yes, Ron!",
                                                "Message: no", "Message: more"));
  EXPECT_THAT(sheet_messages(sheet_of("A + B = 18\n// phrase: 9",
                                      {.common = {.rules = {.repeat_digits = true}}})),
              ElementsAre("Message: (A/B)"));
}

TEST(Worksheet, StatesEachRuleWhereItHolds) {
  const std::string html =
      sheet_of(std::string(money_line) +
               R"({"puzzle": "A + A = BC", "rules": {"base": 3, "repeat_digits": true}})");
  EXPECT_THAT(letter_tables(html).back(), "A2B1C1");
  EXPECT_THAT(html_texts(html, "<header>", "</header>")[0],
              AllOf(HasSubstr("No number starts with 0."), Not(HasSubstr("base")),
                    Not(HasSubstr("Different letters"))));
  EXPECT_THAT(html_texts(html, "<p class='own'>", "</p>"),
              ElementsAre("Different letters stand for different digits.",
                          "Different letters may stand for the same digit. "
                          "The numbers are in base 3, with digits from 0 to 2."));
  EXPECT_THAT(sheet_of("A + A = B", {.common = {.rules = {.digits = {2, 4}}}}),
              HasSubstr("Use only these digits: 2, 4."));
}

TEST(Worksheet, WorkedSolutionsAreTheStepsOfExplain) {
  const std::string puzzle = "CROSS + ROADS = DANGER";
  const std::string worked = sheet_part(sheet_of(puzzle, {.worked = true}), "worked");
  std::vector<std::string> steps;
  std::size_t cases = 0;
  int number = 0;
  for (const proof::Step& step : explaining::explain(engine::load_puzzle(puzzle)).proof.steps) {
    steps.push_back(std::to_string(++number) + ". " + step.text);
    if (!step.table.rows.empty()) steps.push_back(" " + step.after_table);
    cases += static_cast<std::size_t>(step.role == proof::Step::Role::suppose);
  }
  EXPECT_EQ(html_texts(worked, "<p class='step'>", "</p>"), steps);
  EXPECT_GT(cases, 0U);
  EXPECT_THAT(worked, HasSubstr("<tr class='fits'>"));
  EXPECT_EQ(html_pieces(worked, "<div class='case'>", ">").size(), cases);
  EXPECT_EQ(html_pieces(worked, "<div", ">").size(), html_pieces(worked, "</div", ">").size());
  EXPECT_THAT(worked, HasSubstr("the only solution is 96233 + 62513 = 158746."));
}

TEST(Worksheet, SaysWhenThereIsNoShortProof) {
  EXPECT_THAT(sheet_part(sheet_of("NORTH / SOUTH = EAST / WEST", {.worked = true}), "worked"),
              AllOf(HasSubstr("No proof was found that is short enough"),
                    HasSubstr("51304 ÷ 61904 = 7260 ÷ 8760")));
}

TEST(Worksheet, UsersTextStaysText) {
  const std::string html =
      sheet_of("SEND + MORE = MONEY; M < S",
               {.title = "<script>\"A\" & {B}</script>", .worked = true, .phrase = "<em>yes</em>"});
  EXPECT_THAT(html,
              HasSubstr("<title>&lt;script&gt;&quot;A&quot; &amp; {B}&lt;/script&gt;</title>"));
  EXPECT_THAT(html, AllOf(HasSubstr("&lt;em&gt;yes"), HasSubstr("M &lt; S")));
  for (const char* banned : {"<script", "<em>", "M < S", "http", "url(", "src=", "href="})
    EXPECT_THAT(html, Not(HasSubstr(banned)));
}

TEST(Worksheet, LargePuzzlesShrinkThenWrapThenAreRefused) {
  const auto sum = [](int addends) {
    return repeated("A + ", addends - 1) + "A = " + std::to_string(7 * addends);
  };
  EXPECT_THAT(sheet_of(sum(5)), HasSubstr("class='puzzle' style='font-size:100%'"));
  EXPECT_THAT(sheet_of(sum(16)), HasSubstr("class='puzzle' style='font-size:81%'"));
  EXPECT_THAT(sheet_part(sheet_of(sum(30)), "puzzles"), HasSubstr("class='puzzle plain'"));
  EXPECT_THAT(sheet_part(sheet_of(sum(300)), "puzzles"), HasSubstr("class='puzzle flow plain'"));
  EXPECT_EQ(sheet_refusal(sum(400)), "1: the puzzle is too large for a page");
  EXPECT_EQ(sheet_refusal(money_line, {.phrase = repeated("money ", 100)}),
            "1: the puzzle and its phrase are too large for a page");
}

TEST(Worksheet, RefusesWithTheLineAtFault) {
  const std::string start = std::string(money_line) + "\n";
  EXPECT_THAT(sheet_refusal(start + "TWO + TWO = FOUR"),
              StartsWith("3: 'TWO + TWO = FOUR' has several solutions"));
  EXPECT_THAT(sheet_refusal(start + "A + B = ABC"), StartsWith("3: 'A + B = ABC' has no solution"));
  EXPECT_THAT(sheet_refusal(start + "A + = B"), StartsWith("3: expected"));
  EXPECT_EQ(sheet_refusal(start + "EEL + ELK = KIWI", {.phrase = "yes"}),
            "3: the phrase has the letter y, which 'EEL + ELK = KIWI' lacks");
  EXPECT_THAT(sheet_refusal(start + "// phrase: 13"), StartsWith("3: the phrase has the digit 3"));
  EXPECT_EQ(sheet_refusal("// phrase: 12\n" + start), "1: expected a puzzle before this phrase");
  EXPECT_EQ(sheet_refusal("\n// nothing\n"), "0: expected puzzles, one a line, found none");
  EXPECT_THAT(sheet_refusal(repeated(money_line, 1001)),
              StartsWith("1001: a worksheet holds at most 1,000 puzzles"));
  EXPECT_EQ(sheet_refusal(repeated(money_line, 1000)), "accepted");
}

TEST(Worksheet, RefusesBrokenJson) {
  EXPECT_EQ(sheet_refusal("\n{\"puzzle\": "), "2: expected a whole JSON object on one line");
  EXPECT_EQ(sheet_refusal("{}"), "1: expected a \"puzzle\" in the JSON object");
  EXPECT_EQ(sheet_refusal(R"({"puzzle": 7})"), "1: expected a string for \"puzzle\"");
  EXPECT_EQ(sheet_refusal(R"({"puzzle": "A = 1", "rules": {"digits": ["1"]}})"),
            R"(1: "digits": expected a whole number that is not negative or huge)");
  EXPECT_EQ(sheet_refusal(R"({"puzzle": "A = 1", "rules": {"base": 99}})"),
            "1: the base must be from 2 to 36, not 99");
}

TEST(Worksheet, GivesNothingOnceTheBudgetIsSpent) {
  const std::atomic<bool> stop = true;
  EXPECT_EQ(engine::worksheet({.puzzles = money_line}, {Budget(std::nullopt, &stop)}).html,
            std::nullopt);
}

TEST(Worksheet, ItsPiecesStandAlone) {
  for (const std::string& rule : html_pieces(std::string(showing::html_style()), "}\n", "{"))
    EXPECT_TRUE(rule == "}\n" || rule.starts_with("}\n.sendmore") || rule == "}\n@media screen")
        << rule;
  EXPECT_THAT(showing::proof_html(engine::explain(Puzzle("TWO + TWO = FOUR"), {}, {})),
              AllOf(HasSubstr("There are 7 solutions"), HasSubstr("734 + 734 = 1468")));
}

TEST(WorksheetCommand, TakesBothOutputsOfGenerate) {
  const std::string generate = "sendmore generate --theme animals --limit 3 --phrase 'A SEAL' ";
  const std::string worksheet = " | sendmore worksheet --title Zoo --paper Letter --worked";
  const Ran ran = shell(generate + worksheet);
  EXPECT_EQ(ran.exit, 0);
  EXPECT_THAT(sheet_messages(ran.out),
              AllOf(::testing::SizeIs(3), ::testing::Each("Message: A SEAL")));
  EXPECT_THAT(ran.out,
              AllOf(HasSubstr("<title>Zoo<"), HasSubstr("size:letter"), HasSubstr("id='worked'")));
  EXPECT_EQ(shell(generate + "--json --proof" + worksheet).out, ran.out);
}

TEST(WorksheetCommand, WritesNothingUnlessAllIsWell) {
  const Ran several = shell("sendmore worksheet --leading-zeros 'SEND + MORE = MONEY'");
  EXPECT_EQ(several.exit, 2);
  EXPECT_THAT(several.err, StartsWith("sendmore: line 1: 'SEND + MORE = MONEY' has several"));
  const Ran endless = shell("yes 'SEND + MORE = MONEY' | sendmore worksheet");
  EXPECT_EQ(endless.exit, 2);
  EXPECT_THAT(endless.err, HasSubstr("at most 1,000 puzzles"));
  const Ran late = shell("sendmore worksheet --timeout 1e-9 -", money_line);
  EXPECT_EQ(late.exit, 3);
  EXPECT_EQ(several.out + endless.out + late.out, "");
}

}  // namespace
}  // namespace sendmore::testing
