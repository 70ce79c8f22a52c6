#pragma once

#include "reading/english/atoms.hpp"

namespace sendmore::reading {

// Gives one wording to phrases that mean the same: "stands for" and "must be" become "is".
void unify_wording(Atoms& atoms);

// Turns phrases that name a value into one atom each: "the sum of A and B", "twice the total".
void gather_terms(Atoms& atoms, const PuzzleWords& puzzle);

}  // namespace sendmore::reading
