#pragma once

#include "puzzle_sets.hpp"

namespace sendmore::bench {

// Explains two classics and the sums of two addends in the set, checks each proof, and prints
// their length, depth and time.
void report_proofs(const PuzzleSet& set);

}  // namespace sendmore::bench
