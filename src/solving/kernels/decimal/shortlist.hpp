#pragma once

#include <vector>

#include "solving/kernels/decimal/sum.hpp"

namespace sendmore::kernels {

// Many sums can start with the same long words and differ only in short ones, which cannot mend the
// leading columns. So one search serves them all: it lists the digits with which the long words
// come near enough to the total, and each sum then runs through that list, 16 entries at a time.
class DecimalShortlist {
 public:
  explicit DecimalShortlist(bool portable = false) : portable_(portable) {}

  // `list` would make about this many entries.
  static double estimate(const DecimalSum& start, std::int64_t most_gap);
  // The list serves the sums that add up to `most_gap` to this start of one. If it would pass
  // `most_entries` at any stage, this returns false and the list is of no use.
  bool list(const DecimalSum& start, std::int64_t most_gap, int most_entries);

  [[nodiscard]] int size() const { return size_; }
  // The sum must be one of those, with its letters numbered as in the start.
  [[nodiscard]] DecimalCount count(const DecimalSum& sum, int limit) const;

 private:
  static constexpr int ten = DecimalSum::most_letters;
  static constexpr int placed = 7;
  static constexpr int block_size = 16;

  // An entry has digits for the seven heaviest letters, and the other three digits in any order.
  struct Block {
    std::array<std::array<std::uint16_t, block_size>, ten> digits;  // The index is [rank][entry].
  };
  struct Node {
    std::int64_t rest;
    std::uint32_t path;  // Each digit placed has four bits, the last lowest.
    std::uint32_t free;
  };
  friend struct ShortlistLoops;

  bool portable_;
  int size_ = 0;
  std::array<std::uint8_t, ten> letter_{};  // It is indexed by rank.
  std::vector<Block> blocks_;
  std::array<std::vector<Node>, 2> nodes_;  // Even and odd depths take turns while it is listing.
};

}  // namespace sendmore::kernels
