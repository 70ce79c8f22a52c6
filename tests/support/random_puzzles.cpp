#include "random_puzzles.hpp"

#include <numeric>

#include "base/big_int.hpp"
#include "base/integers.hpp"
#include "property.hpp"

namespace sendmore::testing {
namespace {

// No X, which can be a times sign.
constexpr std::string_view alphabet = "ABCDEFGHIJKLMNOPQRSTUVWYZΓΔΘΛΞΠΣΦΨΩЖ";

std::string letter(int index) {
  constexpr int latin = 25;
  return std::string(index < latin ? alphabet.substr(index, 1)
                                   : alphabet.substr(latin + (2 * (index - latin)), 2));
}

std::string random_sum(const Cipher& cipher, int base) {
  const int longest = one_in(5) ? pick(12, 70) : pick(1, 5);
  std::string text;
  BigInt total = 0;
  for (int terms = one_in(8) ? pick(5, 45) : pick(1, 4); terms > 0; --terms) {
    const std::vector<Digit> digits = cipher.random_digits(pick(1, longest));
    std::string term = cipher.write(digits);
    BigInt value = from_digits(digits, base);
    if (one_in(12)) {
      const int factor = one_in(3) ? pick(1000, 2'000'000'000) : pick(0, 13);
      term += " * '" + std::to_string(factor) + "'";
      value *= factor;
    } else if (one_in(12)) {
      const std::string cancelled = cipher.random_word(pick(1, longest));
      term = "(" + cancelled + " - (" + cancelled + " - " + term + "))";
    }
    const bool minus = one_in(5);
    text += (minus ? " - " : " + ") + term;
    total += minus ? -value : value;
  }
  if (one_in(8)) return text + " = " + cipher.random_word(pick(1, longest));
  if (one_in(12)) return text + " = " + (total < 0 ? "-'" : "'") + abs(total).str() + "'";
  return text + " = " + (total < 0 ? "-" : "") + cipher.write(to_digits(abs(total), base));
}

}  // namespace

std::string describe(const Typed& typed) {
  const Rules& rules = typed.rules;
  std::string text = "\"" + typed.text + "\" --base " + std::to_string(rules.base);
  if (rules.repeat_digits) text += " --repeat-digits";
  if (rules.leading_zeros) text += " --leading-zeros";
  if (!rules.lone_zero) text += " --no-lone-zero";
  if (rules.blanks_differ) text += " --blanks-differ";
  if (rules.plain) text += " --plain";
  if (!rules.digits.empty()) text += " --digits ";
  for (const int digit : rules.digits) text += std::to_string(digit) + ",";
  return text;
}

Rules random_rules(int base) {
  Rules rules{.base = base,
              .repeat_digits = one_in(5),
              .leading_zeros = one_in(3),
              .lone_zero = !one_in(4)};
  rules.plain = true;
  if (one_in(6)) {
    for (int digit = 0; digit < base; ++digit) {
      if (!one_in(5)) rules.digits.push_back(digit);
    }
  }
  return rules;
}

Cipher::Cipher(const Rules& rules, int letters) {
  std::vector<Digit> pool(rules.base);
  std::iota(pool.begin(), pool.end(), 0);
  if (!rules.digits.empty()) pool.assign(rules.digits.begin(), rules.digits.end());
  for (int i = 0; i < letters; ++i) {
    const int index = pick(0, size_of(pool) - 1);
    digit_of_.push_back(pool[index]);
    if (!rules.repeat_digits && pool.size() > 1) pool.erase(pool.begin() + index);
  }
}

std::vector<Digit> Cipher::random_digits(int length) const {
  std::vector<Digit> digits(length);
  for (Digit& digit : digits) digit = digit_of_[pick(0, size_of(digit_of_) - 1)];
  if (digits[0] == 0 && !one_in(10)) digits[0] = std::ranges::max(digit_of_);
  return digits;
}

std::string Cipher::write(std::span<const Digit> digits) const {
  std::string word;
  for (const Digit digit : digits) {
    std::vector<int> letters;
    for (int i = 0; i < size_of(digit_of_); ++i) {
      if (digit_of_[i] == digit) letters.push_back(i);
    }
    if (letters.empty()) {
      word += digit < 10 ? std::string(1, digit_character(digit)) : letter(0);
    } else {
      word += letter(letters[letters.size() == 1 ? 0 : pick(0, size_of(letters) - 1)]);
    }
  }
  return word;
}

Typed random_sums(const Rules& rules, int letters) {
  const Cipher cipher(rules, letters);
  Typed typed{random_sum(cipher, rules.base), rules};
  if (one_in(6)) typed.text += "; " + random_sum(cipher, rules.base);
  if (one_in(6)) {
    const std::vector<Digit> given = cipher.random_digits(1);
    typed.text += "; " + cipher.write(given) + " = '" + std::to_string(given[0]) + "'";
  }
  return typed;
}

int affordable_letters(const Rules& rules) {
  constexpr int most_assignments = 7000;
  int letters = 0;
  for (int assignments = rules.base; assignments <= most_assignments && assignments > 0;) {
    ++letters;
    assignments *= rules.repeat_digits ? rules.base : rules.base - letters;
  }
  return letters;
}

}  // namespace sendmore::testing
