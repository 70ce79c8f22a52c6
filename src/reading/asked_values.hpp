#pragma once

#include "core/model/puzzle.hpp"

namespace sendmore::reading {

// This reads an expression, a list of them such as "FOUR, TEN", or a template such as "N 51
// {A}{B}", and adds their nodes to the puzzle. It throws InputError.
model::Question add_asked_values(model::Puzzle& puzzle, std::string_view typed);

}  // namespace sendmore::reading
