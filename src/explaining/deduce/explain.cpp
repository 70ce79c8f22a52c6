#include "explaining/deduce/explain.hpp"

#include "explaining/deduce/planner.hpp"
#include "explaining/deduce/steps.hpp"

namespace sendmore::deduce {
namespace {

Position start_of(const Board& board) {
  Position start{State(board)};
  start.refuted = start.state.emptied() != model::none;
  return start;
}

Explanation reason(const model::Puzzle& puzzle, const std::vector<proof::Values>& entries, Aim aim,
                   const Budget& budget) {
  const Board board(puzzle);
  Position start = start_of(board);
  for (const proof::Values& entry : entries) start.narrow(entry.variable, entry.set);
  Explanation explanation{board.puzzle, {board.variables, board.chains, entries, {}}, false, {}};
  proof::Proof& proof = explanation.proof;
  for (int symbol = 0;
       symbol < size_of(puzzle.symbols) && aim == Aim::next_symbol && !start.refuted; ++symbol) {
    if (!start.state.known(symbol) ||
        std::ranges::count(entries, symbol, &proof::Values::variable) > 0)
      continue;
    proof.steps = write_last_digit(board, start, symbol);
    return explanation;
  }
  const Plan found = plan(board, start, aim, budget);
  proof.steps = write_steps(board, start, found.script);
  proof.verdict = found.verdict;
  explanation.timed_out = found.verdict == proof::Verdict::unfinished && budget.spent();
  const Domains& end = proof.steps.empty() ? start.state.domains() : proof.steps.back().candidates;
  for (int symbol = 0; symbol < size_of(puzzle.symbols) && found.verdict == proof::Verdict::unique;
       ++symbol) {
    explanation.solution.push_back(static_cast<Digit>(end[symbol].lowest()));
  }
  return explanation;
}

}  // namespace

Explanation next_steps(const model::Puzzle& puzzle, const std::vector<proof::Values>& entries,
                       const Budget& budget) {
  return reason(puzzle, entries, Aim::next_symbol, budget);
}

Explanation explain(const model::Puzzle& puzzle, const Budget& budget,
                    const std::vector<proof::Values>& entries) {
  return reason(puzzle, entries, Aim::everything, budget);
}

bool looks_harder_than(int level, const model::Puzzle& puzzle, const Budget& budget) {
  // Among 7,800 puzzles of many forms, the levels needed at most 0, 2, 3 and 7 questions, and those
  // of levels 2 and 3 promised at most 22 and 80 steps. A single case already scores 12.
  constexpr std::array<Patience, 4> by_level{{{0}, {4, 40}, {6, 140}, {14}}};
  if (level > size_of(by_level)) return false;
  const Board board(puzzle);
  return !settles_within(board, start_of(board), by_level[level - 1], budget);
}

}  // namespace sendmore::deduce
