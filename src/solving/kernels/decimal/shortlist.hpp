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

  // About how many entries `list` would make.
  static double estimate(const DecimalSum& start, std::int64_t most_gap);
  // For the sums that add up to `most_gap` to this start of one. Returns false, and is of no use,
  // if it would pass `most_entries` at any stage.
  bool list(const DecimalSum& start, std::int64_t most_gap, int most_entries);

  [[nodiscard]] int size() const { return size_; }
  // The solutions of such a sum, with its letters numbered as in the start.
  [[nodiscard]] DecimalCount count(const DecimalSum& sum, int limit) const;

 private:
  static constexpr int ten = DecimalSum::most_letters;
  static constexpr int placed = 7;
  static constexpr int block_size = 16;

  // An entry has digits for the seven heaviest letters, and the other three digits in any order.
  struct Block {
    std::array<std::array<std::uint16_t, block_size>, ten> digits;  // By rank, then by entry.
  };
  struct Node {
    std::int64_t rest;
    std::uint32_t path;  // Four bits for each digit placed, the last lowest.
    std::uint32_t free;
  };
  friend struct ShortlistWork;

  bool portable_;
  int size_ = 0;
  std::array<std::uint8_t, ten> letter_{};  // By rank.
  std::vector<Block> blocks_;
  std::array<std::vector<Node>, 2> nodes_;  // Of even and odd depths, while it is listing.
};

}  // namespace sendmore::kernels
