#pragma once

#include "core/model/puzzle.hpp"

namespace sendmore::lower {

// An extension writes one more relation into a copy of a puzzle, for a search and not for showing.
// Each call gives a node. They must come in postfix order: the left side, and then the right.
class Extension {
 public:
  explicit Extension(model::Puzzle& puzzle) : puzzle_(puzzle), first_(size_of(puzzle.nodes)) {}

  int copy(model::Expression expression);
  int number(std::int64_t value);
  // The word has new blanks, which may be any digit of the base.
  int unknown(int length);
  int apply(model::Op op, int left, int right = model::none);
  [[nodiscard]] model::Relation relation(model::Test test, int left, int right) const;

 private:
  int word(std::span<const model::Cell> cells);

  model::Puzzle& puzzle_;
  int first_;
};

}  // namespace sendmore::lower
