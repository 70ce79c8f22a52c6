#pragma once

#include "core/model/puzzle.hpp"

// These are the names that a pupil would give to the parts of a puzzle.
namespace sendmore::explaining {

// "second", "12th"
std::string ordinal(int number);
// "tens", "column 9"
std::string place_name(int base, int place);
// "the divisor", "the second row"
std::string row_name(const model::Layout& layout, int row);
// A run with no blanks is spelled, and any other is named by where it stands.
std::string run_name(const model::Puzzle& puzzle, model::Word run);
// "S", "the divisor's last digit"
std::string symbol_name(const model::Puzzle& puzzle, int symbol);

std::string capitalised(std::string text);
// "A, B and C"
std::string listed(const std::vector<std::string>& items, const char* last = " and ");

}  // namespace sendmore::explaining
