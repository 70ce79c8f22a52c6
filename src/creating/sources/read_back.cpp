#include "creating/sources/read_back.hpp"

#include "core/model/spelling.hpp"
#include "explaining/explain.hpp"
#include "reading/read.hpp"
#include "sendmore/error.hpp"
#include "solving/first_solutions.hpp"
#include "solving/readings.hpp"

namespace sendmore::creating {

model::Puzzle read_back(std::string_view line, const Rules& rules) {
  return solving::choose_reading(reading::read_literally(line, rules));
}

bool has_one_solution(std::string_view line, const Rules& rules, const Budget& budget) try {
  const solving::FirstSolutions first = solving::first_solutions(read_back(line, rules), 2, budget);
  return !first.cut_short && first.found.size() == 1;
} catch (const InputError&) {
  return false;
}

bool is_read_as_meant(std::string_view line, const Rules& rules) try {
  const model::Puzzle puzzle = solving::choose_reading(reading::read(line, rules));
  return puzzle.questions.empty() && spell(puzzle) == spell(read_back(line, rules)) &&
         std::ranges::count(puzzle.notes, model::NoteKind::rival, &model::Note::kind) == 0;
} catch (const InputError&) {
  return false;
}

bool is_too_hard(std::string_view line, const Recipe& recipe, const Budget& budget) {
  return recipe.difficulty && recipe.difficulty->most < explaining::hardest_level &&
         explaining::grade(read_back(line, recipe.rules), budget, recipe.difficulty->most).level >
             recipe.difficulty->most;
}

std::optional<std::string> made_easy_enough(const std::function<std::string(int)>& line_with,
                                            int most_clues, const Recipe& recipe,
                                            const Budget& budget) {
  if (!is_too_hard(line_with(0), recipe, budget)) return line_with(0);
  if (most_clues <= 0 || is_too_hard(line_with(most_clues), recipe, budget)) return std::nullopt;
  for (int too_few = 0; most_clues - too_few > 1;) {
    const int clues = (too_few + most_clues) / 2;
    (is_too_hard(line_with(clues), recipe, budget) ? too_few : most_clues) = clues;
  }
  return line_with(most_clues);
}

}  // namespace sendmore::creating
