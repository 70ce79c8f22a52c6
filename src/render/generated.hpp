#pragma once

#include "generate/generator.hpp"

// The output of `generate`.
namespace sendmore::render {

struct GeneratedStyle {
  bool json = false;
  bool grade = false;
  bool proof = false;  // It brings the grade with it.

  [[nodiscard]] generating::Detail detail() const {
    if (!json) return generating::Detail::text;
    return grade || proof ? generating::Detail::explanation : generating::Detail::solution;
  }
};

// A line of text or JSON. In text, a phrase follows on a line that `solve` takes for a comment.
std::string generated_line(const generating::Made& made, const Recipe& recipe,
                           GeneratedStyle style);

// What to try when a whole search has found nothing.
std::string advise_on_no_puzzles(const Recipe& recipe);

}  // namespace sendmore::render
