#pragma once

#include "reading/english/atoms.hpp"

namespace sendmore::reading {

// This finds the clauses that restrict values, such as "O is even", and gives each its statements.
void read_clues(Atoms& atoms);

}  // namespace sendmore::reading
