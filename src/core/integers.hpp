#pragma once

#include <cstdint>
#include <iterator>
#include <type_traits>

namespace sendmore::inline core {

// The limits on a puzzle keep every size far below 2^31.
template <class Container>
constexpr int size_of(const Container& container) {
  return static_cast<int>(std::size(container));
}

// These round down or up whatever the signs; the built-in division rounds towards zero.
constexpr std::int64_t floor_div(std::int64_t a, std::int64_t b) {
  return (a / b) - static_cast<std::int64_t>(a % b != 0 && (a < 0) != (b < 0));
}
constexpr std::int64_t ceil_div(std::int64_t a, std::int64_t b) { return -floor_div(-a, b); }

// The modulus must be positive, and the result lies in 0..modulus-1.
constexpr std::int64_t floor_mod(std::int64_t a, std::int64_t modulus) {
  const std::int64_t remainder = a % modulus;
  return remainder < 0 ? remainder + modulus : remainder;
}

// Division by a constant is several times as quick, so the job is compiled once more for base 10.
template <class Job>
auto with_constant_base(int base, Job job) {
  return base == 10 ? job(std::integral_constant<int, 10>()) : job(base);
}

}  // namespace sendmore::inline core
