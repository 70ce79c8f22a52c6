#pragma once

#include <optional>
#include <string_view>

#include "core/model/puzzle.hpp"

namespace sendmore::reading {

// This is a short cut for the commonest input, ASCII words with + between them and = before the
// last, which would otherwise take as long to read as to solve. It gives just what the full reader
// would, or nothing if the text has anything else in it.
std::optional<model::Puzzle> read_plain_sum(std::string_view typed, const Rules& rules);

}  // namespace sendmore::reading
