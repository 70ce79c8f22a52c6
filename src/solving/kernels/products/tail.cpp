// This file lays out the work of the vector tail.
//
// Where it can, the tail takes one monomial for the right side of the equation and the rest for the
// left, with three letters that only the left side has and some that only the right side has. Once
// the other letters, the front, are placed, the sides are independent. Each is worked out for its
// own few placements, and the many placements of both together cost one comparison each.

#include "solving/kernels/products/tail.hpp"

#include <utility>

#include "solving/kernels/lanes.hpp"

namespace sendmore::kernels {
namespace {

using Shape = ProductTail::Shape;

constexpr int most_free_digits = 16;  // These three bound the size of a tail's tables.
constexpr int most_factors = 32;
constexpr int most_placements = 12'000;

int arrangements(int digits, int letters) {
  int ways = 1;
  for (int letter = 0; letter < letters; ++letter) ways *= digits - letter;
  return ways;
}

// The weights are estimates, in nanoseconds, for each step of a sweep: loading a lane, tabling a
// factor, placing the front, working out a left side, and comparing it with a right side. The last
// three have a fixed part and a part for each factor.
double work_of(const ProductEquation& equation, const Shape& shape) {
  const int factors = equation.factors();
  const int right = shape.right_monomial == model::none
                        ? 1
                        : size_of(equation.polynomial()[shape.right_monomial].words);
  const int left = shape.right_monomial == model::none ? factors : factors - right;
  const int digits = shape.free_digits;
  const double loading = ProductTail::nodes_at_once * (digits + factors) * 0.5;
  const double tables =
      0.5 * (arrangements(digits, 3) * left + arrangements(digits, shape.right_letters) * right);
  const double fronts = arrangements(digits, shape.front_letters) * (2 + 0.7 * factors);
  const double lefts = arrangements(digits, shape.front_letters + 3) * (0.5 + 0.25 * left);
  return loading + tables + fronts + lefts + (shape.placements * (0.25 + 0.06 * right));
}

// This puts each letter in its place for the right monomial. It fails without three left letters.
bool sort_letters(const ProductEquation& equation, std::span<const int> symbols, Shape& shape) {
  const std::uint64_t right_side =
      shape.right_monomial == model::none ? 0 : std::uint64_t{1} << shape.right_monomial;
  std::array<int, 3> left{};
  std::array<int, 3> right{};
  int left_letters = 0;
  const bool one_unused = shape.free_digits == size_of(symbols) + 1;
  const int letters = size_of(symbols) + (one_unused ? 1 : 0);
  for (int letter = 0; letter < letters; ++letter) {
    const int symbol = letter < size_of(symbols) ? symbols[letter] : model::none;
    const std::uint64_t monomials = symbol == model::none ? 0 : equation.monomials_with(symbol);
    if ((monomials & right_side) == 0 && left_letters < 3) {
      left[left_letters++] = symbol;
    } else if ((monomials & ~right_side) == 0 && shape.right_letters < 3) {
      right[shape.right_letters++] = symbol;
    } else if (shape.front_letters + 3 < letters) {
      shape.symbols[shape.front_letters++] = symbol;
    }
  }
  if (left_letters < 3) return false;
  for (int i = 0; i < 3 + shape.right_letters; ++i)
    shape.symbols[shape.front_letters + i] = i < 3 ? left[i] : right[i - 3];
  return true;
}

}  // namespace

Shape ProductTail::best_shape(const ProductEquation& equation, std::span<const int> symbols,
                              int free_digits) {
  const int letters = size_of(symbols);
  const lower::Polynomial& polynomial = equation.polynomial();
  const auto constant = [](const lower::Monomial& monomial) { return monomial.words.empty(); };
  Shape best;
  if (!equation.short_words() || equation.factors() > most_factors || size_of(polynomial) < 2 ||
      letters > std::min(most_letters, free_digits) || free_digits > most_free_digits ||
      arrangements(free_digits, letters) > most_placements ||
      std::ranges::any_of(polynomial, constant))
    return best;
  for (int monomial = model::none; monomial < size_of(polynomial); ++monomial) {
    Shape shape{.right_monomial = monomial,
                .free_digits = free_digits,
                .placements = arrangements(free_digits, letters)};
    if (!sort_letters(equation, symbols, shape)) continue;
    shape.work = work_of(equation, shape);
    if (shape.work < best.work) best = shape;
  }
  return best;
}

class TailBlocks {
 public:
  explicit TailBlocks(ProductTail& tail) : tail_(tail) {
    const Shape& shape = tail.shape_;
    const DigitSet all = DigitSet::below(shape.free_digits);
    list_sets(tail.left_, all, 3);
    list_sets(tail.right_, all, shape.right_letters);
    tail.blocks_.resize(arrangements(shape.free_digits, shape.front_letters + 3) /
                        tail.left_.orders);
    tail.right_sets_.resize(shape.placements / tail.left_.orders / tail.right_.orders);
    place_front(0, all);
  }

 private:
  using Ranks = ProductTail::Ranks;

  // `visit` gets each set of up to three free ranks, in ascending order and padded with zeros.
  template <class Visit>
  static void for_each_set(DigitSet free, int size, const Visit& visit) {
    const auto after = [&](int rank) { return free - DigitSet::below(rank + 1); };
    const DigitSet padding = DigitSet::of(0);
    for (const int a : size > 0 ? free : padding) {
      for (const int b : size > 1 ? after(a) : padding) {
        for (const int c : size > 2 ? after(b) : padding) {
          visit(Ranks{static_cast<std::uint8_t>(a), static_cast<std::uint8_t>(b),
                      static_cast<std::uint8_t>(c)});
        }
      }
    }
  }

  // Sets of one size are numbered by the combinatorial number system.
  static std::uint16_t number_of(Ranks set) {
    const auto [a, b, c] = set;
    return static_cast<std::uint16_t>(a + (b * (b - 1) / 2) + (c * (c - 1) * (c - 2) / 6));
  }

  static void list_sets(ProductTail::Side& side, DigitSet all, int size) {
    side.sets = std::vector<Ranks>(arrangements(all.size(), size) / side.orders);
    for_each_set(all, size, [&](Ranks set) { side.sets[number_of(set)] = set; });
  }

  void place_front(int letter, DigitSet free) {
    // The second test never decides, but tells the compiler that the ranks have room.
    if (letter == tail_.shape_.front_letters || letter >= std::ssize(block_.ranks)) {
      add_blocks(free);
      return;
    }
    for (const int rank : free) {
      block_.ranks[letter] = static_cast<std::uint8_t>(rank);
      block_.first_changed = std::min(block_.first_changed, static_cast<std::uint8_t>(letter));
      place_front(letter + 1, free - DigitSet::of(rank));
    }
  }

  void add_blocks(DigitSet free) {
    for_each_set(free, 3, [&](Ranks left) {
      block_.left_set = number_of(left);
      tail_.blocks_[blocks_++] = block_;
      block_.first_changed = static_cast<std::uint8_t>(tail_.shape_.front_letters);
      const DigitSet taken = DigitSet::of(left[0]) | DigitSet::of(left[1]) | DigitSet::of(left[2]);
      for_each_set(free - taken, tail_.shape_.right_letters,
                   [&](Ranks right) { tail_.right_sets_[right_sets_++] = number_of(right); });
    });
  }

  ProductTail& tail_;
  ProductTail::Block block_;
  int blocks_ = 0;
  int right_sets_ = 0;
};

ProductTail::ProductTail(const ProductEquation& equation, const Shape& shape, bool portable)
    : shape_(shape),
      use_avx2_(!portable && has_avx2()),
      factors_(equation.factors() + (shape.right_monomial == model::none ? 1 : 0)) {
  const lower::Polynomial& polynomial = equation.polynomial();
  int factors = 0;
  const auto add_factors = [&](const lower::Monomial& monomial, std::int64_t sign) {
    for (const int word : monomial.words) factors_[factors++] = {word, std::exchange(sign, 1)};
  };
  for (int index = 0; index < size_of(polynomial); ++index) {
    if (index == shape.right_monomial) continue;
    add_factors(polynomial[index], polynomial[index].coefficient);
    left_degrees_.push_back(size_of(polynomial[index].words));
  }
  left_ = {0, factors, shape.front_letters, arrangements(3, 3), {}};
  right_ = {factors,
            size_of(factors_) - factors,
            shape.front_letters + 3,
            arrangements(shape.right_letters, shape.right_letters),
            {}};
  if (shape.right_monomial == model::none) {
    factors_.back() = {0, 0};
  } else {
    add_factors(polynomial[shape.right_monomial], -polynomial[shape.right_monomial].coefficient);
  }

  // Letters of no weight bring the right side up to three.
  weights_ = std::vector<Row>((right_.first_letter + 3) * factors_.size());
  for (int letter = 0; letter < shape.letters(); ++letter) {
    if (shape.symbols[letter] == model::none) continue;
    Row* row = &weights_[letter * factors_.size()];
    for (const auto [word, multiplier] : factors_) {
      const std::int64_t weight = multiplier * equation.weight(shape.symbols[letter], word);
      (row++)->lanes.fill(static_cast<std::uint16_t>(weight));
    }
  }
  const TailBlocks blocks(*this);
}

}  // namespace sendmore::kernels
