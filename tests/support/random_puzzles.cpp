#include "random_puzzles.hpp"

#include <numeric>

#include "core/big_int.hpp"
#include "core/integers.hpp"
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

// Takes its blanks from a shared allowance.
std::string random_operand(const Cipher& cipher, int& blanks) {
  if (one_in(6)) return pick_from({"0", "1", "'2'", "'3'", "10", "100", "0.5", "'12'"});
  if (one_in(25)) {
    const std::string repeat = cipher.random_word(pick(1, 2));
    return "0." + repeat + repeat + repeat + "...";
  }
  std::string word = cipher.random_word(one_in(15) ? pick(9, 25) : pick(1, 3));
  if (blanks == 0 || !one_in(3)) return word;
  --blanks;
  return pick_from({"?", word + "?", "?" + word});
}

std::string random_statement(const Cipher& cipher, int& blanks, int depth);

std::string random_expression(const Cipher& cipher, int depth, int& blanks) {
  if (depth == 0 || one_in(4)) return random_operand(cipher, blanks);
  const std::string left = random_expression(cipher, depth - 1, blanks);
  // Exponents and factorials get small operands, so that no case passes the size limit.
  const std::string small = cipher.random_word(1);
  switch (pick(0, 11)) {
    case 0:
      return "(" + left + ")^" +
             pick_from({"'2'", "'3'", "0", "0.5", "-1", "(1/'3')", small, "(1/" + small + ")"});
    case 1:
      return pick_from({"√(" + left + ")", "∛(" + left + ")", "(-(" + left + "))",
                        "(" + left + " + " + small + "!)"});
    case 2:
      return pick_from({"gcd(", "lcm(", "min(", "max("}) + left + ", " +
             random_expression(cipher, depth - 1, blanks) + ")";
    case 3: return pick_from({"abs(", "digitsum(", "reverse(", "length("}) + left + ")";
    case 4:
      return "count(" + random_statement(cipher, blanks, depth - 1) + ", " + left + " is odd)";
    default: break;
  }
  const std::string sign = pick_from({" + ", " - ", " * ", " * ", " * ", " / ", " // ", " % "});
  return "(" + left + sign + random_expression(cipher, depth - 1, blanks) + ")";
}

std::string random_logic(const Cipher& cipher, int& blanks, int depth) {
  const std::string first = "(" + random_statement(cipher, blanks, depth) + ")";
  if (one_in(4)) return "not " + first;
  const std::string second = "(" + random_statement(cipher, blanks, depth) + ")";
  return one_in(3) ? "if " + first + " then " + second
                   : first + pick_from({" or ", " or ", " and "}) + second;
}

std::string random_statement(const Cipher& cipher, int& blanks, int depth) {
  if (depth > 0 && one_in(5)) return random_logic(cipher, blanks, depth - 1);
  const std::string left = random_expression(cipher, pick(0, depth), blanks);
  if (one_in(8)) {
    const std::string other = random_operand(cipher, blanks);
    const std::string word = cipher.random_word(pick(1, 2));
    return pick_from({left + " in {" + other + ", " + word + "}",
                      left + " not in " + word + " .. " + other, left + " in '2' .. " + word,
                      "distinct(" + left + ", " + other + ", " + word + ")",
                      "pandigital(" + left + ", " + word + ")"});
  }
  if (one_in(5)) {
    return left + pick_from({" is ", " is ", " is not "}) +
           pick_from({"prime", "square", "cube", "odd", "even", "triangular", "fibonacci",
                      "palindrome", "divisible by '3'", "divisible by 10",
                      "divisible by " + cipher.random_word(1)});
  }
  // True wherever it is defined, so that any pruning at all is wrong.
  if (one_in(4) && left.find('?') == std::string::npos) return left + " * 10 = 10 * " + left;
  const std::string sign = one_in(3) ? pick_from({" != ", " < ", " <= ", " > ", " >= "}) : " = ";
  return left + sign + random_expression(cipher, pick(0, std::min(depth, 2)), blanks);
}

}  // namespace

Typed random_arithmetic(const Rules& rules, int letters, int blanks) {
  const Cipher cipher(rules, letters);
  Typed typed{random_statement(cipher, blanks, 3), rules};
  while (one_in(4)) typed.text += "; " + random_statement(cipher, blanks, 3);
  return typed;
}

Typed random_products(const Rules& rules, int letters) {
  const Cipher cipher(rules, letters);
  const int longest = one_in(10) ? 30 : 4;
  std::string text;
  BigInt product = 1;
  for (int factors = pick(2, 3); factors > 0; --factors) {
    const std::vector<Digit> digits = cipher.random_digits(pick(1, longest));
    text += cipher.write(digits) + (factors > 1 ? " * " : " = ");
    product *= from_digits(digits, rules.base);
  }
  // The other side is a quotient, a product with a remainder, or one word.
  const std::vector<Digit> other = cipher.random_digits(pick(1, 2));
  const BigInt value = from_digits(other, rules.base);
  const auto write = [&](const BigInt& number) {
    return cipher.write(to_digits(number, rules.base));
  };
  if (value == 0 || one_in(3)) return {text + write(product), rules};
  if (one_in(3)) return {text + write(product * value) + " / " + cipher.write(other), rules};
  return {
      text + write(product / value) + " * " + cipher.write(other) + " + " + write(product % value),
      rules};
}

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
