#pragma once

#include <string_view>

#include "core/model/readings.hpp"

// The way in to the reader. Everything here throws InputError on bad input.
namespace sendmore::reading {

void check_rules(const Rules& rules);

// Drawings and statements, with any text around them.
model::Readings read(std::string_view typed, const Rules& rules);

// Statements or a long form alone, with no rival notation. It is for lines that the program wrote.
model::Readings read_literally(std::string_view typed, const Rules& rules);

// Adds an expression over the puzzle's letters to its nodes. The solutions stay as they were.
model::Expression add_expression(model::Puzzle& puzzle, std::string_view typed);

// Whether a line of a batch holds no puzzle: it is empty, a comment, or a row of empty cells.
bool is_empty_line(std::string_view line);

}  // namespace sendmore::reading
