// Each 16-bit lane holds one node and evaluates f modulo 2^16, which is 0 for every solution and
// for few other placements. All nodes give a letter their n-th free digit at the same time.
//
// A factor is what the front letters make of it plus what the last three, the back letters, add.
// The back parts are tabled for every three digits in every order. So each of the many placements
// costs only an addition and a multiplication for each factor.

#include "kernels/product_tail.hpp"

#include <utility>

#include "kernels/lanes.hpp"

namespace sendmore::kernels {
namespace {

constexpr int most_free_digits = 10;
constexpr int most_factors = 32;
constexpr double most_placements = 5040;

constexpr std::array<std::array<int, 3>, 6> all_orders{
    {{0, 1, 2}, {0, 2, 1}, {1, 0, 2}, {1, 2, 0}, {2, 0, 1}, {2, 1, 0}}};

}  // namespace

// The workspace has these rows, one after another:
//
//     digits  [rank]
//     fronts  [front letters placed][factor]
//     backs   [triple][factor][order]
//
// A hit is (block × orders + order) × nodes_at_once + node.
struct TailSweep {
  using Row = ProductTail::Row;
  static constexpr int orders = ProductTail::orders;

  const ProductTail& tail;
  Row* digits;
  Row* fronts;
  Row* backs;
  std::vector<int>& hits;

  // NOLINTBEGIN(*-avoid-c-arrays): std::array would drop the vector type's alignment

  // Here and below, `at` is the first lane to work on.
  template <class Lanes>
  [[gnu::always_inline]] void table_backs(int at) const {
    const int factors = size_of(tail.factors_);
    const Row* weights = &tail.weights_[tail.front_letters() * factors];
    Row* to = backs;
    for (const ProductTail::Triple triple : tail.triples_) {
      Lanes three[3];
      load_lanes(three[0], &digits[triple[0]].lanes[at]);
      load_lanes(three[1], &digits[triple[1]].lanes[at]);
      load_lanes(three[2], &digits[triple[2]].lanes[at]);
      for (int factor = 0; factor < factors; ++factor) {
        Lanes x;
        Lanes y;
        Lanes z;
        load_lanes(x, weights[factor].lanes.data());
        load_lanes(y, weights[factors + factor].lanes.data());
        load_lanes(z, weights[(2 * factors) + factor].lanes.data());
        for (const auto [a, b, c] : all_orders) {
          const Lanes sum = (x * three[a]) + (y * three[b]) + (z * three[c]);
          store_lanes(&(to++)->lanes[at], sum);
        }
      }
    }
  }

  // One monomial in each order. Leaves `front` and `back` at the next.
  template <class Lanes>
  [[gnu::always_inline]] static void multiply(Lanes (&products)[orders], int degree,
                                              const Row*& front, const Row*& back, int at) {
    Lanes start;
    Lanes rest;
    load_lanes(start, &(front++)->lanes[at]);
    for (Lanes& product : products) {
      load_lanes(rest, &(back++)->lanes[at]);
      product = start + rest;
    }
    for (int factor = 1; factor < degree; ++factor) {
      load_lanes(start, &(front++)->lanes[at]);
      for (Lanes& product : products) {
        load_lanes(rest, &(back++)->lanes[at]);
        product *= start + rest;
      }
    }
  }

  template <class Lanes>
  [[gnu::always_inline]] void compare(const Lanes (&left)[orders], const Lanes (&right)[orders],
                                      int block, int at) const {
    auto equal = left[0] == right[0];
    for (int order = 1; order < orders; ++order) equal |= left[order] == right[order];
    NarrowLanes halves[sizeof(Lanes) / sizeof(NarrowLanes)];
    std::memcpy(&halves, &equal, sizeof equal);
    const auto any = std::bit_cast<std::array<std::uint64_t, 2>>(halves[0] | std::end(halves)[-1]);
    if ((any[0] | any[1]) == 0) [[likely]]
      return;
    Lanes matches{};
    for (int order = 0; order < orders; ++order)
      matches |= (left[order] == right[order]) & static_cast<std::int16_t>(1 << order);
    Row row{};
    store_lanes(&row.lanes[at], matches);
    record(block, row);
  }

  // Bit n of a lane stands for the n-th order.
  [[gnu::noinline]] void record(int block, const Row& matches) const {
    for (int node = 0; node < ProductTail::nodes_at_once; ++node) {
      for (const int order : DigitSet(matches.lanes[node]))
        hits.push_back((((block * orders) + order) * ProductTail::nodes_at_once) + node);
    }
  }

  // `Left` and `Right` are the degrees of f's only two monomials, or 0 for any f.
  template <class Lanes, int Left, int Right>
  [[gnu::always_inline]] void try_blocks(int at) const {
    const int factors = Left != 0 ? Left + Right : size_of(tail.factors_);
    const int front_letters = tail.front_letters();
    const std::span blocks(tail.blocks_);
    const Row* const weights = tail.weights_.data();
    for (int index = 0; index < size_of(blocks); ++index) {
      const ProductTail::Block& block = blocks[index];
      for (int letter = block.first_changed; letter < front_letters; ++letter) {
        Lanes digit;
        load_lanes(digit, &digits[block.ranks[letter]].lanes[at]);
        const std::ptrdiff_t first = letter * factors;
        for (int factor = 0; factor < factors; ++factor) {
          Lanes value;
          Lanes weight;
          load_lanes(value, &fronts[first + factor].lanes[at]);
          load_lanes(weight, weights[first + factor].lanes.data());
          value += weight * digit;
          store_lanes(&fronts[first + factors + factor].lanes[at], value);
        }
      }
      const Row* front = &fronts[front_letters * factors];
      const Row* back = &backs[block.triple * factors * orders];
      Lanes left[orders]{};
      Lanes right[orders]{};
      if constexpr (Left != 0) {
        multiply(left, Left, front, back, at);
        multiply(right, Right, front, back, at);
      } else {
        for (const int& degree : tail.degrees_) {
          // The last monomial stays in `left`, and the others add up in `right`.
          multiply(left, degree, front, back, at);
          if (&degree == &tail.degrees_.back()) break;
          for (int order = 0; order < orders; ++order) right[order] += left[order];
        }
      }
      compare(left, right, index, at);
    }
  }

  // NOLINTEND(*-avoid-c-arrays)

  // The commonest equations get loops that the compiler can unroll.
  template <class Lanes>
  [[gnu::always_inline]] void sweep() const {
    const auto is = [this](int left, int right) {
      return tail.degrees_.size() == 2 && tail.degrees_[0] == left && tail.degrees_[1] == right;
    };
    const TailSweep local = *this;  // Stores to lanes cannot change a copy, so it needs no reloads.
    for (int at = 0; at < ProductTail::nodes_at_once; at += lane_count<Lanes>) {
      local.table_backs<Lanes>(at);
      if (is(2, 2)) {
        local.try_blocks<Lanes, 2, 2>(at);
      } else if (is(3, 2)) {
        local.try_blocks<Lanes, 3, 2>(at);
      } else if (is(3, 3)) {
        local.try_blocks<Lanes, 3, 3>(at);
      } else {
        local.try_blocks<Lanes, 0, 0>(at);
      }
    }
  }

  void sweep_portable() const { sweep<NarrowLanes>(); }
  SENDMORE_AVX2 void sweep_avx2() const { sweep<WideLanes>(); }
};

double ProductTail::work_for(const ProductEquation& equation, int letters, int free_digits) {
  if (!equation.short_words() || equation.factors() > most_factors || letters < fewest_letters ||
      letters > std::min(most_letters, free_digits) || free_digits > most_free_digits)
    return lower::infinity;
  const auto constant = [](const lower::Monomial& monomial) { return monomial.words.empty(); };
  if (equation.factors() == 0 || std::ranges::any_of(equation.polynomial(), constant))
    return lower::infinity;
  double placements = 1;
  for (int letter = 0; letter < letters; ++letter) placements *= free_digits - letter;
  if (placements > most_placements) return lower::infinity;
  const int backs = free_digits * (free_digits - 1) * (free_digits - 2);
  return (nodes_at_once * (free_digits + equation.factors()) * 0.4) +
         (((placements * 0.3) + (backs * 0.5)) * (equation.factors() + 1));
}

ProductTail::ProductTail(const ProductEquation& equation, std::span<const int> symbols,
                         int free_digits, bool portable)
    : symbols_(symbols.begin(), symbols.end()),
      free_digits_(free_digits),
      use_avx2_(!portable && has_avx2()) {
  const lower::Polynomial& polynomial = equation.polynomial();
  for (int degree = equation.factors(); degree > 0; --degree) {
    for (const lower::Monomial& monomial : polynomial) {
      if (size_of(monomial.words) != degree) continue;
      degrees_.push_back(degree);
      std::int64_t sign =
          degrees_.size() == polynomial.size() ? -monomial.coefficient : monomial.coefficient;
      for (const int word : monomial.words) factors_.push_back({word, std::exchange(sign, 1)});
    }
  }
  weights_.resize(symbols_.size() * factors_.size());
  auto row = weights_.begin();
  for (const int symbol : symbols_) {
    for (const auto [word, sign] : factors_)
      (row++)->lanes.fill(static_cast<std::uint16_t>(sign * equation.weight(symbol, word)));
  }
  std::vector<DigitSet> triples;
  for (std::uint8_t c = 2; c < free_digits; ++c) {
    for (std::uint8_t b = 1; b < c; ++b) {
      for (std::uint8_t a = 0; a < b; ++a) {
        triples_.push_back({a, b, c});
        triples.push_back(DigitSet::of(a) | DigitSet::of(b) | DigitSet::of(c));
      }
    }
  }
  Block block;
  add_blocks(block, 0, {}, triples);
}

void ProductTail::add_blocks(Block& block, int letter, DigitSet taken,
                             std::span<const DigitSet> triples) {
  if (letter == front_letters()) {
    for (int triple = 0; triple < size_of(triples); ++triple) {
      if (!(triples[triple] & taken).empty()) continue;
      block.triple = static_cast<std::uint8_t>(triple);
      blocks_.push_back(block);
      block.first_changed = static_cast<std::uint8_t>(letter);
    }
    return;
  }
  for (const int rank : DigitSet::below(free_digits_) - taken) {
    block.ranks[letter] = static_cast<std::uint8_t>(rank);
    block.first_changed = std::min(block.first_changed, static_cast<std::uint8_t>(letter));
    add_blocks(block, letter + 1, taken | DigitSet::of(rank), triples);
  }
}

std::span<const int> ProductTail::find_hits(const BatchRow* values, int first,
                                            std::span<const std::uint64_t> free,
                                            Workspace& workspace) const {
  const int factors = size_of(factors_);
  const int front_rows = (front_letters() + 1) * factors;
  if (!workspace.rows)
    workspace.rows.reset(new Row[free_digits_ + front_rows + (triples_.size() * factors * orders)]);
  Row* const digits = workspace.rows.get();
  Row* const fronts = digits + free_digits_;
  // Lanes with no node of their own repeat the last.
  for (int lane = 0; lane < nodes_at_once; ++lane) {
    const int node = std::min(lane, size_of(free) - 1);
    Row* row = digits;
    for (const int digit : DigitSet(free[node])) (row++)->lanes[lane] = static_cast<std::uint16_t>(digit);
    for (const auto [word, sign] : factors_)
      (row++)->lanes[lane] = static_cast<std::uint16_t>(sign * values[word][first + node]);
  }
  workspace.hits.clear();
  const TailSweep sweep{*this, digits, fronts, fronts + front_rows, workspace.hits};
  if (use_avx2_) {
    sweep.sweep_avx2();
  } else {
    sweep.sweep_portable();
  }
  std::erase_if(workspace.hits, [&](int hit) { return node_of(hit) >= size_of(free); });
  std::ranges::sort(workspace.hits);  // Into the same order for any width of vector.
  return workspace.hits;
}

void ProductTail::read_hit(int hit, const Workspace& workspace, Assignment& digits) const {
  const int placement = hit / nodes_at_once;
  const Block& block = blocks_[placement / orders];
  for (int letter = 0; letter < size_of(symbols_); ++letter) {
    const int back = letter - front_letters();
    const int rank = back < 0 ? block.ranks[letter]
                              : triples_[block.triple][all_orders[placement % orders][back]];
    digits[symbols_[letter]] = static_cast<Digit>(workspace.rows[rank].lanes[node_of(hit)]);
  }
}

}  // namespace sendmore::kernels
