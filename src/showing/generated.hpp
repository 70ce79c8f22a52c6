#pragma once

#include "creating/generator.hpp"

// The output of `generate`.
namespace sendmore::showing {

struct GeneratedStyle {
  bool json = false;
  bool grade = false;
  bool proof = false;  // It brings the grade with it.

  [[nodiscard]] creating::Detail detail() const {
    if (!json) return creating::Detail::text;
    return grade || proof ? creating::Detail::explanation : creating::Detail::solution;
  }
};

// A line of text or JSON. In text, a phrase follows on a line that `solve` takes for a comment.
std::string generated_line(const creating::Made& made, const Recipe& recipe, GeneratedStyle style);

// What to try when a whole search has found nothing.
std::string advise_on_no_puzzles(const Recipe& recipe);

}  // namespace sendmore::showing
