#pragma once

#include "reading/english/atoms.hpp"

namespace sendmore::reading {

// Phrases that mean the same get one wording: "stands for" and "must be" become "is".
void unify_wording(Atoms& atoms);

// Each phrase that names a value becomes one atom: "the sum of A and B", "twice the total".
void gather_terms(Atoms& atoms, const PuzzleWords& puzzle);

}  // namespace sendmore::reading
