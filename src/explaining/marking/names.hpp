#pragma once

#include "reading/attempts/entries.hpp"

// How the reasons of a judgement refer to the parts of a puzzle.
namespace sendmore::marking {

std::string digit_name(int digit);

// "the multiplier", "partial product 2"
std::string row_name(const model::Layout& layout, int row);

// "S", "the blank at place 2 of 1?7"
std::string symbol_name(const model::Puzzle& puzzle, int symbol);

// "S = 9", "9 in the blank at place 2 of 1?7"
std::string entry_name(const model::Puzzle& puzzle, reading::Entry entry);

}  // namespace sendmore::marking
