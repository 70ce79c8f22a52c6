#include "solving/kernels/weights/sieve.hpp"

#include "core/integers.hpp"
#include "solving/kernels/lanes.hpp"
#include "solving/kernels/sieve_lanes.hpp"

namespace sendmore::kernels {
namespace {

template <class Lanes>
[[gnu::always_inline]] inline int sieve(std::span<WeightNode> nodes, const SieveWeights& weights) {
  using Row = std::array<std::uint16_t, sieve_capacity>;
  constexpr int width = lane_count<Lanes>;
  const int count = size_of(nodes);
  std::array<Row, sieve_digits> digit_rows;
  Row rests;  // It is reused for the result, which is not 0 where a node passes.
  for (int i = 0; i < (count + width - 1) / width * width; ++i) {
    const WeightNode& node = nodes[std::min(i, count - 1)];
    rests[i] = static_cast<std::uint16_t>(node.rest);
    auto digit = DigitSet(node.free).begin();
#pragma GCC unroll 6
    for (Row& row : digit_rows) {
      row[i] = static_cast<std::uint16_t>(*digit);
      ++digit;
    }
  }
  // NOLINTBEGIN(*-avoid-c-arrays): std::array would drop the vector type's alignment
  Lanes weight[sieve_digits];
  Lanes digits[sieve_digits];
  // NOLINTEND(*-avoid-c-arrays)
  for (int i = 0; i < sieve_digits; ++i) fill_lanes(weight[i], weights[i]);
  for (int at = 0; at < count; at += width) {
    Lanes rest;
    Lanes hits;
    load_lanes(rest, &rests[at]);
    for (int rank = 0; rank < sieve_digits; ++rank) load_lanes(digits[rank], &digit_rows[rank][at]);
    sieve_lanes(digits, rest, weight, hits);
    store_lanes(&rests[at], hits);
  }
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
