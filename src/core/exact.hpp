#pragma once

#include <string>

#include "core/big_int.hpp"
#include "core/limits.hpp"

namespace sendmore::inline core {

// A value in a puzzle's arithmetic is one of:
//  - a rational number;
//  - undefined (a zero divisor, an irrational root), which every operation passes on;
//  - a power or factorial past the size limit, known only by its sign and logarithm. That is
//    enough to compare it with nearly anything. An operation that needs more throws InputError.
class Exact {
 public:
  Exact() = default;
  explicit Exact(BigInt integer) : numerator_(std::move(integer)) {}

  static Exact undefined();

  [[nodiscard]] bool defined() const { return kind_ != Kind::undefined; }
  [[nodiscard]] int sign() const { return numerator_.sign(); }

  // The value must be defined. It is written in `base`, as "-12" or "7/2".
  [[nodiscard]] std::string to_string(int base) const;
  // It gives nothing unless the value is a whole number that fits.
  [[nodiscard]] std::optional<std::int64_t> to_int64() const;

  Exact operator-() const;
  friend Exact operator+(const Exact& a, const Exact& b);
  friend Exact operator-(const Exact& a, const Exact& b) { return a + -b; }
  friend Exact operator*(const Exact& a, const Exact& b);
  friend Exact operator/(const Exact& a, const Exact& b) { return a * b.reciprocal(); }
  friend Exact floor_quotient(const Exact& a, const Exact& b);
  friend Exact floor_remainder(const Exact& a, const Exact& b);

  friend Exact greatest_common_divisor(const Exact& a, const Exact& b);
  friend Exact least_common_multiple(const Exact& a, const Exact& b);
  [[nodiscard]] Exact root(unsigned degree) const;
  // A result of more than `most_bits` is known only by its size.
  [[nodiscard]] Exact power(const Exact& exponent, double most_bits = limits::power_bits) const;
  [[nodiscard]] Exact factorial(double most_bits = limits::power_bits) const;

  // These need defined values. `compare` gives -1, 0 or 1.
  friend int compare(const Exact& a, const Exact& b);
  [[nodiscard]] bool is_integer() const;
  [[nodiscard]] bool is_prime() const;

 private:
  enum class Kind : std::uint8_t { number, undefined, oversized };
  // These are bounds on log2 of the absolute value.
  struct Size {
    double low = 0;
    double high = 0;
  };

  static Exact fraction(BigInt numerator, const BigInt& denominator);
  static Exact oversized(int sign, Size size, bool whole);

  [[nodiscard]] bool is_number() const { return kind_ == Kind::number; }
  [[nodiscard]] bool surely_whole() const { return is_number() ? denominator_ == 1 : whole_; }
  [[nodiscard]] Size size() const;
  [[nodiscard]] double bits() const;
  [[nodiscard]] Exact reciprocal() const;
  [[nodiscard]] Exact whole_power(const Exact& exponent, double most_bits) const;
  void need_number() const;

  Kind kind_ = Kind::number;
  BigInt numerator_;  // An oversized value keeps only its sign here.
  BigInt denominator_ = 1;
  Size size_;           // Only an oversized value has these two.
  bool whole_ = false;  // The value is known to be an integer.
};

}  // namespace sendmore::inline core
