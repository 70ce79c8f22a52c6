#pragma once

#include "reading/context.hpp"

namespace sendmore::reading {

struct Sentence {
  Passage glyphs;  // They lack the number, the bullet and the closing mark.
  bool numbered = false;
  bool closed = false;  // It ended with a full stop or the like, as a title does not.
};

// This joins the lines that run on, and cuts them into sentences. A line of statements is one too.
std::vector<Sentence> split_sentences(const Lines& lines, Context& context);

}  // namespace sendmore::reading
