#pragma once

// Work on numbers of any size for callers that need not compile the big-integer library.

#include "core/digit_set.hpp"
#include "sendmore/count.hpp"

namespace sendmore::inline core {

// The same number in another base, most significant digit first.
std::vector<Digit> rebase(std::span<const Digit> digits, int from, int to);

Count plus(const Count& a, const Count& b);

// Whether `count` is greater than `bound`.
inline bool exceeds(const Count& count, std::uint64_t bound) {
  const auto small = count.to_uint64();
  return !small || *small > bound;
}

}  // namespace sendmore::inline core
