// The sweep runs the vector tail. Each 16-bit lane holds one node and works out both sides modulo
// 2^16. They agree for every solution, and for few other placements. All nodes give a letter their
// n-th free digit at the same time.
//
// A factor is what the front letters make of it, plus what its side's own letters add. That second
// part is tabled for every set of digits in every order.

#include "solving/kernels/lanes.hpp"
#include "solving/kernels/products/tail.hpp"

namespace sendmore::kernels {
namespace {

// An order says which member of a set each of three letters takes. The first n! serve n letters.
constexpr int orders = 6;
constexpr std::array<std::array<int, 3>, orders> all_orders{
    {{0, 1, 2}, {1, 0, 2}, {0, 2, 1}, {1, 2, 0}, {2, 0, 1}, {2, 1, 0}}};

}  // namespace

// NOLINTBEGIN(*-avoid-c-arrays): std::array would drop the vector type's alignment
struct TailSweep {
  using Row = ProductTail::Row;
  using Side = ProductTail::Side;

  const ProductTail& tail;
  int nodes;
  Row* digits;                          // [rank]
  Row* fronts;                          // [front letters placed][factor]
  Row* left_table;                      // [set][factor][order]
  Row* right_table;                     // [set][factor][order]
  std::vector<ProductTail::Hit>* hits;  // [node]

  // Here and below, `at` is the first lane to work on.
  template <class Lanes>
  [[gnu::always_inline]] void fill_table(const Side& side, Row* to, int at) const {
    const std::ptrdiff_t all_factors = size_of(tail.factors_);
    const Row* const first = &tail.weights_[(side.first_letter * all_factors) + side.first_factor];
    const Row* const end = first + side.factors;
    const bool in_every_order = side.orders == orders;
    for (const ProductTail::Ranks set : side.sets) {
      Lanes three[3];
      load_lanes(three[0], &digits[set[0]].lanes[at]);
      load_lanes(three[1], &digits[set[1]].lanes[at]);
      load_lanes(three[2], &digits[set[2]].lanes[at]);
      for (const Row* weight = first; weight != end; ++weight, to += orders) {
        Lanes x;
        Lanes y;
        Lanes z;
        load_lanes(x, weight[0].lanes.data());
        load_lanes(y, weight[all_factors].lanes.data());
        load_lanes(z, weight[2 * all_factors].lanes.data());
        for (int order = 0; order < orders && (order < 2 || in_every_order); ++order) {
          const auto [a, b, c] = all_orders[order];
          const Lanes sum = (x * three[a]) + (y * three[b]) + (z * three[c]);
          store_lanes(&to[order].lanes[at], sum);
        }
      }
    }
  }

  template <class Lanes>
  [[gnu::always_inline]] void place_front(int letter, int rank, std::ptrdiff_t factors,
                                          const Row* weights, int at) const {
    Lanes digit;
    load_lanes(digit, &digits[rank].lanes[at]);
    for (std::ptrdiff_t row = letter * factors; row < (letter + 1) * factors; ++row) {
      Lanes value;
      Lanes weight;
      load_lanes(value, &fronts[row].lanes[at]);
      load_lanes(weight, weights[row].lanes.data());
      value += weight * digit;
      store_lanes(&fronts[row + factors].lanes[at], value);
    }
  }

  // This multiplies out one monomial in the first few orders, and moves `front` and `table` on.
  template <class Lanes, int Count>
  [[gnu::always_inline]] static void multiply(Lanes (&products)[Count], int degree,
                                              const Row*& front, const Row*& table, int at) {
    const Row* const end = front + degree;
    Lanes start;
    Lanes rest;
    load_lanes(start, &front->lanes[at]);
    for (int order = 0; order < Count; ++order) {
      load_lanes(rest, &table[order].lanes[at]);
      products[order] = start + rest;
    }
    for (table += orders; ++front != end; table += orders) {
      load_lanes(start, &front->lanes[at]);
      for (int order = 0; order < Count; ++order) {
        load_lanes(rest, &table[order].lanes[at]);
        products[order] *= start + rest;
      }
    }
  }

  template <class Lanes, int Count>
  [[gnu::always_inline]] static void compare(const Lanes (&lefts)[orders], int degree,
                                             const Row* front, const Row* table, int at,
                                             Lanes& marks) {
    Lanes rights[Count];
    multiply(rights, degree, front, table, at);
    for (const Lanes& right : rights) {
      for (const Lanes& left : lefts) marks |= left == right;
    }
  }

  template <class Lanes>
  [[gnu::always_inline]] void try_blocks(int at) const {
    const std::ptrdiff_t factors = size_of(tail.factors_);
    const std::ptrdiff_t left_factors = tail.left_.factors;
    const int right_factors = tail.right_.factors;
    const int right_orders = tail.right_.orders;
    const int front_letters = tail.shape_.front_letters;
    const Row* const weights = tail.weights_.data();
    const Row* const front = &fronts[front_letters * factors];
    const int first_degree = tail.left_degrees_[0];
    const auto other_degrees = std::span(tail.left_degrees_).subspan(1);
    const std::size_t sets_per_block = tail.right_sets_.size() / tail.blocks_.size();
    const std::uint16_t* right_set = tail.right_sets_.data();
    for (const ProductTail::Block& block : tail.blocks_) {
      for (int letter = block.first_changed; letter < front_letters; ++letter)
        place_front<Lanes>(letter, block.ranks[letter], factors, weights, at);
      const Row* next = front;
      const Row* table = &left_table[block.left_set * left_factors * orders];
      Lanes lefts[orders];
      multiply(lefts, first_degree, next, table, at);
      for (const int degree : other_degrees) {
        Lanes products[orders];
        multiply(products, degree, next, table, at);
        for (int order = 0; order < orders; ++order) lefts[order] += products[order];
      }
      for (const auto* end = right_set + sets_per_block; right_set != end; ++right_set) {
        table = &right_table[*right_set * right_factors * orders];
        Lanes marks{};
        switch (right_orders) {
          case 1: compare<Lanes, 1>(lefts, right_factors, next, table, at, marks); break;
          case 2: compare<Lanes, 2>(lefts, right_factors, next, table, at, marks); break;
          default: compare<Lanes, orders>(lefts, right_factors, next, table, at, marks);
        }
        if (!any_lane(marks)) [[likely]]
          continue;
        Row marked{};
        store_lanes(&marked.lanes[at], Lanes(marks));
        std::array<Row, orders> sides;
        for (int order = 0; order < orders; ++order)
          store_lanes(&sides[order].lanes[at], Lanes(lefts[order]));
        record(block, *right_set, marked, sides);
      }
    }
  }

  // This finds the orders that made each mark.
  [[gnu::noinline]] void record(const ProductTail::Block& block, int right_set, const Row& marks,
                                const std::array<Row, orders>& lefts) const {
    const Side& side = tail.right_;
    const Row* front =
        &fronts[(tail.shape_.front_letters * tail.factors_.size()) + side.first_factor];
    const Row* table = &right_table[right_set * side.factors * orders];
    for (int node = 0; node < nodes; ++node) {
      if (marks.lanes[node] == 0) continue;
      for (int right_order = 0; right_order < side.orders; ++right_order) {
        unsigned right = 1;
        for (int factor = 0; factor < side.factors; ++factor)
          right *= front[factor].lanes[node] + table[(factor * orders) + right_order].lanes[node];
        for (int left_order = 0; left_order < orders; ++left_order) {
          if (lefts[left_order].lanes[node] == static_cast<std::uint16_t>(right))
            add_hit(node, block, left_order, side.sets[right_set], right_order);
        }
      }
    }
  }

  [[gnu::noinline]] void add_hit(int node, const ProductTail::Block& block, int left_order,
                                 ProductTail::Ranks right_set, int right_order) const {
    ProductTail::Hit hit{};
    const int front_letters = tail.shape_.front_letters;
    for (int letter = 0; letter < tail.shape_.letters(); ++letter) {
      const int own = letter - front_letters;
      int rank = 0;
      if (own < 0) {
        rank = block.ranks[letter];
      } else if (own < 3) {
        rank = tail.left_.sets[block.left_set][all_orders[left_order][own]];
      } else {
        rank = right_set[all_orders[right_order][own - 3]];
      }
      hit[letter] = static_cast<Digit>(digits[rank].lanes[node]);
    }
    hits[node].push_back(hit);
  }

  template <class Lanes>
  [[gnu::always_inline]] void sweep() const {
    const TailSweep local = *this;  // Stores to lanes cannot change a copy, so it needs no reloads.
    for (int at = 0; at < nodes; at += lane_count<Lanes>) {
      local.fill_table<Lanes>(tail.left_, left_table, at);
      local.fill_table<Lanes>(tail.right_, right_table, at);
      local.try_blocks<Lanes>(at);
    }
  }

  void sweep_portable() const { sweep<NarrowLanes>(); }
  SENDMORE_AVX2 void sweep_avx2() const { sweep<WideLanes>(); }
};
// NOLINTEND(*-avoid-c-arrays)

void ProductTail::find_hits(const BatchRow* values, int first, std::span<const std::uint64_t> free,
                            Workspace& workspace) const {
  const int front_rows = (shape_.front_letters + 1) * size_of(factors_);
  const int left_rows = size_of(left_.sets) * left_.factors * orders;
  const int right_rows = size_of(right_.sets) * right_.factors * orders;
  const int rows = shape_.free_digits + front_rows + left_rows + right_rows;
  // NOLINTNEXTLINE(*-avoid-c-arrays): a vector would clear them
  if (!workspace.rows) workspace.rows = std::make_unique_for_overwrite<Row[]>(rows);
  Row* const digits = workspace.rows.get();
  Row* const fronts = digits + shape_.free_digits;
  // Lanes with no node of their own repeat the last.
  for (int lane = 0; lane < nodes_at_once; ++lane) {
    const int node = std::min(lane, size_of(free) - 1);
    Row* row = digits;
    for (const int digit : DigitSet(free[node]))
      (row++)->lanes[lane] = static_cast<std::uint16_t>(digit);
    for (const auto [word, multiplier] : factors_)
      (row++)->lanes[lane] = static_cast<std::uint16_t>(multiplier * values[word][first + node]);
  }
  for (std::vector<Hit>& hits : workspace.hits) hits.clear();
  Row* const left_table = fronts + front_rows;
  const TailSweep sweep{*this,
                        size_of(free),
                        digits,
                        fronts,
                        left_table,
                        left_table + left_rows,
                        workspace.hits.data()};
  if (use_avx2_) {
    sweep.sweep_avx2();
  } else {
    sweep.sweep_portable();
  }
}

}  // namespace sendmore::kernels
