#pragma once

#include "reading/english/atoms.hpp"

namespace sendmore::reading {

// In a sentence about letters or digits, the "y" of Spanish or the "в" of Russian is a word, and no
// letter of the puzzle.
void pass_over_foreign_particles(Atoms& atoms, const PuzzleWords& puzzle);

// Only English is understood, but a few words of other languages tell a sentence that changes a
// rule or gives a clue from one that repeats the usual rules.
bool may_state_foreign_rule(const Atoms& atoms);

}  // namespace sendmore::reading
