#include "showing/html/worksheet.hpp"
#include "core/model/spelling.hpp"
#include "core/text/source.hpp"
#include "creating/words/phrase.hpp"
#include "creating/words/word_list.hpp"
#include "engine/batch.hpp"
#include "engine/option_json.hpp"
#include "engine/puzzles.hpp"
#include "engine/verbs/puzzle_list.hpp"
#include "reading/read.hpp"
#include "solving/first_solutions.hpp"

namespace sendmore::engine {
namespace {

constexpr int points_per_level = 100;

template <class Work>
auto at_line(int line, const Work& work) {
  try {
    return work();
  } catch (const InputError& error) {
    throw on_line(line, error);
  }
}

// It gives nothing if the budget ran out.
std::optional<model::Puzzle> load_listed(const ListedPuzzle& listed, const Budget& budget) {
  const auto load = [&] { return load_puzzle(listed.text, listed.rules, budget); };
  try {
    return listed.is_whole_input ? load() : at_line(listed.line, load);
  } catch (const OutOfTime&) {
    return std::nullopt;
  }
}

std::string name_in_errors(const model::Puzzle& puzzle) {
  return "'" + text::shortened(spell_briefly(puzzle)) + "'";
}

bool has_one_answer(const solving::Answers& answers) {
  if (answers.to_questions.empty()) return std::ranges::count(answers.fits, solving::Fit::yes) == 1;
  return std::ranges::all_of(answers.to_questions, [](const solving::Answer& answer) {
    return answer.values.size() == 1;
  });
}

// The puzzle has several solutions. It returns false if the budget ran out.
bool find_the_one_answer(showing::Exercise& exercise, const Budget& budget, int threads) {
  const solving::Solver solver(exercise.puzzle, {.limit = 1, .threads = threads, .budget = budget});
  if (!solver.complete()) return false;
  if (!has_one_answer(solver.answers())) {
    throw InputError(name_in_errors(exercise.puzzle) +
                     " has several solutions, and a worksheet needs exactly one, or a question "
                     "with exactly one answer");
  }
  exercise.count = solver.count();
  exercise.answers = solver.answers();
  return solver.list([&](AssignmentView digits) {
    exercise.solution.assign(digits.begin(), digits.end());
    return true;
  });
}

// It returns false if the budget ran out. A message can be decoded only by a unique solution.
bool solve_exercise(showing::Exercise& exercise, bool has_message, const Budget& budget,
                    int threads) {
  const model::Puzzle& puzzle = exercise.puzzle;
  const solving::FirstSolutions first = solving::first_solutions(puzzle, 2, budget, threads);
  if (first.cut_short) return false;
  if (first.found.size() == 1) {
    exercise.solution = first.found[0];
    exercise.answers = solving::answers_from(puzzle, first.found);
    return true;
  }
  if (!first.found.empty() && solving::asks_anything(puzzle) && !has_message)
    return find_the_one_answer(exercise, budget, threads);
  const std::string fault = first.found.empty() ? " has no solution" : " has several solutions";
  throw InputError(name_in_errors(puzzle) + fault + ", and a worksheet needs exactly one" +
                   (first.obstacle.empty() ? "" : ": " + first.obstacle));
}

showing::SecretMessage encode_message(const std::string& typed, const showing::Exercise& exercise) {
  const model::Puzzle& puzzle = exercise.puzzle;
  const words::Phrase phrase(typed, puzzle.rules);
  if (const std::string missing = phrase.letter_missing_from(puzzle); !missing.empty()) {
    throw InputError("the phrase has the letter " + missing + ", which " + name_in_errors(puzzle) +
                     " lacks");
  }
  return {phrase.in_digits(puzzle, exercise.solution), typed};
}

// Letters that share a digit are given in brackets, since the digits cannot tell them apart.
showing::SecretMessage decode_message(const std::string& digits,
                                      const showing::Exercise& exercise) {
  const model::Puzzle& puzzle = exercise.puzzle;
  showing::SecretMessage message{digits, {}};
  for (const char digit : digits) {
    std::string letters;
    int count = 0;
    for (int symbol = 0; symbol < size_of(puzzle.symbols); ++symbol) {
      if (!puzzle.symbols[symbol].blank && digit_character(exercise.solution[symbol]) == digit)
        letters += (count++ == 0 ? "" : "/") + puzzle.symbols[symbol].name;
    }
    if (digit == ' ') letters = " ";
    if (letters.empty()) {
      throw InputError(std::string("the phrase has the digit ") + digit + ", which no letter of " +
                       name_in_errors(puzzle) + " stands for");
    }
    message.text += count > 1 ? "(" + letters + ")" : letters;
  }
  return message;
}

bool is_in_digits(const ListedPuzzle& listed, int base) {
  std::string characters = " 0123456789";
  for (int digit = 10; digit < base; ++digit) characters += digit_character(digit);
  return !listed.phrase_in_letters &&
         listed.phrase.find_first_not_of(characters) == std::string::npos;
}

showing::SecretMessage message_for(const ListedPuzzle& listed, const std::string& shared_phrase,
                                   const showing::Exercise& exercise) {
  if (listed.phrase.empty()) {
    if (shared_phrase.empty()) return {};
    return at_line(listed.line, [&] { return encode_message(shared_phrase, exercise); });
  }
  const auto convert =
      is_in_digits(listed, exercise.puzzle.rules.base) ? decode_message : encode_message;
  return at_line(listed.phrase_line, [&] { return convert(listed.phrase, exercise); });
}

// Each letter is spelt as it was first typed, which would turn "Did" into "DiD".
void put_in_one_case(model::Puzzle& puzzle) {
  std::vector<std::string> names;
  names.reserve(puzzle.symbols.size());
  for (const model::Symbol& symbol : puzzle.symbols) names.push_back(symbol.name);
  names = words::in_one_case(std::move(names), puzzle.rules);
  for (std::size_t at = 0; at < names.size(); ++at) puzzle.symbols[at].name = names[at];
}

void check_size(const ListedPuzzle& listed, const showing::Exercise& exercise) {
  if (showing::fits_on_a_page(exercise)) return;
  throw InputError(exercise.message.digits.empty()
                       ? "the puzzle is too large for a page"
                       : "the puzzle and its phrase are too large for a page",
                   listed.line);
}

}  // namespace

Sheet worksheet(const WorksheetRequest& request, const Session& session) {
  const Budget& budget = session.budget;
  if (request.puzzles.size() > WorksheetRequest::most_bytes)
    throw InputError("the list of puzzles is longer than the limit of 64 MiB");
  reading::check_rules(request.common.rules);
  std::vector<ListedPuzzle> list =
      read_puzzle_list(request.puzzles, request.common.rules, WorksheetRequest::most_puzzles);
  if (list.empty()) throw InputError("expected puzzles, one a line, found none");

  Sheet reply;
  showing::Worksheet sheet{request.title.empty() ? "Find the Digits" : request.title,
                           request.paper == "letter", request.decode_table};
  // The quick work comes first, so that a slip on the last line is not long in being reported.
  for (const ListedPuzzle& listed : list) {
    if (budget.spent()) return reply;
    std::optional<model::Puzzle> puzzle = load_listed(listed, budget);
    if (!puzzle) return reply;
    for (const model::Note& note : puzzle->notes) reply.notes[listed.line].push_back(note.message);
    put_in_one_case(*puzzle);
    sheet.exercises.push_back({std::move(*puzzle), {}});
    sheet.exercises.back().key_order = listed.key_order.empty() ? request.key : listed.key_order;
    check_size(listed, sheet.exercises.back());
  }
  for (std::size_t i = 0; i < list.size(); ++i) {
    showing::Exercise& exercise = sheet.exercises[i];
    if (list[i].phrase.empty()) list[i].phrase = std::exchange(exercise.puzzle.message, "");
    const bool has_message = !list[i].phrase.empty() || !request.phrase.empty();
    const bool solved = at_line(list[i].line, [&] {
      return solve_exercise(exercise, has_message, budget, request.common.threads);
    });
    if (!solved || budget.spent()) return reply;
    exercise.message = message_for(list[i], request.phrase, exercise);
    check_size(list[i], exercise);
    if (request.points)
      exercise.points = points_per_level * explaining::grade(exercise.puzzle, budget).level;
  }
  for (showing::Exercise& exercise : sheet.exercises) {
    if (!request.worked) break;
    exercise.worked = explain(PuzzleAccess::from(exercise.puzzle), {request.common}, session);
    if (budget.spent()) return reply;
  }
  reply.html = showing::worksheet_html(sheet);
  return reply;
}

Written write(const Sheet& reply, Form form, const Style& /*style*/, const Write& out) {
  if (!reply.html) return {Status::incomplete};
  Json object;
  object["html"] = *reply.html;
  out(form == Form::json ? object.dump() : *reply.html);
  return {};
}

}  // namespace sendmore::engine
