#pragma once

#include "reading/english/atoms.hpp"

namespace sendmore::reading {

struct SentenceFacts {
  bool closed = false;         // It is as in a `Sentence`.
  bool asks = false;           // A question was found in the sentence.
  bool has_equations = false;  // The text has a drawing or a statement in signs.
};

// This gives the first atom that no pattern accounted for and that may bear on the solutions, or
// null. To skip such a sentence would be to answer another puzzle.
const Atom* first_unexplained(const Atoms& atoms, const SentenceFacts& setting);

}  // namespace sendmore::reading
