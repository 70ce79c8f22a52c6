#pragma once

#include <string_view>

#include "core/model/readings.hpp"

// This is the way in to the reader. Everything here throws InputError on bad input.
namespace sendmore::reading {

void check_rules(const Rules& rules);

// This reads drawings and statements, with any text around them.
model::Readings read(std::string_view typed, const Rules& rules);

// This reads only statements or a long form, with no rivals, for lines that the program wrote.
model::Readings read_literally(std::string_view typed, const Rules& rules);

// This adds an expression over the puzzle's letters to its nodes. The solutions stay as they were.
model::Expression add_expression(model::Puzzle& puzzle, std::string_view typed);

// A line of a batch holds no puzzle if it is empty, a comment, or a row of empty cells.
bool is_empty_line(std::string_view line);

}  // namespace sendmore::reading
