#include "core/exact.hpp"

#include <algorithm>
#include <boost/multiprecision/miller_rabin.hpp>
#include <boost/random/mersenne_twister.hpp>
#include <cmath>
#include <numbers>

#include "sendmore/error.hpp"

namespace sendmore::inline core {
namespace {

// Lower bounds on sizes stop here, so that they stay finite and stay lower bounds.
constexpr double largest_size = 1e300;
// The margin is far more than the rounding error of the few floating-point steps behind any size.
constexpr double size_margin = 1e-12;
// Testing a prime takes cubic time in its length.
constexpr double most_prime_bits = 2048;

[[noreturn]] void refuse_too_large() {
  throw InputError(
      "the answer depends on a number too large to compute; a power, a factorial, a divisor or "
      "a number under a root may have up to "
      "2^18 bits (about 79,000 digits)");
}

double log2_of(const BigInt& value) {
  const BigInt positive = abs(value);
  const auto top = static_cast<unsigned>(msb(positive));
  // The top 63 bits are more than a double holds, and the rest might overflow it.
  const unsigned dropped = top > 62 ? top - 62 : 0;
  return std::log2((positive >> dropped).convert_to<double>()) + dropped;
}

std::optional<BigInt> integer_root(const BigInt& value, unsigned degree) {
  if (value < 2) return value;
  if (static_cast<double>(msb(value)) > limits::power_bits) refuse_too_large();
  if (degree > msb(value)) return std::nullopt;
  // Newton's method falls to the floor of the root from any start above it.
  BigInt root = BigInt(1) << (msb(value) / degree + 1);
  while (true) {
    BigInt next = ((degree - 1) * root + value / pow(root, degree - 1)) / degree;
    if (next >= root) break;
    root = std::move(next);
  }
  return pow(root, degree) == value ? std::optional(root) : std::nullopt;
}

// One step of Euclid's method comes first, as the library is slow if one number is far the larger.
BigInt common_factor(const BigInt& a, const BigInt& b) {
  if (a == 0 || b == 0) return abs(a + b);
  if (static_cast<double>(std::min(msb(abs(a)), msb(abs(b)))) > limits::power_bits)
    refuse_too_large();
  return abs(a) > abs(b) ? gcd(abs(b), abs(a % b)) : gcd(abs(a), abs(b % a));
}

BigInt product_of_range(unsigned first, unsigned last) {
  if (first >= last) return first;
  const unsigned middle = (first + last) / 2;
  return product_of_range(first, middle) * product_of_range(middle + 1, last);
}

std::string numeral(const BigInt& value, int base) {
  std::string text;
  for (const Digit digit : to_digits(value, base)) text += digit_character(digit);
  return text;
}

}  // namespace

Exact Exact::undefined() {
  Exact value;
  value.kind_ = Kind::undefined;
  return value;
}

Exact Exact::fraction(BigInt numerator, const BigInt& denominator) {
  Exact value(std::move(numerator));
  if (denominator == 1) return value;
  const BigInt common = common_factor(value.numerator_, denominator) * denominator.sign();
  value.numerator_ /= common;
  value.denominator_ = denominator / common;
  return value;
}

Exact Exact::oversized(int sign, Size size, bool whole) {
  Exact value{BigInt(sign)};
  value.kind_ = Kind::oversized;
  value.size_ = {std::min(size.low - (std::abs(size.low) * size_margin), largest_size),
                 std::max(size.high + (std::abs(size.high) * size_margin), -largest_size)};
  value.whole_ = whole;
  if (std::isnan(value.size_.low) || std::isnan(value.size_.high)) refuse_too_large();
  return value;
}

Exact::Size Exact::size() const {
  if (!is_number()) return size_;
  const double above = log2_of(numerator_);
  const double below = log2_of(denominator_);
  const double error = (above + below) * size_margin;
  return {above - below - error, above - below + error};
}

double Exact::bits() const {
  return sign() == 0 ? 0 : static_cast<double>(msb(abs(numerator_)) + msb(denominator_));
}

void Exact::need_number() const {
  if (!is_number()) refuse_too_large();
}

std::string Exact::to_string(int base) const {
  need_number();
  const std::string text = (sign() < 0 ? "-" : "") + numeral(abs(numerator_), base);
  return denominator_ == 1 ? text : text + "/" + numeral(denominator_, base);
}

std::optional<std::int64_t> Exact::to_int64() const {
  if (!is_number() || denominator_ != 1 || numerator_ < INT64_MIN || numerator_ > INT64_MAX)
    return std::nullopt;
  return numerator_.convert_to<std::int64_t>();
}

Exact Exact::operator-() const {
  Exact value = *this;
  value.numerator_ = -numerator_;
  return value;
}

Exact Exact::reciprocal() const {
  if (!defined() || sign() == 0) return undefined();
  if (!is_number()) return oversized(sign(), {-size_.high, -size_.low}, false);
  return fraction(denominator_, numerator_);
}

Exact operator+(const Exact& a, const Exact& b) {
  if (!a.defined() || !b.defined()) return Exact::undefined();
  if (a.is_number() && b.is_number()) {
    if (a.denominator_ == 1 && b.denominator_ == 1) return Exact(a.numerator_ + b.numerator_);
    if (a.bits() + b.bits() > limits::product_bits) refuse_too_large();
    return Exact::fraction(a.numerator_ * b.denominator_ + b.numerator_ * a.denominator_,
                           a.denominator_ * b.denominator_);
  }
  if (a.sign() == 0 || b.sign() == 0) return a.sign() == 0 ? b : a;
  const bool a_leads = a.size().low >= b.size().low;
  const Exact::Size large = (a_leads ? a : b).size();
  const Exact::Size small = (a_leads ? b : a).size();
  // Less than a quarter of the larger term cannot cancel half of it, so one bit is the most lost.
  if (a.sign() != b.sign() && large.low <= small.high + 2) refuse_too_large();
  return Exact::oversized((a_leads ? a : b).sign(),
                          {large.low - 1, std::max(large.high, small.high) + 1},
                          a.surely_whole() && b.surely_whole());
}

Exact operator*(const Exact& a, const Exact& b) {
  if (!a.defined() || !b.defined()) return Exact::undefined();
  if (a.sign() == 0 || b.sign() == 0) return {};
  if (a.is_number() && b.is_number() && a.bits() + b.bits() <= limits::product_bits) {
    return Exact::fraction(a.numerator_ * b.numerator_, a.denominator_ * b.denominator_);
  }
  return Exact::oversized(a.sign() * b.sign(),
                          {a.size().low + b.size().low, a.size().high + b.size().high},
                          a.surely_whole() && b.surely_whole());
}

Exact floor_quotient(const Exact& a, const Exact& b) {
  Exact ratio = a / b;
  if (!ratio.defined()) return ratio;
  if (!ratio.is_number()) {
    if (ratio.size_.high < 0) return Exact(ratio.sign() < 0 ? -1 : 0);
    // Rounding a ratio of 4 or more changes its size by less than one bit.
    if (ratio.size_.low < 2) refuse_too_large();
    return Exact::oversized(ratio.sign(), {ratio.size_.low - 1, ratio.size_.high + 1}, true);
  }
  const BigInt towards_zero = ratio.numerator_ / ratio.denominator_;
  return Exact(ratio.sign() < 0 && ratio.denominator_ != 1 ? towards_zero - 1 : towards_zero);
}

Exact floor_remainder(const Exact& a, const Exact& b) { return a - (b * floor_quotient(a, b)); }

Exact Exact::power(const Exact& exponent, double most_bits) const {
  if (!defined() || !exponent.defined()) return undefined();
  if (exponent.sign() == 0) return Exact(1);
  if (exponent.sign() < 0) return reciprocal().power(-exponent, most_bits);
  if (sign() == 0 || (is_number() && numerator_ == denominator_)) return *this;
  if (exponent.is_integer()) return whole_power(exponent, most_bits);
  // No number within the limits has a root of a higher degree than this, so only parity matters.
  const BigInt high_degree = (1U << 30) + (exponent.denominator_ & 1);
  const auto degree = std::min(exponent.denominator_, high_degree).convert_to<unsigned>();
  return root(degree).power(Exact(exponent.numerator_), most_bits);
}

// The exponent is positive and whole, and the base is neither 0 nor 1.
Exact Exact::whole_power(const Exact& exponent, double most_bits) const {
  if (sign() < 0) {
    exponent.need_number();
    const Exact positive = (-*this).power(exponent, most_bits);
    return bit_test(exponent.numerator_, 0) ? -positive : positive;
  }
  const double fewest = std::min(std::exp2(exponent.size().low), largest_size);
  const double most = std::exp2(exponent.size().high);
  if (is_number() && fewest * (log2_of(numerator_) + log2_of(denominator_)) <= most_bits) {
    exponent.need_number();
    const auto times = exponent.numerator_.convert_to<unsigned>();
    Exact value(pow(numerator_, times));
    value.denominator_ = pow(denominator_, times);
    return value;
  }
  const auto [low, high] = size();
  return oversized(1,
                   {std::min(low * (low > 0 ? fewest : most), largest_size),
                    std::max(high * (high > 0 ? most : fewest), -largest_size)},
                   surely_whole());
}

Exact Exact::root(unsigned degree) const {
  if (!defined() || (sign() < 0 && degree % 2 == 0)) return undefined();
  need_number();
  const auto above = integer_root(abs(numerator_), degree);
  const auto below = integer_root(denominator_, degree);
  return above && below ? fraction(*above * sign(), *below) : undefined();
}

Exact Exact::factorial(double most_bits) const {
  if (!defined() || sign() < 0 || !is_integer()) return undefined();
  if (sign() == 0) return Exact(1);
  // The bounds come from (n/e)^n < n! <= n^n.
  const auto [low, high] = size();
  const double least_bits = std::min(std::exp2(low) * (low - std::numbers::log2e), largest_size);
  if (least_bits > most_bits) {
    return oversized(1, {least_bits, std::exp2(high) * high}, true);
  }
  need_number();
  return Exact(product_of_range(1, numerator_.convert_to<unsigned>()));
}

Exact greatest_common_divisor(const Exact& a, const Exact& b) {
  if (!a.defined() || !b.defined() || !a.is_integer() || !b.is_integer()) return Exact::undefined();
  a.need_number();
  b.need_number();
  return Exact(common_factor(a.numerator_, b.numerator_));
}

Exact least_common_multiple(const Exact& a, const Exact& b) {
  Exact common = greatest_common_divisor(a, b);
  if (!common.defined() || common.sign() == 0) return common;
  const Exact multiple = a / common * b;
  return multiple.sign() < 0 ? -multiple : multiple;
}

int compare(const Exact& a, const Exact& b) {
  if (a.sign() != b.sign()) return a.sign() < b.sign() ? -1 : 1;
  if (a.is_number() && b.is_number()) {
    if (a.denominator_ == b.denominator_)
      return std::clamp(a.numerator_.compare(b.numerator_), -1, 1);
    return (a.numerator_ * b.denominator_ - b.numerator_ * a.denominator_).sign();
  }
  if (a.size().low > b.size().high) return a.sign();
  if (a.size().high < b.size().low) return -a.sign();
  refuse_too_large();
}

bool Exact::is_integer() const {
  if (!is_number() && !whole_ && size_.high >= 0) refuse_too_large();
  return surely_whole();
}

bool Exact::is_prime() const {
  if (sign() <= 0 || !is_integer()) return false;
  need_number();
  if (numerator_ < 4) return numerator_ > 1;
  if (bits() > most_prime_bits) {
    throw InputError("a number tested for being prime may have up to 2,048 bits (616 digits)");
  }
  // A composite number survives each round with a chance of at most one in four.
  constexpr unsigned rounds = 40;
  boost::random::mt19937 witnesses;
  return miller_rabin_test(numerator_, rounds, witnesses);
}

}  // namespace sendmore::inline core
