// Each 16-bit lane works on a different node, so there are no shuffles and no branches:
//
//                 lane 0   lane 1   …   lane 15
//     rest        node 0   node 1       node 15
//     digit[0]    each node's lowest free digit
//     …
//     digit[5]    each node's highest free digit
//
// The six digits split into two threes in 20 ways. For each, the 6 values that the first three
// weights leave are compared with the 6 that the other three can make.

#include "kernels/sieve.hpp"

#include <cstring>

#include "base/integers.hpp"
#include "kernels/lanes.hpp"

namespace sendmore::kernels {
namespace {

using Three = std::array<int, 3>;
struct Split {
  Three left;
  Three right;
};

constexpr auto splits = [] {
  std::array<Split, 20> all{};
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

using Row = std::array<std::uint16_t, sieve_capacity>;

// With the digits a, b, c in any order, u·a + v·b + w·c = (u-w)·a + (v-w)·b + w·(a+b+c). The last
// part is the same for all six orders, so each order costs one addition.
template <class Lanes>
[[gnu::always_inline]] inline void test_lanes(const std::array<Row, sieve_digits>& digit_rows,
                                              Row& rests, int at, const SieveWeights& weights) {
  // NOLINTBEGIN(*-avoid-c-arrays): std::array would drop the vector type's alignment
  Lanes u[sieve_digits];
  Lanes v[sieve_digits];
  Lanes x[sieve_digits];
  Lanes y[sieve_digits];
  Lanes moved[sieve_digits];  // What a digit adds by being on the left and not on the right.
  Lanes rest;
  std::memcpy(&rest, &rests[at], sizeof rest);
  const auto difference = [&](int a, int b) {
    return static_cast<std::uint16_t>(weights[a] - weights[b]);
  };
  for (int rank = 0; rank < sieve_digits; ++rank) {
    Lanes digit;
    std::memcpy(&digit, &digit_rows[rank][at], sizeof digit);
    u[rank] = digit * difference(0, 2);
    v[rank] = digit * difference(1, 2);
    x[rank] = digit * difference(3, 5);
    y[rank] = digit * difference(4, 5);
    moved[rank] = digit * difference(2, 5);
    rest -= digit * weights[5];
  }
  Lanes hit{};
#pragma GCC unroll 20
  for (const auto& [left, right] : splits) {
    const auto [a, b, c] = left;
    const auto [d, e, f] = right;
    const Lanes owed = rest - moved[a] - moved[b] - moved[c];
    const Lanes owed_after[] = {owed - u[a], owed - u[b], owed - u[c]};
    const Lanes needs[] = {owed_after[0] - v[b], owed_after[0] - v[c], owed_after[1] - v[a],
                           owed_after[1] - v[c], owed_after[2] - v[a], owed_after[2] - v[b]};
    const Lanes makes[] = {x[d] + y[e], x[d] + y[f], x[e] + y[d],
                           x[e] + y[f], x[f] + y[d], x[f] + y[e]};
#pragma GCC unroll 6
    for (const Lanes& need : needs) {
      hit |= reinterpret_cast<Lanes>(((need == makes[0]) | (need == makes[1])) |
                                     ((need == makes[2]) | (need == makes[3])) |
                                     ((need == makes[4]) | (need == makes[5])));
    }
  }
  // NOLINTEND(*-avoid-c-arrays)
  std::memcpy(&rests[at], &hit, sizeof hit);
}

template <class Lanes>
[[gnu::always_inline]] inline int sieve(std::span<WeightNode> nodes, const SieveWeights& weights) {
  constexpr int width = sizeof(Lanes) / sizeof(std::uint16_t);
  const int count = size_of(nodes);
  std::array<Row, sieve_digits> digits;
  Row rests;  // Then the result: not 0 where a node passes.
  for (int i = 0; i < (count + width - 1) / width * width; ++i) {
    const WeightNode& node = nodes[std::min(i, count - 1)];
    rests[i] = static_cast<std::uint16_t>(node.rest);
    auto digit = DigitSet(node.free).begin();
#pragma GCC unroll 6
    for (Row& row : digits) {
      row[i] = static_cast<std::uint16_t>(*digit);
      ++digit;
    }
  }
  for (int at = 0; at < count; at += width) test_lanes<Lanes>(digits, rests, at, weights);
  int kept = 0;
  for (int i = 0; i < count; ++i) {
    if (rests[i] != 0) nodes[kept++] = nodes[i];
  }
  return kept;
}

SENDMORE_AVX2 int sieve_avx2(std::span<WeightNode> nodes, const SieveWeights& weights) {
  return sieve<WideLanes>(nodes, weights);
}

}  // namespace

int sieve_portable(std::span<WeightNode> nodes, const SieveWeights& weights) {
  return sieve<NarrowLanes>(nodes, weights);
}

Sieve fastest_sieve() { return has_avx2() ? sieve_avx2 : sieve_portable; }

}  // namespace sendmore::kernels
