#pragma once

#include <optional>

#include "reading/english/atoms.hpp"

// A pattern is a row of elements with spaces between:
//
//   is|are    one of these words or marks      the?   the same, or nothing
//   $         a value                          $$     values, parted by commas and "and"
//   @         a value or a relation            #      a number
//   ^         the start of a clause            !      the end of a clause
//   ...       up to twelve harmless words, commas and letters of the puzzle
namespace sendmore::reading {

struct PatternMatch {
  std::size_t start = 0;
  std::size_t end = 0;
  std::vector<Atoms> captures;  // There is one for each of $, $$, @ and #, in order.

  [[nodiscard]] const Atom& operator[](std::size_t capture) const { return captures[capture][0]; }
};

// Only atoms that are not yet used can match.
std::optional<PatternMatch> match_at(const Atoms& atoms, std::size_t start,
                                     std::string_view pattern);

void mark_used(Atoms& atoms, const PatternMatch& found);
// One atom takes the place and the glyphs of those that were found.
void merge(Atoms& atoms, const PatternMatch& found, Atom merged);

}  // namespace sendmore::reading
