#include "solving/lower/weights.hpp"

#include <cmath>
#include <numeric>

namespace sendmore::lower {
namespace {

constexpr double room = 0x1p61;  // Two such numbers still add up within 64 bits.

bool fits(const Problem& problem) {
  int longest = 0;
  std::int64_t factors = 0;
  for (const ScaledWord& term : problem.sums[0]) {
    longest = std::max(longest, problem.puzzle->words[term.word].length);
    factors += std::abs(term.factor);
  }
  auto bound = static_cast<double>(factors);
  for (int place = 0; place <= longest && bound < room; ++place) bound *= problem.base();
  return bound < room;
}

// This takes in columns from the top while the weights have room, and returns the lowest taken.
int take_leading_columns(const Problem& problem, const ColumnSystem& system, Weights& weights) {
  const double base = system.base;
  for (int column = size_of(system.columns); column > 0; --column) {
    double size = std::abs(static_cast<double>(weights.target));
    for (const int symbol : problem.open) {
      size += std::abs(static_cast<double>(weights.of_symbol[symbol])) * base;
    }
    if (size * base > room / 2) return column;
    for (const int symbol : problem.open) weights.of_symbol[symbol] *= system.base;
    weights.target = (weights.target * system.base) - system.columns[column - 1].constant;
    for (const Entry& entry : system.entries_of(column - 1)) {
      weights.of_symbol[entry.symbol] += entry.coefficient;
    }
  }
  return 0;
}

}  // namespace

Weights make_weights(const Problem& problem) {
  const std::vector<std::uint64_t>& wrapped = problem.wrapped_weights;
  Weights weights;
  if (fits(problem)) {
    weights.of_symbol.assign(wrapped.begin(), wrapped.end() - 1);
    weights.target = -static_cast<std::int64_t>(wrapped.back());
    return weights;
  }
  auto system = std::make_unique<ColumnSystem>(make_columns(problem));
  weights.of_symbol.resize(wrapped.size() - 1);
  const int lowest = take_leading_columns(problem, *system, weights);
  if (lowest == 0) return weights;

  constexpr std::int64_t low_bits = 0xFFFF;
  const auto with_residue = [](std::int64_t leading, std::uint64_t residue) {
    return (leading & ~low_bits) | (static_cast<std::int64_t>(residue) & low_bits);
  };
  for (const int symbol : problem.open) {
    weights.of_symbol[symbol] = with_residue(weights.of_symbol[symbol], wrapped[symbol]);
  }
  weights.target = with_residue(weights.target, -wrapped.back());
  const Range carry = system->carries[lowest];
  weights.slack = std::max(std::abs(carry.low), std::abs(carry.high)) +
                  (low_bits * ((std::ssize(problem.open) * problem.base()) + 1));
  weights.columns = std::move(system);
  return weights;
}

// Modulo base² - 1 a weight depends only on which of its columns are odd and even. If the letters
// use up all the digits, and their weights are alike modulo some divisor of that, the left side is
// that one weight times the total of the digits, whichever way they are placed. If some digits go
// unused, the weights must be alike in being 0.
std::string cast_out(const Problem& problem) {
  const std::int64_t base = problem.base();
  const DigitSet digits = problem.open_digits();
  const bool all_used = problem.all_open_distinct() && digits.size() == size_of(problem.open);
  if (problem.sums.size() != 1 || problem.open.empty()) return {};

  std::int64_t modulus = (base * base) - 1;
  const ColumnSystem system = make_columns(problem);
  std::vector<std::int64_t> weights(problem.domains.size());
  std::int64_t constant = 0;
  for (int column = 0; column < size_of(system.columns); ++column) {
    const std::int64_t place = column % 2 == 0 ? 1 : base;
    constant += system.columns[column].constant % modulus * place;
    for (const Entry& entry : system.entries_of(column)) {
      weights[entry.symbol] += entry.coefficient % modulus * place;
    }
  }
  const std::int64_t shared = all_used ? weights[problem.open[0]] : 0;
  for (const int symbol : problem.open) modulus = std::gcd(modulus, weights[symbol] - shared);
  for (const int digit : digits) constant += shared * digit;
  if (constant % modulus == 0) return {};
  return "however the digits are placed, the two sides leave different remainders when divided "
         "by " +
         std::to_string(modulus);
}

}  // namespace sendmore::lower
