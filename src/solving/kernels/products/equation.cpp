// The polynomial is evaluated on a batch of nodes. The loops over nodes are innermost, so reading
// the polynomial costs next to nothing, and no branch depends on a value.

#include "solving/kernels/products/equation.hpp"

#include <cmath>

#include "solving/lower/modular.hpp"

namespace sendmore::kernels {
namespace {

// (prime - 1) / 2 is prime too, so the powers of no base repeat within a word.
constexpr std::int64_t prime = 2'147'483'579;

}  // namespace

ProductEquation::ProductEquation(const lower::Problem& problem, lower::Polynomial polynomial,
                                 const std::vector<int>& words)
    : polynomial_(std::move(polynomial)),
      cells_(words.size()),
      powers_(lower::powers_of(problem.base())),
      constants_(words.size()),
      weights_(problem.domains.size() * words.size()),
      monomials_(problem.domains.size()),
      constants_mod_prime_(words.size()) {
  for (int word = 0; word < size_of(words); ++word) {
    cells_[word] = problem.puzzle->cells_of(words[word]);
    weigh(problem, word);
  }
  for (int index = 0; index < size_of(polynomial_); ++index) {
    const lower::Monomial& monomial = polynomial_[index];
    int length = 0;
    for (const int word : monomial.words) {
      length += size_of(cells_[word]);
      for (const model::Cell cell : cells_[word]) {
        if (cell.is_symbol()) monomials_[cell.symbol()] |= std::uint64_t{1} << index;
      }
    }
    length_ = std::max(length_, length);
    factors_ += size_of(monomial.words);
  }
  exact_ = short_words_ && size_of(polynomial_) * std::pow(problem.base(), length_) < 0x1p61;
}

void ProductEquation::weigh(const lower::Problem& problem, int word) {
  const auto cells = cells_[word];
  short_words_ = short_words_ && size_of(cells) <= top_column();
  const int first_entry = size_of(weights_mod_prime_);
  std::int64_t power_mod_prime = 1;
  for (int place = 0; place < size_of(cells); ++place) {
    const model::Cell cell = cells[cells.size() - 1 - place];
    const std::int64_t power = place < top_column() ? powers_[place] : 0;
    if (problem.is_open(cell)) {
      weights_[(cell.symbol() * words()) + word] += power;
      int at = first_entry;
      while (at < size_of(weights_mod_prime_) && weights_mod_prime_[at].symbol != cell.symbol())
        ++at;
      if (at == size_of(weights_mod_prime_)) weights_mod_prime_.push_back({word, cell.symbol(), 0});
      weights_mod_prime_[at].weight = (weights_mod_prime_[at].weight + power_mod_prime) % prime;
    } else {
      const int digit = cell.digit_in(problem.known);
      constants_[word] += power * digit;
      constants_mod_prime_[word] = (constants_mod_prime_[word] + power_mod_prime * digit) % prime;
    }
    power_mod_prime = power_mod_prime * problem.base() % prime;
  }
}

void ProductEquation::evaluate(const BatchRow* values, int first, int end, Modulus modulus,
                               BatchRow& out) const {
  std::fill(out.begin() + first, out.begin() + end, 0);
  BatchRow products;
  for (const lower::Monomial& monomial : polynomial_) {
    if (monomial.words.empty()) {
      for (int node = first; node < end; ++node) out[node] += monomial.coefficient;
      continue;
    }
    const BatchRow* so_far = &values[monomial.words[0]];
    if (!exact_ && monomial.words.size() > 1) {
      for (int node = first; node < end; ++node) products[node] = modulus.times(1, (*so_far)[node]);
      so_far = &products;
    }
    for (const int word : std::span(monomial.words).subspan(1)) {
      const BatchRow& factors = values[word];
      if (exact_) {
        for (int node = first; node < end; ++node) products[node] = (*so_far)[node] * factors[node];
      } else {
        for (int node = first; node < end; ++node)
          products[node] = modulus.times(products[node], factors[node]);
      }
      so_far = &products;
    }
    const std::int64_t flip = monomial.coefficient > 0 ? 0 : -1;
    for (int node = first; node < end; ++node) out[node] += ((*so_far)[node] ^ flip) - flip;
  }
}

// No word is negative, so a monomial is least where all its words are, and likewise greatest.
void ProductEquation::test_bounds(const BatchRow* values, int first, int end,
                                  std::span<const Interval> gains, BatchRow& out) const {
  constexpr double rounding = 1e-12;  // This relative margin covers the error of the products.
  using Reals = std::array<double, product_batch>;
  Reals least;
  Reals most;
  Reals low;
  Reals high;
  for (int node = first; node < end; ++node) least[node] = most[node] = 0;
  for (const lower::Monomial& monomial : polynomial_) {
    const auto sign = static_cast<double>(monomial.coefficient);
    for (int node = first; node < end; ++node) {
      low[node] = sign - rounding;
      high[node] = sign + rounding;
    }
    for (const int word : monomial.words) {
      const double to_low = sign > 0 ? gains[word].low : gains[word].high;
      const double to_high = sign > 0 ? gains[word].high : gains[word].low;
      for (int node = first; node < end; ++node) {
        // Under the bits of 2^52, a whole number below 2^52 reads as their sum. Unlike a cast from
        // 64 bits, this has a vector form on every processor.
        const double value =
            std::bit_cast<double>(values[word][node] | std::bit_cast<std::int64_t>(0x1p52)) -
            0x1p52;
        low[node] *= value + to_low;
        high[node] *= value + to_high;
      }
    }
    for (int node = first; node < end; ++node) {
      least[node] += low[node];
      most[node] += high[node];
    }
  }
  for (int node = first; node < end; ++node)
    out[node] = static_cast<int>(least[node] <= 0) & static_cast<int>(most[node] >= 0);
}

bool ProductEquation::may_hold(AssignmentView digits) const {
  std::array<std::int64_t, most_words> values;
  std::ranges::copy(constants_mod_prime_, values.begin());
  for (const ModularWeight& entry : weights_mod_prime_)
    values[entry.word] += entry.weight * digits[entry.symbol];
  std::int64_t sum = 0;
  for (const lower::Monomial& monomial : polynomial_) {
    std::int64_t product = monomial.coefficient;
    for (const int word : monomial.words) product = product * (values[word] % prime) % prime;
    sum += product;
  }
  return sum % prime == 0;
}

}  // namespace sendmore::kernels
