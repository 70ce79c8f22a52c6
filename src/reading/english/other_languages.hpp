#pragma once

#include "reading/english/atoms.hpp"

namespace sendmore::reading {

// Only English is understood, but a few words of other languages tell a sentence that changes a
// rule or gives a clue from one that repeats the usual rules.
bool may_state_foreign_rule(const Atoms& atoms);

}  // namespace sendmore::reading
