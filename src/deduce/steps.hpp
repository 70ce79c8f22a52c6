#pragma once

#include "deduce/script.hpp"

namespace sendmore::deduce {

// Plays a script and writes down each step, both as data and in words.
std::vector<proof::Step> write_steps(const Board& board, const Position& start, const Script& script);

}  // namespace sendmore::deduce
