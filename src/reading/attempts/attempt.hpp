#pragma once

#include "reading/attempts/entries.hpp"

namespace sendmore::reading {

// This reads "S=9, E=5", or the puzzle written wholly or partly in digits: "9END + 1ORE = 1???Y". A
// letter that is given two digits has two entries. It throws InputError.
std::vector<Entry> read_attempt(const model::Puzzle& puzzle, std::string_view typed);

}  // namespace sendmore::reading
