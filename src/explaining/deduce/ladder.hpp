#pragma once

#include "explaining/deduce/rules.hpp"

namespace sendmore::deduce {

// Every move that the board allows, easiest first.
struct Ladder {
  explicit Ladder(const Board& board);

  std::vector<Move> moves;
  std::vector<std::vector<int>> watching;  // By variable: the moves that a change in it may help.
};

// The variables that a move looks at.
std::vector<int> variables_of(const Board& board, const Move& move);

}  // namespace sendmore::deduce
