#pragma once

#include <string>

#include "core/digit_set.hpp"
#include "sendmore/rules.hpp"

// Generators for use inside a property.
namespace sendmore::testing {

struct Typed {
  std::string text;
  Rules rules;
};

// The text and every rule, for the report of a failure.
std::string describe(const Typed& typed);

// Random rule switches for a base.
Rules random_rules(int base);

// Writes numbers in letters under a hidden assignment, so that a puzzle can be given a solution.
class Cipher {
 public:
  Cipher(const Rules& rules, int letters);

  // Random digits, all of which have letters; not 0 at the front if that can be helped.
  [[nodiscard]] std::vector<Digit> random_digits(int length) const;
  // A digit with no letter is written out if it is below 10, and gets a wrong letter otherwise.
  [[nodiscard]] std::string write(std::span<const Digit> digits) const;
  [[nodiscard]] std::string random_word(int length) const { return write(random_digits(length)); }

 private:
  std::vector<Digit> digit_of_;  // By letter.
};

// One or more sums with signs, brackets, multiples and constants. Most have a solution.
Typed random_sums(const Rules& rules, int letters);

// Statements of any operators, conditions and blanks. Many have a solution.
Typed random_arithmetic(const Rules& rules, int letters, int blanks);

// An equation between two products, as the product kernel likes them.
Typed random_products(const Rules& rules, int letters);

// As many letters as the plain evaluator can try in a few milliseconds.
int affordable_letters(const Rules& rules);

}  // namespace sendmore::testing
