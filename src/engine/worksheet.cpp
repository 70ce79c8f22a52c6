#include "engine/worksheet.hpp"

#include "core/model/spelling.hpp"
#include "core/text/source.hpp"
#include "creating/words/phrase.hpp"
#include "engine/explained.hpp"
#include "engine/load.hpp"
#include "engine/puzzle_list.hpp"
#include "reading/read.hpp"
#include "showing/html/worksheet.hpp"
#include "solving/first_solutions.hpp"

namespace sendmore {
namespace {

// Runs some work on a part of the input, and gives its errors that part's line.
template <class Work>
auto on_line(int line, const Work& work) {
  try {
    return work();
  } catch (const InputError& error) {
    throw InputError(error.what(), line, error.column(), error.excerpt());
  }
}

// Nothing if the budget ran out.
std::optional<model::Puzzle> load_listed(const ListedPuzzle& listed, const Budget& budget) {
  const auto load = [&] { return load_puzzle(listed.text, listed.rules, budget); };
  try {
    return listed.is_whole_input ? load() : on_line(listed.line, load);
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

// For a puzzle that has several solutions. Returns false if the budget ran out.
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

// Returns false if the budget ran out. A message can be decoded only by a unique solution.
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

showing::Message encode_message(const std::string& typed, const showing::Exercise& exercise) {
  const model::Puzzle& puzzle = exercise.puzzle;
  const words::Phrase phrase(typed, puzzle.rules);
  if (const std::string missing = phrase.letter_missing_from(puzzle); !missing.empty()) {
    throw InputError("the phrase has the letter " + missing + ", which " + name_in_errors(puzzle) +
                     " lacks");
  }
  return {phrase.in_digits(puzzle, exercise.solution), typed};
}

// Letters that share a digit are given in brackets, since the digits cannot tell them apart.
showing::Message decode_message(const std::string& digits, const showing::Exercise& exercise) {
  const model::Puzzle& puzzle = exercise.puzzle;
  showing::Message message{digits, {}};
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

showing::Message message_for(const ListedPuzzle& listed, const std::string& shared_phrase,
                             const showing::Exercise& exercise) {
  if (listed.phrase.empty()) {
    if (shared_phrase.empty()) return {};
    return on_line(listed.line, [&] { return encode_message(shared_phrase, exercise); });
  }
  const auto convert =
      is_in_digits(listed, exercise.puzzle.rules.base) ? decode_message : encode_message;
  return on_line(listed.phrase_line, [&] { return convert(listed.phrase, exercise); });
}

void check_size(const ListedPuzzle& listed, const showing::Exercise& exercise) {
  if (showing::fits_on_a_page(exercise)) return;
  throw InputError(exercise.message.digits.empty()
                       ? "the puzzle is too large for a page"
                       : "the puzzle and its phrase are too large for a page",
                   listed.line);
}

}  // namespace

std::optional<std::string> make_worksheet(std::string_view puzzles, const WorksheetOptions& options,
                                          const Budget& budget) {
  if (puzzles.size() > most_worksheet_bytes)
    throw InputError("the list of puzzles is longer than the limit of 64 MiB");
  reading::check_rules(options.rules);
  const std::vector<ListedPuzzle> list =
      read_puzzle_list(puzzles, options.rules, most_worksheet_puzzles);
  if (list.empty()) throw InputError("expected puzzles, one a line, found none");

  showing::Worksheet sheet{options.title.empty() ? "Find the Digits" : options.title,
                           options.letter_paper};
  // The quick work comes first, so that a slip on the last line is not long in being reported.
  for (const ListedPuzzle& listed : list) {
    if (budget.spent()) return std::nullopt;
    std::optional<model::Puzzle> puzzle = load_listed(listed, budget);
    if (!puzzle) return std::nullopt;
    if (options.on_notes) options.on_notes(listed.line, texts_of(puzzle->notes));
    sheet.exercises.push_back({std::move(*puzzle), {}});
    check_size(listed, sheet.exercises.back());
  }
  for (std::size_t i = 0; i < list.size(); ++i) {
    showing::Exercise& exercise = sheet.exercises[i];
    const bool has_message = !list[i].phrase.empty() || !options.phrase.empty();
    const bool solved = on_line(list[i].line, [&] {
      return solve_exercise(exercise, has_message, budget, options.threads);
    });
    if (!solved || budget.spent()) return std::nullopt;
    exercise.message = message_for(list[i], options.phrase, exercise);
    check_size(list[i], exercise);
  }
  for (showing::Exercise& exercise : sheet.exercises) {
    if (!options.worked) break;
    exercise.worked = exercise.count == 1
                          ? showing::Explained{deduce::explain(exercise.puzzle, budget),
                                               1,
                                               true,
                                               {exercise.solution},
                                               exercise.answers}
                          : explain_and_list(exercise.puzzle, budget, options.threads);
    if (budget.spent()) return std::nullopt;
  }
  return showing::worksheet_html(sheet);
}

}  // namespace sendmore
