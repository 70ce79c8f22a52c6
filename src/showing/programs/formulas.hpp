#pragma once

#include <set>
#include <string>

#include "showing/programs/plan.hpp"

namespace sendmore::programs {

enum class Binding : std::uint8_t { sum, product, power, atom };

// The text is in the plan's language. The range holds after the steps
// written so far.
struct IntegerFormula {
  std::string text;
  lower::Interval range;
  Binding binding = Binding::atom;
  int depth = 0;
};

// Few languages have fractions, so all get integers: A / B = C becomes A = C * B, after a step that
// requires B not to be 0. The denominator is positive.
struct Fraction {
  IntegerFormula above;
  IntegerFormula below{"1", {1, 1}};

  [[nodiscard]] bool whole() const { return below.range == lower::Interval{1, 1}; }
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
  IntegerFormula let(const std::string& name, const IntegerFormula& value,
                     Step::Kind kind = Step::Kind::let);
  void require(const Condition& condition);

  IntegerFormula number(int value);
  // The digits are in the puzzle's base.
  IntegerFormula number(std::span<const Digit> digits);
  IntegerFormula place_value(int place);
  IntegerFormula add(const IntegerFormula& a, const IntegerFormula& b);
  IntegerFormula multiply(const IntegerFormula& a, const IntegerFormula& b);
  IntegerFormula floor(const Fraction& value);
  IntegerFormula digit_at(const IntegerFormula& value, int place);

  Fraction apply(model::Op op, const Fraction& a, const Fraction& b);
  Condition test(model::Test test, const Fraction& a, const Fraction& b);
  [[nodiscard]] Condition compare(model::Test test, const IntegerFormula& a,
                                  const IntegerFormula& b) const;
  [[nodiscard]] Condition differs(const IntegerFormula& value,
                                  const std::vector<IntegerFormula>& others) const;

 private:
  IntegerFormula checked(IntegerFormula formula);
  IntegerFormula write(std::string_view pattern, Binding binding, lower::Interval range,
                       const IntegerFormula& a, const IntegerFormula& b = {});
  IntegerFormula call(const std::string& helper, lower::Interval range, std::string_view pattern,
                      const IntegerFormula& a, const IntegerFormula& b = {});

  IntegerFormula negate(const IntegerFormula& a);
  IntegerFormula subtract(const IntegerFormula& a, const IntegerFormula& b);
  IntegerFormula quotient(const IntegerFormula& a, const IntegerFormula& b);
  IntegerFormula remainder(const IntegerFormula& a, const IntegerFormula& b);
  IntegerFormula positive_part(const IntegerFormula& a);
  IntegerFormula power(const IntegerFormula& base, const IntegerFormula& exponent);
  IntegerFormula floor_root(const IntegerFormula& a, int degree);
  IntegerFormula factorial(const IntegerFormula& a);
  IntegerFormula not_zero(IntegerFormula a);
  IntegerFormula integer(const Fraction& a);

  Fraction divide(const Fraction& a, const Fraction& b);
  Fraction root(const Fraction& a, int degree);
  Fraction power(Fraction base, const Fraction& exponent);

  [[nodiscard]] Condition both(const Condition& a, const Condition& b) const;
  [[nodiscard]] Condition predicate(const std::string& call) const;
  Condition divisible(const IntegerFormula& a, const IntegerFormula& b);
  Condition test_integers(model::Test test, const IntegerFormula& a, const IntegerFormula& b);

  Plan& plan_;
  const Language& language_;
  const Notation& notation_;
  std::set<std::string> names_;  // They are in lower case, as some languages ignore case.
};

}  // namespace sendmore::programs
