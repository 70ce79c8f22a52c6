// The list is made breadth first, with exact bounds on the seven heaviest letters of the start. A
// sum is then tested modulo 2^16 on each entry, in all six orders of the three digits that are
// left, and exactly where that passes.

#include "solving/kernels/decimal/shortlist.hpp"

#include <cmath>

#include "solving/kernels/children.hpp"
#include "solving/kernels/decimal/ranked_sum.hpp"
#include "solving/kernels/lanes.hpp"

namespace sendmore::kernels {

// These loops are inlined into functions with and without AVX2.
struct ShortlistLoops {
  using List = DecimalShortlist;
  using Node = List::Node;
  static constexpr int ten = List::ten;
  static constexpr int placed = List::placed;

  // The result is how many nodes are left with all the heavy letters placed, or -1 for too many.
  template <int Depth>
  [[gnu::always_inline]] static int expand(List& list, const RankedSum& sum, Weight most_gap,
                                           int count, int most) {
    if constexpr (Depth == placed) {
      return count;
    } else {
      PerLetter later;
      sum.sort_lightest<ten - 1 - Depth>(later.data());
      const Weight weight = sum.weight[Depth];
      const std::uint64_t domain = sum.domain[Depth].bits();
      Node* const first = list.nodes_[(Depth + 1) % 2].data();
      Node* child = first;
      for (const Node node : std::span(list.nodes_[Depth % 2]).first(count)) {
        visit_children(DigitSet(node.free), ten - Depth, node.rest, weight, later, {0, most_gap},
                       [&](int digit, Weight rest, bool in_reach) {
                         *child = {rest, (node.path << 4) | digit, node.free ^ (1U << digit)};
                         child += static_cast<std::uint64_t>(in_reach) & (domain >> digit);
                       });
        if (child - first > most) return -1;
      }
      return expand<Depth + 1>(list, sum, most_gap, static_cast<int>(child - first), most);
    }
  }

  [[gnu::always_inline]] static bool fill(List& list, const RankedSum& sum, Weight most_gap,
                                          int most) {
    list.nodes_[0][0] = {0, 0, (1U << ten) - 1};
    list.size_ = expand<0>(list, sum, most_gap, 1, most);
    if (list.size_ < 0) return false;
    const std::size_t blocks = ceil_div(list.size_, List::block_size);
    if (list.blocks_.size() < blocks) list.blocks_.resize(blocks);
    const Node* node = list.nodes_[placed % 2].data();
    for (List::Block& block : std::span(list.blocks_).first(blocks)) {
      std::array<std::array<std::uint16_t, List::block_size>, 3> packed;
      for (int entry = 0; entry < List::block_size; ++entry, ++node) {
        packed[0][entry] = static_cast<std::uint16_t>(node->path);
        packed[1][entry] = static_cast<std::uint16_t>(node->path >> 16);
        packed[2][entry] = triples[node->free];
      }
#pragma GCC unroll 10
      for (int rank = 0; rank < ten; ++rank) {
        const int nibble = rank < placed ? placed - 1 - rank : rank + 1;
        for (int entry = 0; entry < List::block_size; ++entry)
          block.digits[rank][entry] = packed[nibble / 4][entry] >> (4 * (nibble % 4)) & 15;
      }
    }
    return true;
  }

  // The table packs each set of three digits, in four bits for each.
  static constexpr auto triples = [] {
    std::array<std::uint16_t, 1 << ten> all{};
    for (unsigned set = 0; set < all.size(); ++set) {
      for (const int digit : DigitSet(set)) all[set] = ((all[set] << 4) | digit) & 0xFFF;
    }
    return all;
  }();

  static int count_exactly(const List& list, const DecimalSum& sum, int entry) {
    const List::Block& block = list.blocks_[entry / List::block_size];
    std::array<Digit, ten> digits;
    for (int rank = 0; rank < ten; ++rank)
      digits[list.letter_[rank]] = static_cast<Digit>(block.digits[rank][entry % List::block_size]);
    int count = 0;
    for (int order = 0; order < 6; ++order) {
      std::swap(digits[list.letter_[placed + 1]], digits[list.letter_[placed + (2 * (order % 2))]]);
      Weight value = 0;
      for (int letter = 0; letter < ten; ++letter) value += sum.weight[letter] * digits[letter];
      count += static_cast<int>(value == 0 && sum.allows(digits));
    }
    return count;
  }

  // NOLINTBEGIN(*-avoid-c-arrays): std::array would drop the vector type's alignment

  // This marks the entries, from `first` on, where some order of the last three digits meets the
  // sum modulo 2^16. As in the sieve, each order costs one comparison.
  template <class Lanes>
  [[gnu::always_inline]] static void test(const List& list, int first, const Lanes* weight,
                                          Lanes& hits) {
    const List::Block& block = list.blocks_[static_cast<unsigned>(first) / List::block_size];
    Lanes digits[ten];
#pragma GCC unroll 10
    for (int rank = 0; rank < ten; ++rank)
      load_lanes(digits[rank],
                 &block.digits[rank][static_cast<unsigned>(first) % List::block_size]);
    const Lanes& a = digits[placed];
    const Lanes& b = digits[placed + 1];
    const Lanes& c = digits[placed + 2];
    // The ten digits add up to 45, so the last weight is the same for every entry.
    const Lanes& last = weight[ten - 1];
    Lanes fixed = last * 45;
#pragma GCC unroll 7
    for (int rank = 0; rank < placed; ++rank) fixed += digits[rank] * (weight[rank] - last);
    const Lanes u = weight[placed] - last;
    const Lanes v = last - weight[placed + 1];
    const Lanes with_a = fixed + (a * u);
    const Lanes with_b = fixed + (b * u);
    const Lanes with_c = fixed + (c * u);
    hits = reinterpret_cast<Lanes>((with_a == b * v) | (with_a == c * v) | (with_b == a * v) |
                                   (with_b == c * v) | (with_c == a * v) | (with_c == b * v));
  }

  template <class Lanes>
  [[gnu::always_inline]] static DecimalCount count(const List& list, const DecimalSum& sum,
                                                   int limit) {
    constexpr int width = lane_count<Lanes>;
    constexpr int stretch = 256;  // Hits are rare, so they are looked for in many entries at once.
    Lanes weight[ten];
    for (int rank = 0; rank < ten; ++rank) fill_lanes(weight[rank], sum.weight[list.letter_[rank]]);
    int found = 0;
    for (int first = 0; first < list.size_; first += stretch) {
      const int size = std::min(stretch, list.size_ - first);
      Lanes hits[stretch / width];
      Lanes all{};
      for (int i = 0; i * width < size; ++i) {
        test(list, first + (i * width), weight, hits[i]);
        all |= hits[i];
      }
      if (!any_lane(all)) continue;
      for (int lane = 0; lane < width; ++lane) {
        for (int entry = lane; entry < size && all[lane] != 0; entry += width) {
          if (hits[entry / width][lane] != 0) found += count_exactly(list, sum, first + entry);
        }
      }
      if (found >= limit) return {limit, first + size};
    }
    return {found, list.size_};
  }

  // NOLINTEND(*-avoid-c-arrays)

  SENDMORE_AVX2 static bool fill_avx2(List& list, const RankedSum& sum, Weight most_gap, int most) {
    return fill(list, sum, most_gap, most);
  }
  SENDMORE_AVX2 static DecimalCount count_avx2(const List& list, const DecimalSum& sum, int limit) {
    return count<WideLanes>(list, sum, limit);
  }
};

// An entry stays if the heavy letters land within the reach of the gap and the light ones. By
// estimate, the light letters reach 6 times their greatest weight, and the whole sum spreads over 8
// times the root of its squared weights.
double DecimalShortlist::estimate(const DecimalSum& start, std::int64_t most_gap) {
  constexpr double placements = 10 * 9 * 8 * 7 * 6 * 5 * 4;
  const RankedSum sum(start);
  double squares = 1;
  for (const Weight weight : sum.weight)
    squares += static_cast<double>(weight) * static_cast<double>(weight);
  const double reach =
      static_cast<double>(most_gap) + (6 * std::abs(static_cast<double>(sum.weight[placed])));
  return placements * std::min(1.0, reach / (8 * std::sqrt(squares)));
}

bool DecimalShortlist::list(const DecimalSum& start, std::int64_t most_gap, int most_entries) {
  for (std::vector<Node>& nodes : nodes_)
    nodes.resize(std::max<std::size_t>(nodes.size(), most_entries + block_size));
  const RankedSum sum(start);
  letter_ = sum.letter;
  return !portable_ && has_avx2() ? ShortlistLoops::fill_avx2(*this, sum, most_gap, most_entries)
                                  : ShortlistLoops::fill(*this, sum, most_gap, most_entries);
}

DecimalCount DecimalShortlist::count(const DecimalSum& sum, int limit) const {
  return !portable_ && has_avx2() ? ShortlistLoops::count_avx2(*this, sum, limit)
                                  : ShortlistLoops::count<NarrowLanes>(*this, sum, limit);
}

}  // namespace sendmore::kernels
