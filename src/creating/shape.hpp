#pragma once

#include <string>

#include "core/model/puzzle.hpp"

namespace sendmore::creating {

// Puzzles have one shape if they differ only in the names of their letters, or in the order of
// their addends or factors. SEND + MORE = MONEY has the shape "ABFD + GDCH = ABCDE".
std::string shape_of(const model::Puzzle& puzzle);

}  // namespace sendmore::creating
