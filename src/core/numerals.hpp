#pragma once

// These work on numbers of any size, and spare their callers the big-integer header.

#include "core/digit_set.hpp"
#include "sendmore/count.hpp"

namespace sendmore::inline core {

// The most significant digit comes first.
std::vector<Digit> rebase(std::span<const Digit> digits, int from, int to);

Count plus(const Count& a, const Count& b);

inline bool exceeds(const Count& count, std::uint64_t bound) {
  const auto small = count.to_uint64();
  return !small || *small > bound;
}

}  // namespace sendmore::inline core
