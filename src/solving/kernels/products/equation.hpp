#pragma once

#include <array>

#include "core/interval.hpp"
#include "solving/lower/polynomial.hpp"
#include "solving/lower/problem.hpp"

namespace sendmore::kernels {

// The product kernel works on many nodes at once. A row holds one number for each of them.
inline constexpr int product_batch = 256;
using BatchRow = std::array<std::int64_t, product_batch>;

// This does arithmetic modulo a number below 2^50, with no division. A floating-point quotient is
// nearly right, so taking away that many moduli leaves a small number of either sign, which
// wrapping arithmetic finds exactly.
class Modulus {
 public:
  explicit Modulus(std::int64_t value)
      : value_(value), reciprocal_(1 / static_cast<double>(value)) {}

  // The result is within twice the modulus of 0, if `a` is and `b` is below 2^50.
  [[nodiscard]] std::int64_t times(std::int64_t a, std::int64_t b) const {
    const auto quotient =
        static_cast<std::int64_t>(static_cast<double>(a) * static_cast<double>(b) * reciprocal_);
    return static_cast<std::int64_t>((static_cast<std::uint64_t>(a) * b) -
                                     (static_cast<std::uint64_t>(quotient) * value_));
  }
  // The result is within the modulus plus 2^11 of 0, if `a` is within 2^62.
  [[nodiscard]] std::int64_t reduce(std::int64_t a) const {
    return a - (static_cast<std::int64_t>(static_cast<double>(a) * reciprocal_) * value_);
  }
  // The nearest quotient must be within 2^12 of 0. The shift makes it positive, so the cast rounds.
  [[nodiscard]] int small_quotient(std::int64_t a) const {
    constexpr int shift = 1 << 12;
    constexpr double shift_and_round = shift + 0.5;
    return static_cast<int>((static_cast<double>(a) * reciprocal_) + shift_and_round) - shift;
  }
  [[nodiscard]] bool divides(std::int64_t a) const {
    const std::int64_t rest = reduce(a);
    return small_quotient(rest) * value_ == rest;
  }

 private:
  std::int64_t value_;
  double reciprocal_;
};

// The equation is a polynomial f in its words, which are numbered from 0. A word's value is its
// constant plus a weight times the digit of each open letter. Only the columns below `top_column()`
// count towards it, so it stays below 2^50.
class ProductEquation {
 public:
  static constexpr int most_words = 32;

  // `words` has the puzzle's word for each number that the polynomial uses.
  ProductEquation(const lower::Problem& problem, lower::Polynomial polynomial,
                  const std::vector<int>& words);

  [[nodiscard]] const lower::Polynomial& polynomial() const { return polynomial_; }
  [[nodiscard]] int words() const { return size_of(constants_); }
  [[nodiscard]] int factors() const { return factors_; }  // It counts those of all monomials.
  [[nodiscard]] int top_column() const { return size_of(powers_) - 1; }
  // The modulus is the base to the power of `columns`, up to `top_column()`.
  [[nodiscard]] Modulus modulus(int columns) const { return Modulus(powers_[columns]); }
  // Short words have their true values, with no column left out.
  [[nodiscard]] bool short_words() const { return short_words_; }
  // The largest monomial has about this many digits.
  [[nodiscard]] int length() const { return length_; }

  [[nodiscard]] std::span<const model::Cell> cells_of(int word) const { return cells_[word]; }
  [[nodiscard]] std::int64_t constant(int word) const { return constants_[word]; }
  [[nodiscard]] std::int64_t weight(int symbol, int word) const {
    return weights_[(symbol * words()) + word];
  }

  // Bit n stands for the n-th monomial.
  [[nodiscard]] std::uint64_t monomials_with(int symbol) const { return monomials_[symbol]; }

  // These take a row for each word, and work on the nodes from `first` up to `end`.

  // The results are within 2^61 of 0, and equal f modulo `modulus`.
  void evaluate(const BatchRow* values, int first, int end, Modulus modulus, BatchRow& out) const;
  // The result is 1 where f can still be 0 if each word gains something in its interval, and 0
  // elsewhere. The words must be short.
  void test_bounds(const BatchRow* values, int first, int end, std::span<const Interval> gains,
                   BatchRow& out) const;
  // These estimate one node's nanoseconds. A factor costs four times as much if it is reduced.
  [[nodiscard]] int work_of_evaluating() const {
    return 1 + (exact_ ? factors_ / 2 : 2 * factors_);
  }
  [[nodiscard]] int work_of_bounds() const { return 3 + factors_; }

  // This tests whether f is 0 modulo a large prime, with every column counted.
  [[nodiscard]] bool may_hold(AssignmentView digits) const;

 private:
  struct ModularWeight {
    int word = 0;
    int symbol = 0;
    std::int64_t weight = 0;
  };

  void weigh(const lower::Problem& problem, int word);

  lower::Polynomial polynomial_;
  std::vector<std::span<const model::Cell>> cells_;
  std::vector<std::int64_t> powers_;
  std::vector<std::int64_t> constants_;
  std::vector<std::int64_t> weights_;
  std::vector<std::uint64_t> monomials_;
  std::vector<std::int64_t> constants_mod_prime_;
  std::vector<ModularWeight> weights_mod_prime_;
  int factors_ = 0;
  int length_ = 0;
  bool short_words_ = true;
  bool exact_ = false;  // Every value of f is within 2^61 of 0, so nothing needs reducing.
};

}  // namespace sendmore::kernels
