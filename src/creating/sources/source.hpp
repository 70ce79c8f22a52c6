#pragma once

#include <cstdint>
#include <functional>
#include <string_view>

#include "core/budget.hpp"

namespace sendmore::creating {

// It takes a puzzle with exactly one solution, as a line for `solve`, and returns whether to go on.
using Emit = std::function<bool(std::string_view)>;

// A source divides all the puzzles of one kind into numbered units that can be searched in any
// order. A unit gives the same puzzles in the same order on every run and every machine, and no
// puzzle comes from two units. Many units may be empty.
class Source {
 public:
  // A searcher takes one unit, and ends early once the budget is spent. It belongs to one thread.
  using Searcher = std::function<void(std::uint64_t unit, const Emit& emit)>;

  Source() = default;
  Source(const Source&) = delete;
  Source& operator=(const Source&) = delete;
  virtual ~Source() = default;

  [[nodiscard]] virtual std::uint64_t units() const = 0;
  // In a second round the units are numbered on from `units()`. It starts when the first is over.
  [[nodiscard]] virtual int rounds() const { return 1; }
  // The source must outlive the searcher.
  [[nodiscard]] virtual Searcher new_searcher(const Budget& budget) const = 0;
};

}  // namespace sendmore::creating
