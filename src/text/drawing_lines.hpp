#pragma once

#include <memory>

#include "text/shape.hpp"

// Takes a drawing apart into lines, without yet asking what kind of layout it is.
namespace sendmore::text {

struct DrawnLine {
  enum class Kind : std::uint8_t {
    row,          // One word, perhaps with a sign before or after it.
    rule,         // Perhaps with a sign after it.
    sign,         // A sign alone.
    bracket,      // divisor ) dividend, perhaps followed by ( quotient
    continental,  // dividend ÷ divisor = quotient
    radical,      // √ radicand
  };

  Kind kind = Kind::row;
  std::vector<Written> words{};
  char32_t before = 0;  // One of + - × = √ ∛, or 0.
  char32_t after = 0;
  bool follows_gap = false;  // There is an empty line above it.
  int offset = 0;

  [[nodiscard]] char32_t sign() const { return before != 0 ? before : after; }
};

// Lines refer to `glyphs`, a copy of the source's in which * and . have become blanks. So this
// can be moved but not copied.
struct DrawnLines {
  std::unique_ptr<std::vector<Glyph>> glyphs;
  std::vector<DrawnLine> lines;
  Glyphs rest;  // The source's glyphs from the first line that is no part of a drawing.
  bool rule_in_rest = false;
  bool doubtful_x = false;  // The second row starts with an X that is spaced like its letters.
};

enum class LoneX : std::uint8_t { times, letter };

DrawnLines split_drawing(const Source& source, LoneX lone_x);

}  // namespace sendmore::text
