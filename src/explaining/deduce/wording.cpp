#include "explaining/deduce/wording.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace sendmore::deduce {

std::string recall(const Board& board, const State& state, std::span<const int> variables) {
  Words facts;
  for (const int variable : variables) {
    const bool worth_saying = board.is_symbol(variable)
                                  ? state[variable] != DigitSet::below(board.base())
                                  : state[variable] != board.variables[variable].start;
    if (worth_saying) facts.push_back(Notation(board).is(variable, state[variable]));
  }
  return fmt::format("{}", fmt::join(facts, facts.size() > 2 ? "; " : " and "));
}

std::string with_known(const Board& board, const State& state, std::span<const int> variables) {
  Words facts;
  for (const int variable : variables) {
    if (state.known(variable)) facts.push_back(Notation(board).is(variable, state[variable]));
  }
  return facts.empty() ? "" : "With " + listed(facts);
}

}  // namespace sendmore::deduce
