#pragma once

#include "sendmore/error.hpp"
#include "showing/write.hpp"
#include "solving/solver.hpp"

// Each report of `solve` returns whether the work behind it was complete. `key` is empty, or an
// order of digits for `keyword`.
namespace sendmore::showing {

// If no order was asked for, that of the text applies where the solution is unique.
std::string_view key_in_force(const solving::Solver& solver, std::string_view key);

// A person gets the puzzle as read, the rules, the solutions and their count.
bool write_report(const solving::Solver& solver, std::string_view key, const Style& style,
                  const Write& write);

// A batch gets one line: the puzzle, the count and the solutions, separated by tabs.
bool write_line(const solving::Solver& solver, std::string_view key, const Write& write);

// The number stands alone if it is final.
bool write_count(const solving::Solver& solver, const Write& write);

}  // namespace sendmore::showing
