#pragma once

#include <string_view>

#include "core/model/puzzle.hpp"

namespace sendmore::reading {

struct Entry {
  int symbol = 0;
  int digit = 0;
};

// This reads "S=9, E=5": letters of the puzzle and their digits, in decimal or, past 9, as A to Z.
// It throws InputError.
std::vector<Entry> read_entries(const model::Puzzle& puzzle, std::string_view typed);

// This reads "1,?,0" into pairs of a column, from 0, and the carry out of it. A carry that is not
// written is ? or nothing. It throws InputError.
std::vector<std::pair<int, int>> read_carries(std::string_view typed);

}  // namespace sendmore::reading
