#include "solving/kernels/products/sample.hpp"

namespace sendmore::kernels {

// Each assignment is a shuffle of the digits. A letter that draws one outside its domain draws
// again, but not for ever: a few such digits change the chances little.
ProductSample::ProductSample(const lower::Problem& problem, const ProductEquation& equation)
    : problem_(problem),
      equation_(equation),
      digits_(problem.domains.size()),
      values_(new BatchRow[equation.words()]) {
  constexpr int most_draws = 4;
  std::array<Digit, max_base> deck{};
  int cards = 0;
  for (const int digit : problem.open_digits()) deck[cards++] = static_cast<Digit>(digit);
  std::uint64_t random = 1;
  for (int i = 0; i < size; ++i) {
    int left = 0;
    for (const int symbol : problem.open) {
      if (left == 0) left = cards;
      std::uint64_t drawn = 0;
      for (int draw = 0; draw < most_draws; ++draw) {
        // This is Knuth's linear congruential generator, whose high bits are the good ones.
        random = (random * 6364136223846793005U) + 1442695040888963407U;
        drawn = (random >> 32) * left >> 32;
        if (problem.domains[symbol].has(deck[drawn])) break;
      }
      digits_[symbol][i] = deck[drawn];
      std::swap(deck[drawn], deck[--left]);
    }
  }
  clear();
  for (const int symbol : problem.open) place(symbol);
  rate_columns();
}

// A sample cannot measure a small chance. There a column is guessed to be right 1.1 times in
// `base`, or 1.5 if all monomials are products, which tend to share a factor with the base.
void ProductSample::rate_columns() {
  constexpr int enough_to_measure = 4;
  const bool all_products = std::ranges::all_of(
      equation_.polynomial(),
      [](const lower::Monomial& monomial) { return monomial.words.size() > 1; });
  const double usual = (all_products ? 1.5 : 1.1) / problem_.base();
  column_chances_.assign(equation_.top_column() + 1, 1);
  int right = size;
  double guess = 1;
  for (int columns = 1; columns <= equation_.top_column(); ++columns) {
    if (right > 0) {
      const Modulus modulus = equation_.modulus(columns);
      BatchRow results;
      equation_.evaluate(values_.get(), 0, size, modulus, results);
      right = 0;
      for (int i = 0; i < size; ++i) right += static_cast<int>(modulus.divides(results[i]));
    }
    if (columns <= equation_.length()) guess *= usual;
    // A few count only where luck cannot account for them, as at odds under 1 in 10,000.
    if (right >= enough_to_measure || guess < 1e-4)
      guess = std::max(guess, static_cast<double>(right) / size);
    column_chances_[columns] = guess;
  }
}

void ProductSample::clear() {
  for (int word = 0; word < equation_.words(); ++word) {
    std::fill_n(values_[word].begin(), size, equation_.constant(word));
    unplaced_[word] = {0, 0};
  }
  for (const int symbol : problem_.open) add_to_unplaced(symbol, 1);
}

void ProductSample::place(int symbol) {
  add_to_unplaced(symbol, -1);
  const std::array<Digit, size>& digits = digits_[symbol];
  for (int word = 0; word < equation_.words(); ++word) {
    const std::int64_t weight = equation_.weight(symbol, word);
    if (weight == 0) continue;
    BatchRow& values = values_[word];
    for (int i = 0; i < size; ++i) values[i] += weight * digits[i];
  }
}

// These sums are whole numbers below 2^50, so they are exact.
void ProductSample::add_to_unplaced(int symbol, int sign) {
  const DigitSet domain = problem_.domains[symbol];
  for (int word = 0; word < equation_.words(); ++word) {
    const std::int64_t weight = sign * equation_.weight(symbol, word);
    unplaced_[word].low += static_cast<double>(weight * domain.lowest());
    unplaced_[word].high += static_cast<double>(weight * domain.highest());
  }
}

int ProductSample::within_bounds() const {
  BatchRow results;
  equation_.test_bounds(values_.get(), 0, size, unplaced(), results);
  std::int64_t count = 0;
  for (int i = 0; i < size; ++i) count += results[i];
  return static_cast<int>(count);
}

}  // namespace sendmore::kernels
