#pragma once

#include <set>
#include <string>

#include "showing/programs/plan.hpp"

namespace sendmore::programs {

enum class Binding : std::uint8_t { sum, product, power, atom };

// A formula has an integer value. Its range holds after the steps written so far.
struct Formula {
  std::string text;
  Interval range;
  Binding binding = Binding::atom;
  int depth = 0;
};

// Few languages have fractions, so all get integers: A / B = C becomes A = C * B, after a step that
// requires B not to be 0. The denominator is positive.
struct Fraction {
  Formula above;
  Formula below{"1", {1, 1}};

  [[nodiscard]] bool whole() const { return below.range == Interval{1, 1}; }
};

// This writes the puzzle's arithmetic in a language. Where an operation can be undefined, it first
// adds a step to the plan that rules that out.
class Formulas {
 public:
  explicit Formulas(Plan& plan);

  // The name is `wish`, or something like it if that is in use or reserved.
  std::string new_name(std::string wish);
  // It gives the next of stem1, stem2, …
  std::string numbered_name(const std::string& stem);
  Formula let(const std::string& name, const Formula& value, Step::Kind kind = Step::Kind::let);
  void require(const Condition& condition);

  Formula number(int value);
  // The digits are in the puzzle's base.
  Formula number(std::span<const Digit> digits);
  Formula place_value(int place);
  Formula add(const Formula& a, const Formula& b);
  Formula multiply(const Formula& a, const Formula& b);
  Formula floor(const Fraction& value);
  Formula digit_at(const Formula& value, int place);

  Fraction apply(model::Op op, const Fraction& a, const Fraction& b);
  // This joins two statements by "and", or else by "or". The brackets let them nest.
  [[nodiscard]] Condition join(const Condition& a, const Condition& b, bool needs_both) const;
  Condition test(model::Test test, const Fraction& a, const Fraction& b);
  [[nodiscard]] Condition compare(model::Test test, const Formula& a, const Formula& b) const;
  [[nodiscard]] Condition differs(const Formula& value, const std::vector<Formula>& others) const;

 private:
  Formula checked(Formula formula);
  Formula write(std::string_view pattern, Binding binding, Interval range, const Formula& a,
                const Formula& b = {});
  Formula call(const std::string& helper, Interval range, std::string_view pattern,
               const Formula& a, const Formula& b = {});

  Formula negate(const Formula& a);
  Formula subtract(const Formula& a, const Formula& b);
  Formula quotient(const Formula& a, const Formula& b);
  Formula remainder(const Formula& a, const Formula& b);
  Formula positive_part(const Formula& a);
  Formula power(const Formula& base, const Formula& exponent);
  Formula floor_root(const Formula& a, int degree);
  Formula factorial(const Formula& a);
  Formula size(const Formula& a);
  Formula larger(const Formula& a, const Formula& b);
  Formula on_digits(model::Op op, const Formula& a);
  Condition is_square(const Formula& a);
  Formula not_zero(Formula a);
  Formula integer(const Fraction& a);

  Fraction divide(const Fraction& a, const Fraction& b);
  Fraction root(const Fraction& a, int degree);
  Fraction power(Fraction base, const Fraction& exponent);

  [[nodiscard]] Condition both(const Condition& a, const Condition& b) const;
  [[nodiscard]] Condition predicate(const std::string& call) const;
  Condition divisible(const Formula& a, const Formula& b);
  Condition test_integers(model::Test test, const Formula& a, const Formula& b);

  Plan& plan_;
  const Language& language_;
  const Notation& notation_;
  std::set<std::string> names_;  // They are in lower case, as some languages ignore case.
};

}  // namespace sendmore::programs
