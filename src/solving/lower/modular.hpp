#pragma once

#include <cstdint>
#include <vector>

namespace sendmore::lower {

// This arithmetic, modulo a number below 2^62, divides only when it has to: values keep any sign
// and size until one would overflow.
struct Modular {
  std::int64_t modulus;

  [[nodiscard]] std::int64_t times(std::int64_t a, std::int64_t b) const {
    std::int64_t product = 0;
    if (!__builtin_mul_overflow(a, b, &product)) return product;
    __extension__ using Product = __int128;
    return static_cast<std::int64_t>(Product{a} * b % modulus);
  }
  [[nodiscard]] std::int64_t plus(std::int64_t a, std::int64_t b) const {
    std::int64_t sum = 0;
    return __builtin_add_overflow(a, b, &sum) ? (a % modulus) + (b % modulus) : sum;
  }
};

// The powers start at 1 and stay below 2^50, which leaves room to add many multiples of them.
inline std::vector<std::int64_t> powers_of(int base) {
  std::vector<std::int64_t> powers{1};
  while (powers.back() * base < std::int64_t{1} << 50) powers.push_back(powers.back() * base);
  return powers;
}

}  // namespace sendmore::lower
