#pragma once

// This is the heart of the sieve. Each 16-bit lane works on a different node, so there are no
// shuffles and no branches:
//
//                 lane 0   lane 1   …   lane 15
//     rest        node 0   node 1       node 15
//     digit[0]    each node's lowest free digit
//     …
//     digit[5]    each node's highest free digit
//
// The six digits split into two threes in 20 ways. For each, the 6 values that the first three
// weights leave are compared with the 6 that the other three can make.

#include "solving/kernels/weights/sieve.hpp"

namespace sendmore::kernels {

// The digits of the `left` ranks go to the first three weights, and the rest to the other three.
struct SieveSplit {
  std::array<int, 3> left;
  std::array<int, 3> right;
};

inline constexpr auto sieve_splits = [] {
  std::array<SieveSplit, 20> all{};
  int count = 0;
  for (unsigned chosen = 0; chosen < 1U << sieve_digits; ++chosen) {
    if (std::popcount(chosen) != 3) continue;
    int left = 0;
    int right = 0;
    for (int rank = 0; rank < sieve_digits; ++rank) {
      ((chosen >> rank & 1) != 0 ? all[count].left[left++] : all[count].right[right++]) = rank;
    }
    ++count;
  }
  return all;
}();

// NOLINTBEGIN(*-avoid-c-arrays): std::array would drop the vector type's alignment

// This sets bit s % 16 of a lane of `hits` if split s has a placement that meets `rest`.
//
// With the digits a, b, c in any order, u·a + v·b + w·c = (u-w)·a + (v-w)·b + w·(a+b+c). The last
// part is the same for all six orders, so each order costs one addition.
template <class Lanes>
[[gnu::always_inline]] inline void sieve_lanes(const Lanes* digits, const Lanes& rests,
                                               const Lanes* weights, Lanes& hits) {
  Lanes u[sieve_digits];
  Lanes v[sieve_digits];
  Lanes x[sieve_digits];
  Lanes y[sieve_digits];
  Lanes moved[sieve_digits];  // A digit adds this by being on the left and not on the right.
  Lanes rest = rests;
  for (int rank = 0; rank < sieve_digits; ++rank) {
    u[rank] = digits[rank] * (weights[0] - weights[2]);
    v[rank] = digits[rank] * (weights[1] - weights[2]);
    x[rank] = digits[rank] * (weights[3] - weights[5]);
    y[rank] = digits[rank] * (weights[4] - weights[5]);
    moved[rank] = digits[rank] * (weights[2] - weights[5]);
    rest -= digits[rank] * weights[5];
  }
  hits = Lanes{};
// Unrolled, this loop would outgrow the cache of decoded instructions.
#pragma GCC unroll 1
  for (unsigned split = 0; split < sieve_splits.size(); ++split) {
    const auto [a, b, c] = sieve_splits[split].left;
    const auto [d, e, f] = sieve_splits[split].right;
    const Lanes owed = rest - moved[a] - moved[b] - moved[c];
    const Lanes owed_after[] = {owed - u[a], owed - u[b], owed - u[c]};
    const Lanes needs[] = {owed_after[0] - v[b], owed_after[0] - v[c], owed_after[1] - v[a],
                           owed_after[1] - v[c], owed_after[2] - v[a], owed_after[2] - v[b]};
    const Lanes makes[] = {x[d] + y[e], x[d] + y[f], x[e] + y[d],
                           x[e] + y[f], x[f] + y[d], x[f] + y[e]};
    Lanes hit{};
#pragma GCC unroll 6
    for (const Lanes& need : needs) {
      hit |= reinterpret_cast<Lanes>(((need == makes[0]) | (need == makes[1])) |
                                     ((need == makes[2]) | (need == makes[3])) |
                                     ((need == makes[4]) | (need == makes[5])));
    }
    hits |= (hit >> 15) << (split % 16);
  }
}

// NOLINTEND(*-avoid-c-arrays)

}  // namespace sendmore::kernels
