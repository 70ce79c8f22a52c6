#pragma once

#include "explaining/deduce/script.hpp"

namespace sendmore::deduce {

// Plays a script and writes down each step, both as data and in words.
std::vector<proof::Step> write_steps(const Board& board, const Position& start,
                                     const Script& script);

// The one step that says that a symbol has only one digit left.
std::vector<proof::Step> write_last_digit(const Board& board, const Position& start, int symbol);

}  // namespace sendmore::deduce
