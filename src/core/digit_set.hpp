#pragma once

#include <bit>
#include <cstdint>
#include <span>
#include <vector>

namespace sendmore::inline core {

inline constexpr int max_base = 36;

using Digit = std::uint8_t;

// An assignment has a digit for each symbol of a puzzle, in the puzzle's order of symbols.
using Assignment = std::vector<Digit>;
using AssignmentView = std::span<const Digit>;

// Bit d stands for the digit d. A range-for visits them from the lowest up.
class DigitSet {
 public:
  class Iterator {
   public:
    constexpr explicit Iterator(std::uint64_t rest) : rest_(rest) {}
    constexpr int operator*() const { return std::countr_zero(rest_); }
    constexpr Iterator& operator++() {
      rest_ &= rest_ - 1;
      return *this;
    }
    constexpr bool operator==(const Iterator&) const = default;

   private:
    std::uint64_t rest_;
  };

  constexpr DigitSet() = default;
  constexpr explicit DigitSet(std::uint64_t bits) : bits_(bits) {}

  static constexpr DigitSet of(int digit) { return DigitSet(std::uint64_t{1} << digit); }
  static constexpr DigitSet below(int end) { return DigitSet((std::uint64_t{1} << end) - 1); }
  // Both ends are included, and may lie outside the digits.
  static constexpr DigitSet between(std::int64_t low, std::int64_t high) {
    if (low > high || high < 0 || low >= max_base) return {};
    return below(high < max_base ? static_cast<int>(high) + 1 : max_base) -
           below(low > 0 ? static_cast<int>(low) : 0);
  }

  [[nodiscard]] constexpr std::uint64_t bits() const { return bits_; }
  [[nodiscard]] constexpr bool empty() const { return bits_ == 0; }
  [[nodiscard]] constexpr bool single() const { return bits_ != 0 && (bits_ & (bits_ - 1)) == 0; }
  [[nodiscard]] constexpr int size() const { return std::popcount(bits_); }
  [[nodiscard]] constexpr bool has(int digit) const { return (bits_ >> digit & 1) != 0; }
  [[nodiscard]] constexpr int lowest() const { return std::countr_zero(bits_); }
  [[nodiscard]] constexpr int highest() const { return 63 - std::countl_zero(bits_); }

  [[nodiscard]] constexpr Iterator begin() const { return Iterator(bits_); }
  [[nodiscard]] static constexpr Iterator end() { return Iterator(0); }

  constexpr DigitSet operator&(DigitSet other) const { return DigitSet(bits_ & other.bits_); }
  constexpr DigitSet operator|(DigitSet other) const { return DigitSet(bits_ | other.bits_); }
  constexpr DigitSet operator-(DigitSet other) const { return DigitSet(bits_ & ~other.bits_); }
  constexpr DigitSet& operator&=(DigitSet other) { return *this = *this & other; }
  constexpr DigitSet& operator|=(DigitSet other) { return *this = *this | other; }
  constexpr DigitSet& operator-=(DigitSet other) { return *this = *this - other; }
  constexpr bool operator==(const DigitSet&) const = default;

 private:
  std::uint64_t bits_ = 0;
};

using Domains = std::vector<DigitSet>;

// Digits past 9 are written A to Z.
constexpr char digit_character(int digit) {
  return static_cast<char>(digit < 10 ? '0' + digit : 'A' + digit - 10);
}

}  // namespace sendmore::inline core
