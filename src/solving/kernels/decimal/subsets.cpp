// This search counts a decimal sum by weights, heaviest first, in four stages with hardly a branch:
//
// 1. The first two letters take each pair of digits that leaves the others in reach of the rest.
// 2. The next two do the same, for a vector of those pairs at once, in weights scaled to 16 bits.
// 3. The sieve tries the last six letters modulo 2^16.
// 4. Its few hits are counted exactly.
//
// After stage 2 a node is 16 bits. A rank is a digit's place among the eight that stage 1 leaves.
//
//     | - - | third's rank: 3 | fourth's rank: 3 | second's digit: 4 | first's digit: 4 |

#include <algorithm>

#include "solving/kernels/decimal/ranked_sum.hpp"
#include "solving/kernels/decimal/sum.hpp"
#include "solving/kernels/lanes.hpp"
#include "solving/kernels/sieve_lanes.hpp"

namespace sendmore::kernels {
namespace {

constexpr int ten = DecimalSum::most_letters;
constexpr int heavy = ten - sieve_digits;
constexpr int eight = ten - 2;

// NOLINTBEGIN(*-avoid-c-arrays): std::array would drop the vector type's alignment

// This pairs weights with ascending digits, but for two digits of ranks i < j that are left out.
// That sum is `by_lower[i] + by_upper[j]`. With ascending weights it is the most that they can add,
// and with descending weights the least.
template <class Number, int Digits>
struct PairingBound {
  [[gnu::always_inline]] PairingBound(const Number (&digits)[Digits], const Number* weights,
                                      int step) {
    Number below{};    // Here each digit has the weight of its own rank,
    Number between{};  // here that of the rank before,
    Number above{};    // and here that of the rank before that.
#pragma GCC unroll 10
    for (int rank = 0; rank < Digits; ++rank) {
      by_upper[rank] = between;
      if (rank >= 1 && rank < Digits - 1) between += digits[rank] * weights[step * (rank - 1)];
      by_lower[rank] = below - between;
      if (rank < Digits - 2) below += digits[rank] * weights[step * rank];
    }
#pragma GCC unroll 10
    for (int rank = Digits - 1; rank >= 2; --rank) {
      above += digits[rank] * weights[step * (rank - 2)];
      by_upper[rank - 1] += above;
    }
  }

  Number by_lower[Digits];
  Number by_upper[Digits];
};

// Stage 1 leaves up to 90 pairs, and a vector of up to 16 lanes is cleared after the last.
struct HeavyPairs {
  static constexpr int capacity = (ten * (ten - 1)) + 16;
  std::array<std::uint16_t, capacity> nodes;
  int count = 0;
};

[[gnu::always_inline]] inline void find_heavy_pairs(const RankedSum& sum, HeavyPairs& pairs) {
  constexpr std::int64_t digits[ten]{0, 1, 2, 3, 4, 5, 6, 7, 8, 9};
  std::array<std::int64_t, eight> light;
  sum.sort_lightest<eight>(light.data());
  const PairingBound<std::int64_t, ten> most(digits, &light.front(), 1);
  const PairingBound<std::int64_t, ten> least(digits, &light.back(), -1);
  int count = 0;
  for (const int first : sum.domain[0]) {
    const DigitSet seconds = sum.domain[1] - DigitSet::of(first);
#pragma GCC unroll 10
    for (int second = 0; second < ten; ++second) {
      const int i = std::min(first, second);
      const int j = std::max(first, second);
      const std::int64_t rest = -(sum.weight[0] * first) - (sum.weight[1] * second);
      const bool in_reach = ((most.by_lower[i] + most.by_upper[j] - rest) |
                             (rest - least.by_lower[i] - least.by_upper[j])) >= 0;
      pairs.nodes[count] = static_cast<std::uint16_t>(first | second << 4);
      count += static_cast<int>(in_reach) & static_cast<int>(seconds.has(second));
    }
  }
  pairs.count = count;
}

// Stage 4 counts the solutions below a node, in the splits that the sieve has marked.
int count_hits(const DecimalSum& unranked, const RankedSum& sum, const std::array<int, ten>& found,
               unsigned hits, int limit, const DecimalVisitor* visit) {
  constexpr std::array<std::array<int, 3>, 6> orders{
      {{0, 1, 2}, {0, 2, 1}, {1, 0, 2}, {1, 2, 0}, {2, 0, 1}, {2, 1, 0}}};
  std::array<int, ten> digit = found;
  std::int64_t rest = 0;
  for (int letter = 0; letter < heavy; ++letter) rest -= sum.weight[letter] * digit[letter];
  const auto place = [&](int first, const std::array<int, 3>& ranks, int order) {
    std::int64_t value = 0;
    for (int i = 0; i < 3; ++i) {
      digit[first + i] = found[heavy + ranks[orders[order][i]]];
      value += sum.weight[first + i] * digit[first + i];
    }
    return value;
  };
  const auto accept = [&] {
    std::array<Digit, ten> by_letter;
    for (int rank = 0; rank < ten; ++rank)
      by_letter[sum.letter[rank]] = static_cast<Digit>(digit[rank]);
    if (!unranked.allows(by_letter)) return false;
    if (visit != nullptr) (*visit)(std::span(by_letter).first(unranked.letters));
    return true;
  };

  int count = 0;
  // Splits 16 to 19 share their bits with splits 0 to 3.
  for (const int split : DigitSet(hits | ((hits & 15) << 16))) {
    const auto& [left, right] = sieve_splits[split];
    std::array<std::int64_t, 6> needs;
    std::array<std::int64_t, 6> makes;
#pragma GCC unroll 6
    for (int order = 0; order < 6; ++order) {
      needs[order] = rest - place(heavy, left, order);
      makes[order] = place(heavy + 3, right, order);
    }
    std::uint64_t meetings = 0;
#pragma GCC unroll 36
    for (int both = 35; both >= 0; --both)
      meetings = (2 * meetings) + static_cast<std::uint64_t>(needs[both / 6] == makes[both % 6]);
    for (const int both : DigitSet(meetings)) {
      place(heavy, left, both / 6);
      place(heavy + 3, right, both % 6);
      count += static_cast<int>(accept());
    }
    if (count >= limit) break;
  }
  return count;
}

template <class Lanes>
class SubsetSearch {
 public:
  [[gnu::always_inline]] SubsetSearch(const DecimalSum& sum, const DecimalVisitor* visit)
      : unranked_(sum), visit_(visit), sum_(sum) {}

  [[gnu::always_inline]] DecimalCount count(int limit) {
    HeavyPairs pairs;
    find_heavy_pairs(sum_, pairs);
    if (pairs.count == 0) return {};
    std::fill_n(&pairs.nodes[pairs.count], width, 0);
    fill_weights();

    std::array<std::uint16_t, (2 * width) + (eight * eight)> queue;
    int queued = 0;
    int found = 0;
    int sieved = 0;
    Marks marks;
    for (int pair = 0; pair < pairs.count; ++pair) {
      if (pair % width == 0) mark(&pairs.nodes[pair], marks);
      std::uint64_t bits = 0;
      for (int i = 0; i < 4; ++i) bits |= std::uint64_t{marks[i][pair % width]} << (16 * i);
      sieved += std::popcount(bits);
      for (const int ranks : DigitSet(bits))
        queue[queued++] = static_cast<std::uint16_t>(pairs.nodes[pair] | ranks << 8);
      const bool last = pair + 1 == pairs.count;
      if (last) std::fill_n(&queue[queued], width, 0);
      int at = 0;
      for (; at + (last ? 1 : width) <= queued; at += width) {
        found += sieve_and_count(&queue[at], queued - at, limit - found);
        if (found >= limit) return {limit, pairs.count + sieved, sieved};
      }
      if (at > 0) std::memmove(queue.data(), &queue[at], sizeof(Lanes));
      queued -= at;
    }
    return {found, pairs.count + sieved, sieved};
  }

 private:
  static constexpr int width = lane_count<Lanes>;
  using Signed = decltype(Lanes{} == Lanes{});
  using Marks = std::array<std::array<std::uint16_t, width>, 4>;

  // These move a rank past two places that are taken.
  struct TakenRanks {
    [[gnu::always_inline]] TakenRanks(const Lanes& a, const Lanes& b) {
      const auto x = reinterpret_cast<Signed>(a);
      const auto y = reinterpret_cast<Signed>(b);
      before_lower = (x < y ? x : y) - 1;
      before_upper = (x < y ? y : x) - 2;
    }
    [[gnu::always_inline]] void skip(Lanes& rank) const {
      const auto place = reinterpret_cast<Signed>(rank);
      rank = reinterpret_cast<Lanes>(place - (place > before_lower) - (place > before_upper));
    }
    Signed before_lower;
    Signed before_upper;
  };

  [[gnu::always_inline]] void fill_weights() {
    std::uint64_t reach = 0;
    for (int letter = 2; letter < ten; ++letter) reach += 9 * std::abs(sum_.weight[letter]);
    // With 1/32 more for errors, any two sums of the last eight letters differ by less than 2^15.
    const int shift = 64 - std::countl_zero((reach + (reach >> 5)) >> 15);
    const auto scaled = [shift](std::int64_t weight) {
      return (weight + (std::int64_t{1} << shift >> 1)) >> shift;
    };
    std::array<std::int64_t, sieve_digits> light;
    sum_.template sort_lightest<sieve_digits>(light.data());
    for (int letter = 0; letter < ten; ++letter) {
      fill_lanes(weight_[letter], sum_.weight[letter]);
      fill_lanes(scaled_[letter],
                 scaled(letter < heavy ? sum_.weight[letter] : light[letter - heavy]));
    }
    // Each weight is rounded by at most a half, and the digits add up to 45, so 23 covers it.
    fill_lanes(error_, shift == 0 ? 0 : 23);
    for (int i = 0; i < 2; ++i) fill_lanes(never_zero_[i], sum_.domain[2 + i].has(0) ? 0 : -1);
  }

  // Stage 2 sets bit 8 × third + fourth of a lane's four marks if those ranks stay in reach.
  [[gnu::always_inline]] void mark(const std::uint16_t* pairs, Marks& marks) const {
    Lanes nodes;
    load_lanes(nodes, pairs);
    const TakenRanks gaps(nodes & 15, nodes >> 4);
    Lanes digits[eight];
#pragma GCC unroll 8
    for (std::uint16_t rank = 0; rank < eight; ++rank) {
      digits[rank] = Lanes{} + rank;
      gaps.skip(digits[rank]);
    }
    const PairingBound<Lanes, eight> most(digits, &scaled_[heavy], 1);
    const PairingBound<Lanes, eight> least(digits, &scaled_[ten - 1], -1);
    const Lanes start = ((nodes & 15) * scaled_[0]) + ((nodes >> 4) * scaled_[1]);
    const auto zero_is_free = reinterpret_cast<Lanes>(digits[0] == 0);
    const Lanes barred[] = {zero_is_free & never_zero_[0], zero_is_free & never_zero_[1]};
#pragma GCC unroll 4
    for (int row = 0; row < 4; ++row) {
      Lanes misses{};
#pragma GCC unroll 16
      for (int bit = 15; bit >= 0; --bit) {
        const int third = (2 * row) + (bit / eight);
        const int fourth = bit % eight;
        const int i = std::min(third, fourth);
        const int j = std::max(third, fourth);
        const Lanes so_far = (start + (digits[third] * scaled_[2])) + (digits[fourth] * scaled_[3]);
        // The top bit is set where the sum cannot come back to 0.
        Lanes miss = (so_far + (most.by_lower[i] + error_) + most.by_upper[j]) |
                     ((error_ - least.by_lower[i]) - least.by_upper[j] - so_far);
        if (i == 0) miss |= barred[third == 0 ? 0 : 1];
        if (i == j) miss = ~Lanes{};
        misses = misses + misses + (miss >> 15);
      }
      store_lanes(marks[row].data(), ~misses);
    }
  }

  // Stages 3 and 4 take a vector of which only `real` lanes may hold nodes.
  [[gnu::always_inline]] int sieve_and_count(const std::uint16_t* queue, int real,
                                             int limit) const {
    Lanes nodes;
    load_lanes(nodes, queue);
    Lanes digits[ten] = {nodes & 15, nodes >> 4 & 15, nodes >> 11, nodes >> 8 & 7};
    const TakenRanks outer(digits[0], digits[1]);
    const TakenRanks inner(digits[2], digits[3]);
    Lanes rest{};
#pragma GCC unroll 10
    for (int letter = 0; letter < ten; ++letter) {
      if (letter >= heavy) {
        digits[letter] += static_cast<std::uint16_t>(letter - heavy);
        inner.skip(digits[letter]);
      }
      if (letter >= 2) outer.skip(digits[letter]);
      if (letter < heavy) rest -= digits[letter] * weight_[letter];
    }
    Lanes hit_lanes;
    sieve_lanes(&digits[heavy], rest, &weight_[heavy], hit_lanes);

    if (!any_lane(hit_lanes)) return 0;

    std::array<std::uint16_t, width> hits;
    store_lanes(hits.data(), hit_lanes);
    std::uint64_t passed = 0;
    for (int i = 0; i < width; ++i) passed |= static_cast<std::uint64_t>(hits[i] != 0) << i;
    int count = 0;
    for (const int lane : DigitSet(passed) & DigitSet::below(std::min(width, real))) {
      std::array<int, ten> found;
      for (int letter = 0; letter < ten; ++letter) found[letter] = digits[letter][lane];
      count += count_hits(unranked_, sum_, found, hits[lane], limit - count, visit_);
      if (count >= limit) break;
    }
    return count;
  }

  const DecimalSum& unranked_;
  const DecimalVisitor* visit_;
  RankedSum sum_;
  Lanes weight_[ten];  // These are modulo 2^16.
  Lanes scaled_[ten];  // The last six ascend.
  Lanes error_;
  Lanes never_zero_[2];  // These mask the third and fourth letters.
};

// NOLINTEND(*-avoid-c-arrays)

SENDMORE_AVX2 DecimalCount count_by_subsets_avx2(const DecimalSum& sum, int limit,
                                                 const DecimalVisitor* visit) {
  return SubsetSearch<WideLanes>(sum, visit).count(limit);
}

}  // namespace

DecimalCount count_by_subsets_portable(const DecimalSum& sum, int limit,
                                       const DecimalVisitor* visit) {
  return SubsetSearch<NarrowLanes>(sum, visit).count(limit);
}

DecimalCount count_by_subsets(const DecimalSum& sum, int limit, const DecimalVisitor* visit) {
  return has_avx2() ? count_by_subsets_avx2(sum, limit, visit)
                    : count_by_subsets_portable(sum, limit, visit);
}

}  // namespace sendmore::kernels
