#pragma once

#include "reading/attempts/entries.hpp"

namespace sendmore::reading {

// A claim is something in running text that gives digits: "S = 9", "SEND is 9567", a row of a
// table, or the puzzle in digits.
using Claim = std::vector<Entry>;

// The text must be without markup. Working, such as "D + E = 12" or "7 + 5 = 12", claims nothing.
// It throws InputError for a claim that cannot be, such as "S = 19".
std::vector<Claim> claims_in(const model::Puzzle& puzzle, std::string_view text);

}  // namespace sendmore::reading
