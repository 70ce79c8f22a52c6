#pragma once

#include "read/english/atoms.hpp"

namespace sendmore::reading {

// The first atom that no pattern accounted for and that may bear on the solutions, or null. To skip
// such a sentence would be to answer another puzzle. `closed` is as for `Sentence`.
const Atom* first_unexplained(const Atoms& atoms, bool closed, bool asks);

}  // namespace sendmore::reading
