#pragma once

#include "explaining/marking/faults.hpp"

// All that is visibly wrong with an attempt, for marking it on the puzzle as it is filled in.
namespace sendmore::marking {

struct CarryRange {
  std::int64_t least = 0;
  std::int64_t most = 0;
};

enum class Standing : std::uint8_t { open, met, broken };

struct Marks {
  // Symbols that share a digit and may not, that are 0 and may not be, or have a digit not allowed.
  std::vector<int> shared{};
  std::vector<int> zeros{};
  std::vector<int> barred{};
  bool false_arithmetic = false;
  std::vector<int> wrong_cells{};  // The columns and rows that do not come out.
  std::vector<Standing> relations{};
  // A column is right in itself, but the digits beside it cannot give the carry that it needs.
  bool lacks_a_carry = false;
  // If the first relation is a sum: how much can be carried, or borrowed, out of each column.
  std::vector<CarryRange> carries{};
};

Marks mark_attempt(const model::Puzzle& puzzle, const Filling& filling);

// This also marks the entry since which a carry has been lacking.
Marks mark_entries(const model::Puzzle& puzzle, std::span<const reading::Entry> entries);

}  // namespace sendmore::marking
