#include "explaining/marking/judge.hpp"

#include "core/evaluator/evaluator.hpp"
#include "explaining/marking/faults.hpp"
#include "explaining/setup/names.hpp"
#include "solving/first_solutions.hpp"

namespace sendmore::marking {
namespace {

// Up to `wanted` solutions that have the given digits.
solving::FirstSolutions complete(model::Puzzle puzzle, std::span<const reading::Entry> entries,
                                 int wanted, const Budget& budget, int threads) {
  for (const reading::Entry entry : entries)
    puzzle.domains[entry.symbol] &= DigitSet::of(entry.digit);
  return solving::first_solutions(puzzle, wanted, budget, threads);
}

using model::Puzzle;
using model::Role;
using reading::Entry;

// Whether the attempt is a whole answer, provided that its open blanks can go only one way. It is
// when all letters are given. A skeleton has none, and needs everything but its working: else one
// digit would pass for the answer to any skeleton that has just one solution.
bool leaves_only_routine(const Puzzle& puzzle, const Filling& filling) {
  std::vector<bool> routine(puzzle.symbols.size());
  const bool lettered = puzzle.letter_count() > 0;
  for (int symbol = 0; symbol < size_of(routine); ++symbol)
    routine[symbol] = lettered && puzzle.symbols[symbol].blank;
  for (const model::Row& row : puzzle.layout.rows) {
    const bool working =
        row.role == Role::partial || row.role == Role::subtrahend || row.role == Role::difference;
    if (lettered || !working || puzzle.layout.form == model::Form::sum) continue;
    for (const model::Cell cell : puzzle.cells_of(row.word)) {
      if (cell.is_symbol()) routine[cell.symbol()] = true;
    }
  }
  for (int symbol = 0; symbol < size_of(routine); ++symbol) {
    if (!filling.given[symbol] && !routine[symbol]) return false;
  }
  return true;
}

// More entries never allow more solutions, so the first that allows none is found by halving.
Judgement dead_end(const Puzzle& puzzle, std::span<const Entry> attempt, std::string obstacle,
                   const Budget& budget, int threads) {
  int alive = -1;  // How many entries are known to have a solution, and to have none.
  int dead = size_of(attempt);
  while (dead - alive > 1) {
    const int length = (alive + dead) / 2;
    const solving::FirstSolutions completions =
        complete(puzzle, attempt.first(length), 1, budget, threads);
    if (completions.cut_short) {
      return {Outcome::dead_end,
              "No solution has these digits, and time ran out before the first mistake was found."};
    }
    (completions.found.empty() ? dead : alive) = length;
    if (length == 0) obstacle = completions.obstacle;
  }
  if (dead == 0) {
    return {Outcome::dead_end,
            "The puzzle has no solution at all" + (obstacle.empty() ? "" : ": " + obstacle) + "."};
  }
  return {Outcome::dead_end,
          "No solution has " + entry_name(puzzle, attempt[alive]) +
              (alive == 0 ? "." : " together with the digits given before it."),
          alive};
}

}  // namespace

Judgement judge(const Puzzle& puzzle, std::span<const Entry> attempt, const Budget& budget,
                int threads) {
  if (auto fault = find_fault(puzzle, attempt)) return std::move(*fault);
  const Filling filling = fill_in(puzzle, attempt);
  const auto open = std::count(filling.given.begin(), filling.given.end(), false);
  if (open == 0 && evaluator::is_solution(puzzle, filling.digits))
    return {Outcome::right, "Every rule holds."};

  const bool whole = !attempt.empty() && leaves_only_routine(puzzle, filling);
  const solving::FirstSolutions completions =
      complete(puzzle, attempt, whole ? 2 : 1, budget, threads);
  if (completions.cut_short) {
    return {Outcome::undecided,
            "No rule is visibly broken, but time ran out before the rest could be tried."};
  }
  if (completions.found.empty())
    return dead_end(puzzle, attempt, completions.obstacle, budget, threads);
  if (whole && completions.found.size() == 1 &&
      evaluator::is_solution(puzzle, completions.found[0]))
    return {Outcome::right, "Every rule holds, and the remaining blanks follow from these digits."};
  return {Outcome::unfinished, "It can still be finished: " + std::to_string(open) +
                                   (open == 1 ? " digit is" : " digits are") + " left to find."};
}

}  // namespace sendmore::marking
