#pragma once

#include <optional>

#include "core/model/puzzle.hpp"

namespace sendmore::showing {

struct Mark {
  enum class Kind : std::uint8_t { empty, cell, sign, rule };
  Kind kind = Kind::empty;
  model::Cell cell = model::Cell::of_digit(0);
  std::string_view sign{};
  int index = model::none;  // It indexes `Puzzle::cells`.
};

// A picture sets a puzzle out on squared paper. All rows have the same length.
using Picture = std::vector<std::vector<Mark>>;

// A plain sum typed on one line is set out in columns too. There is no picture if the puzzle has no
// layout, or would be too large to take in.
std::optional<Picture> draw(const model::Puzzle& puzzle);

// The lines have equal width. Any `digits` replace the symbols.
std::vector<std::string> to_lines(const model::Puzzle& puzzle, const Picture& picture,
                                  AssignmentView digits = {});

}  // namespace sendmore::showing
