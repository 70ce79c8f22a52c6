#pragma once

#include <set>
#include <string>

#include "showing/programs/plan.hpp"

namespace sendmore::programs {

enum class Binding : std::uint8_t { sum, product, power, atom };

// A formula is an integer expression in the plan's language. Its range holds after the steps
// written so far.
struct Term {
  std::string text;
  lower::Interval range;
  Binding binding = Binding::atom;
  int depth = 0;
};

// Few languages have fractions, so all get integers: A / B = C becomes A = C * B, after a step that
// requires B not to be 0. The denominator is positive.
struct Fraction {
  Term above;
  Term below{"1", {1, 1}};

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
  Term let(const std::string& name, const Term& value, Step::Kind kind = Step::Kind::let);
  void require(const Condition& condition);

  Term number(int value);
  // The digits are in the puzzle's base.
  Term number(std::span<const Digit> digits);
  Term place_value(int place);
  Term add(const Term& a, const Term& b);
  Term multiply(const Term& a, const Term& b);
  Term floor(const Fraction& value);
  Term digit_at(const Term& value, int place);

  Fraction apply(model::Op op, const Fraction& a, const Fraction& b);
  Condition test(model::Test test, const Fraction& a, const Fraction& b);
  [[nodiscard]] Condition compare(model::Test test, const Term& a, const Term& b) const;
  [[nodiscard]] Condition differs(const Term& value, const std::vector<Term>& others) const;

 private:
  Term checked(Term term);
  Term write(std::string_view pattern, Binding binding, lower::Interval range, const Term& a,
             const Term& b = {});
  Term call(const std::string& helper, lower::Interval range, std::string_view pattern,
            const Term& a, const Term& b = {});

  Term negate(const Term& a);
  Term subtract(const Term& a, const Term& b);
  Term quotient(const Term& a, const Term& b);
  Term remainder(const Term& a, const Term& b);
  Term positive_part(const Term& a);
  Term power(const Term& base, const Term& exponent);
  Term floor_root(const Term& a, int degree);
  Term factorial(const Term& a);
  Term not_zero(Term a);
  Term integer(const Fraction& a);

  Fraction divide(const Fraction& a, const Fraction& b);
  Fraction root(const Fraction& a, int degree);
  Fraction power(Fraction base, const Fraction& exponent);

  [[nodiscard]] Condition both(const Condition& a, const Condition& b) const;
  [[nodiscard]] Condition predicate(const std::string& call) const;
  Condition divisible(const Term& a, const Term& b);
  Condition test_integers(model::Test test, const Term& a, const Term& b);

  Plan& plan_;
  const Language& language_;
  const Notation& notation_;
  std::set<std::string> names_;  // They are in lower case, as some languages ignore case.
};

}  // namespace sendmore::programs
