#pragma once

#include <string>
#include <string_view>

#include "core/model/puzzle.hpp"

namespace sendmore::reading {

// If the text is the puzzle's sum or product in digits, but with its operands in another order or
// its result first, this puts it in the puzzle's order. Any other text comes back as it is.
std::string in_puzzle_order(const model::Puzzle& puzzle, std::string_view typed);

}  // namespace sendmore::reading
