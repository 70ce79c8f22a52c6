#include "creating/sources/long_forms/long_trial.hpp"

#include <algorithm>

#include "reading/read.hpp"
#include "sendmore/error.hpp"
#include "solving/first_solutions.hpp"
#include "solving/readings.hpp"

namespace sendmore::creating {
namespace {

// Two letters of a keyword may merge into one character, or one may be taken for a sign.
bool has_rows_of(const model::Puzzle& puzzle, const Working& working) {
  return puzzle.layout.form == working.form() &&
         std::ranges::equal(puzzle.layout.rows, working.row_lengths(), {},
                            [&](const model::Row& row) { return puzzle.words[row.word].length; });
}

std::vector<Digit> digits_of_rows(const model::Puzzle& puzzle, AssignmentView solution) {
  std::vector<Digit> digits;
  for (const model::Row& row : puzzle.layout.rows) {
    for (const model::Cell cell : puzzle.cells_of(row.word))
      digits.push_back(static_cast<Digit>(cell.digit_in(solution)));
  }
  return digits;
}

}  // namespace

Trial try_line(std::string_view line, const Working& working, const Rules& rules,
               const Budget& budget) {
  model::Readings readings;
  try {
    readings = reading::read_literally(line, rules);
  } catch (const InputError&) {
    return {};
  }
  int solutions = 0;
  for (const model::Reading& reading : readings[0].readings) {
    if (!has_rows_of(reading.puzzle, working)) return {};
    const solving::FirstSolutions first = solving::first_solutions(reading.puzzle, 2, budget);
    if (first.cut_short) return {};
    for (const Assignment& solution : first.found) {
      std::vector<Digit> digits = digits_of_rows(reading.puzzle, solution);
      if (digits != working.digits()) return {.rival = std::move(digits)};
      ++solutions;
    }
  }
  return {.unique = solutions == 1, .rival = {}};
}

bool reading_is_settled(std::string_view line, const Rules& rules) {
  const model::Puzzle puzzle = solving::choose_reading(reading::read_literally(line, rules));
  return std::ranges::count(puzzle.notes, model::NoteKind::rival, &model::Note::kind) == 0;
}

}  // namespace sendmore::creating
