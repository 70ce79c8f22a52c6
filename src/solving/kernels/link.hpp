#pragma once

#include "core/digit_set.hpp"

namespace sendmore::kernels {

// This stands in where there is no digit. It is in no node's free digits.
inline constexpr int no_digit = 63;

// A link says how a node came from the batch before. It is packed so that one store writes it.
//
//     bits  31..24       23..16        15..0
//           last digit | first digit | parent
class Link {
 public:
  Link() = default;
  Link(int parent, int first_digit, int last_digit)
      : bits_(parent | first_digit << 16 | last_digit << 24) {}

  [[nodiscard]] std::uint32_t parent() const { return bits_ & 0xFFFF; }
  [[nodiscard]] Digit first_digit() const { return static_cast<Digit>(bits_ >> 16); }
  [[nodiscard]] Digit last_digit() const { return static_cast<Digit>(bits_ >> 24); }
  [[nodiscard]] DigitSet digits() const {
    return DigitSet::of(first_digit()) | DigitSet::of(last_digit());
  }

 private:
  std::uint32_t bits_;
};

// This adds a link for each last digit, and may write one more past the end that it returns. Mostly
// there is one or none, and that takes no branch.
inline Link* add_links(Link* to, int parent, int first_digit, DigitSet last_digits) {
  std::uint64_t rest = last_digits.bits();
  do {
    const int last_digit = (DigitSet(rest) | DigitSet::of(no_digit)).lowest();
    *to = Link(parent, first_digit, last_digit);
    to += static_cast<int>(rest != 0);
    rest &= rest - 1;
  } while (rest != 0);
  return to;
}

}  // namespace sendmore::kernels
