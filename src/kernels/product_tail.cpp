#include "kernels/product_tail.hpp"

#include <cstring>

#include "kernels/lanes.hpp"

namespace sendmore::kernels {

// All nodes take their n-th free digit for a letter at the same time. Placing a letter makes new
// rows only for the words that hold it; the other words keep the rows they had.
struct TailWalk {
  using Row = ProductTail::Row;

  ProductTail& tail;
  const ProductTail::Hit& hit;
  std::vector<const Row*> rows;  // By the number of letters placed, then by word.
  std::array<int, ProductTail::most_letters> ranks{};

  template <class Lanes>
  [[gnu::always_inline]] void place(int letter) {
    constexpr int width = sizeof(Lanes) / sizeof(std::uint16_t);
    const int words = tail.plan_.words;
    const Row& digits = tail.digits_[ranks[letter]];
    for (const auto [word, weight] : tail.plan_.letters[letter]) {
      const Row& from = *rows[(letter * words) + word];
      Row& to = tail.values_[((letter + 1) * words) + word];
      for (int at = 0; at < ProductTail::capacity; at += width) {
        Lanes value;
        Lanes digit;
        std::memcpy(&value, &from.lanes[at], sizeof value);
        std::memcpy(&digit, &digits.lanes[at], sizeof digit);
        value += digit * weight;
        std::memcpy(&to.lanes[at], &value, sizeof value);
      }
    }
  }

  // Works on four vectors at a time, which stay in registers through the whole polynomial.
  template <class Lanes>
  [[gnu::always_inline]] void evaluate(const Row* const* words) {
    constexpr int width = sizeof(Lanes) / sizeof(std::uint16_t);
    constexpr int group = 4;
    for (int at = 0; at < tail.size_; at += group * width) {
      // NOLINTBEGIN(*-avoid-c-arrays): std::array would drop the vector type's alignment
      Lanes sums[group]{};
      for (const lower::Monomial& monomial : *tail.plan_.polynomial) {
        constexpr Lanes one = Lanes{} + 1;
        Lanes products[group]{one, one, one, one};
        for (const int word : monomial.words) {
          for (int i = 0; i < group; ++i) {
            Lanes factor;
            std::memcpy(&factor, &words[word]->lanes[at + (i * width)], sizeof factor);
            products[i] *= factor;
          }
        }
        if (monomial.coefficient > 0) {
          for (int i = 0; i < group; ++i) sums[i] += products[i];
        } else {
          for (int i = 0; i < group; ++i) sums[i] -= products[i];
        }
      }
      // NOLINTEND(*-avoid-c-arrays)
      const auto zero = (sums[0] == 0) | (sums[1] == 0) | (sums[2] == 0) | (sums[3] == 0);
      std::array<std::uint64_t, sizeof(Lanes) / sizeof(std::uint64_t)> parts;
      std::memcpy(parts.data(), &zero, sizeof zero);
      std::uint64_t any = 0;
      for (const std::uint64_t part : parts) any |= part;
      if (any == 0) continue;
      std::array<std::uint16_t, group * width> results;
      for (int i = 0; i < group; ++i) {
        const Lanes sum = sums[i];
        std::memcpy(&results[i * width], &sum, sizeof sum);
      }
      report(at, results);
    }
  }

  void report(int first, std::span<const std::uint16_t> results) const {
    std::array<Digit, ProductTail::most_letters> digits{};
    const int letters = size_of(tail.plan_.letters);
    for (int node = first; node < std::min(tail.size_, first + size_of(results)); ++node) {
      if (results[node - first] != 0) continue;
      for (int letter = 0; letter < letters; ++letter) {
        digits[letter] = static_cast<Digit>(tail.digits_[ranks[letter]].lanes[node]);
      }
      hit(node, std::span(digits).first(letters));
    }
  }

  // A loop with its own stack, so that it can be inlined into the function that may use AVX2.
  template <class Lanes>
  [[gnu::always_inline]] void walk() {
    const int last = size_of(tail.plan_.letters) - 1;
    const DigitSet all = DigitSet::below(tail.plan_.free_digits);
    std::array<DigitSet, ProductTail::most_letters> untried{all};
    std::array<DigitSet, ProductTail::most_letters> unused{all};
    for (int letter = 0; letter >= 0;) {
      if (untried[letter].empty()) {
        --letter;
        continue;
      }
      ranks[letter] = untried[letter].lowest();
      untried[letter] -= DigitSet::of(ranks[letter]);
      place<Lanes>(letter);
      if (letter == last) {
        evaluate<Lanes>(&rows[(last + 1) * tail.plan_.words]);
      } else {
        unused[letter + 1] = unused[letter] - DigitSet::of(ranks[letter]);
        ++letter;
        untried[letter] = unused[letter];
      }
    }
  }

  void walk_portable() { walk<NarrowLanes>(); }
  SENDMORE_AVX2 void walk_avx2() { walk<WideLanes>(); }
};

ProductTail::ProductTail(const Plan& plan)
    : plan_(plan), digits_(plan.free_digits), values_((plan.letters.size() + 1) * plan.words) {}

void ProductTail::add(std::span<const std::int64_t> values, DigitSet free) {
  for (int word = 0; word < plan_.words; ++word)
    values_[word].lanes[size_] = static_cast<std::uint16_t>(values[word]);
  auto row = digits_.begin();
  for (const int digit : free) (row++)->lanes[size_] = static_cast<std::uint16_t>(digit);
  ++size_;
}

void ProductTail::run(const Hit& hit) {
  if (size_ == 0) return;
  TailWalk walk{*this, hit, std::vector<const Row*>(values_.size())};
  for (int word = 0; word < plan_.words; ++word) walk.rows[word] = &values_[word];
  for (int letter = 0; letter < size_of(plan_.letters); ++letter) {
    const int next = (letter + 1) * plan_.words;
    std::copy_n(&walk.rows[next - plan_.words], plan_.words, &walk.rows[next]);
    for (const Share& share : plan_.letters[letter])
      walk.rows[next + share.word] = &values_[next + share.word];
  }
  if (!plan_.portable && has_avx2()) {
    walk.walk_avx2();
  } else {
    walk.walk_portable();
  }
  size_ = 0;
}

}  // namespace sendmore::kernels
