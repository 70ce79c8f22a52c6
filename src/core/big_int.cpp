#include "core/big_int.hpp"

#include <algorithm>

#include "core/numerals.hpp"

namespace sendmore::inline core {
namespace {

// 36^12 is the largest power of the largest base that fits in 64 bits.
constexpr int digits_per_limb = 12;

}  // namespace

// Halving keeps a word of a million digits from taking quadratic time.
BigInt from_digits(std::span<const Digit> digits, int base) {
  if (digits.size() <= digits_per_limb) {
    std::uint64_t value = 0;
    for (const Digit digit : digits) value = (value * base) + digit;
    return value;
  }
  const std::size_t low = digits.size() / 2;
  return from_digits(digits.first(digits.size() - low), base) *
             pow(BigInt(base), static_cast<unsigned>(low)) +
         from_digits(digits.last(low), base);
}

std::vector<Digit> to_digits(BigInt value, int base) {
  const BigInt limb = pow(BigInt(base), digits_per_limb);
  std::vector<Digit> digits;
  do {
    BigInt quotient;
    BigInt remainder;
    divide_qr(value, limb, quotient, remainder);
    value = std::move(quotient);
    auto part = remainder.convert_to<std::uint64_t>();
    for (int i = 0; i < digits_per_limb; ++i, part /= base) {
      digits.push_back(static_cast<Digit>(part % base));
    }
  } while (value != 0);
  while (digits.size() > 1 && digits.back() == 0) digits.pop_back();
  std::ranges::reverse(digits);
  return digits;
}

std::vector<Digit> rebase(std::span<const Digit> digits, int from, int to) {
  return to_digits(from_digits(digits, from), to);
}

Count plus(const Count& a, const Count& b) {
  const auto small_a = a.to_uint64();
  const auto small_b = b.to_uint64();
  if (small_a && small_b && *small_a <= UINT64_MAX - *small_b) return *small_a + *small_b;
  return CountArithmetic::narrow(CountArithmetic::widen(a) + CountArithmetic::widen(b));
}

}  // namespace sendmore::inline core

namespace sendmore {

BigInt CountArithmetic::widen(const Count& count) {
  return count.large_.empty() ? BigInt(count.small_) : BigInt(count.large_);
}

Count CountArithmetic::narrow(const BigInt& value) {
  if (value <= UINT64_MAX) return value.convert_to<std::uint64_t>();
  Count count;
  count.large_ = value.str();
  return count;
}

std::string Count::to_string() const { return large_.empty() ? std::to_string(small_) : large_; }

std::optional<std::uint64_t> Count::to_uint64() const {
  return large_.empty() ? std::optional(small_) : std::nullopt;
}

}  // namespace sendmore
