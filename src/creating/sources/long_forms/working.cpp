#include "creating/sources/long_forms/working.hpp"

#include <algorithm>
#include <cmath>

#include "core/integers.hpp"

namespace sendmore::creating {
namespace {

// A 0 in a multiplier or quotient has no row, and one line cannot show which digit was passed over.
// Ones alone only copy the other operand, but base 2 has nothing else.
bool gives_real_rows(std::uint64_t number, std::uint64_t base) {
  if (number < base) return false;
  bool only_ones = true;
  for (; number > 0; number /= base) {
    if (number % base == 0) return false;
    only_ones &= number % base == 1;
  }
  return !only_ones || base == 2;
}

// A last digit 0 would end every row in 0.
bool is_worth_multiplying(std::uint64_t number, std::uint64_t base) {
  return number > 1 && number % base != 0;
}

// 372 in base 10 gives 3, 37 and 372.
std::vector<std::uint64_t> leading_parts(std::uint64_t number, std::uint64_t base) {
  std::vector<std::uint64_t> parts;
  for (; number > 0; number /= base) parts.push_back(number);
  std::ranges::reverse(parts);
  return parts;
}

std::uint64_t whole_square_root(std::uint64_t number) {
  auto root = static_cast<std::uint64_t>(std::sqrt(static_cast<double>(number)));
  while (root * root > number) --root;
  while ((root + 1) * (root + 1) <= number) ++root;
  return root;
}

}  // namespace

std::optional<Working> Working::of_product(int base, std::uint64_t multiplicand,
                                           std::uint64_t multiplier) {
  if (!is_worth_multiplying(multiplicand, base) || !gives_real_rows(multiplier, base))
    return std::nullopt;
  Working working(model::Form::multiplication, base);
  working.add_row(multiplicand);
  working.add_row(multiplier);
  for (std::uint64_t rest = multiplier; rest > 0; rest /= base)
    working.add_row(multiplicand * (rest % base));
  working.add_row(multiplicand * multiplier);
  return working;
}

std::optional<Working> Working::of_division(int base, std::uint64_t dividend, std::uint64_t divisor,
                                            Ending ending) {
  if (!is_worth_multiplying(divisor, base) || !gives_real_rows(dividend / divisor, base))
    return std::nullopt;
  Working working(model::Form::division, base);
  working.add_row(dividend);
  working.add_row(divisor);
  working.add_row(dividend / divisor);
  std::vector<std::uint64_t> subtrahends;
  for (const std::uint64_t so_far : leading_parts(dividend / divisor, base))
    subtrahends.push_back(divisor * (so_far % base));
  if (!working.add_subtractions(dividend, subtrahends, base, ending)) return std::nullopt;
  return working;
}

std::optional<Working> Working::of_root(int base, std::uint64_t radicand, Ending ending) {
  const std::uint64_t root = whole_square_root(radicand);
  if (root / base == 0 || root % base == 0) return std::nullopt;
  Working working(model::Form::root, base);
  working.add_row(radicand);
  working.add_row(root);
  std::vector<std::uint64_t> subtrahends;
  for (const std::uint64_t so_far : leading_parts(root, base)) {
    const std::uint64_t digit = so_far % base;
    subtrahends.push_back(((2 * so_far) - digit) * digit);
  }
  if (!working.add_subtractions(radicand, subtrahends, base * base, ending)) return std::nullopt;
  return working;
}

void Working::add_row(std::uint64_t number) {
  const int start = size_of(digits_);
  do {
    digits_.push_back(static_cast<Digit>(number % base_));
    number /= base_;
  } while (number > 0);
  std::reverse(digits_.begin() + start, digits_.end());
  row_lengths_.push_back(size_of(digits_) - start);
}

// Each subtrahend stands one `group` further right. It returns false if a step before the last
// leaves nothing, which would cut the puzzle in two.
bool Working::add_subtractions(std::uint64_t from, std::span<const std::uint64_t> subtrahends,
                               std::uint64_t group, Ending ending) {
  std::uint64_t place_value = 1;
  for (std::size_t step = 1; step < subtrahends.size(); ++step) place_value *= group;
  for (const std::uint64_t subtrahend : subtrahends) {
    add_row(subtrahend);
    from -= subtrahend * place_value;
    if (place_value == 1) break;
    if (from < place_value) return false;
    place_value /= group;
    add_row(from / place_value);
  }
  if (from != 0 || ending == Ending::remainder_row) add_row(from);
  return true;
}

DigitSet Working::digits_used() const {
  DigitSet used;
  for (const Digit digit : digits_) used |= DigitSet::of(digit);
  return used;
}

std::string_view Working::sign_before(int row) const {
  if (row == 0) return "";
  if (form_ == model::Form::multiplication) {
    if (row == 1) return " * ";
    return row == 2 || row == size_of(row_lengths_) - 1 ? " = " : " + ";
  }
  if (form_ == model::Form::division) {
    if (row == 1) return " / ";
    return row % 2 == 0 ? " = " : "; - ";
  }
  if (row == 1) return " gives root ";
  return row % 2 == 0 ? "; - " : " = ";
}

std::string Working::line(std::span<const std::string_view> marks) const {
  std::string text;
  std::size_t next = 0;
  for (int row = 0; row < size_of(row_lengths_); ++row) {
    text += sign_before(row);
    // Groups of two say that it is a square root and not a cube root.
    const bool grouped = form_ == model::Form::root && row == 0;
    for (int place = row_lengths_[row] - 1; place >= 0; --place) {
      text += marks[next++];
      if (grouped && place > 0 && place % 2 == 0) text += '\'';
    }
  }
  return text;
}

}  // namespace sendmore::creating
