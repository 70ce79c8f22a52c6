#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "core/digit_set.hpp"
#include "core/model/layout.hpp"

namespace sendmore::creating {

// A working is a long multiplication, division or square root, worked out in digits.
class Working {
 public:
  // This applies to a remainder of 0.
  enum class Ending : std::uint8_t { remainder_row, no_row };

  // These give nothing for working that would make a poor puzzle. All numbers are below 2^63.
  static std::optional<Working> of_product(int base, std::uint64_t multiplicand,
                                           std::uint64_t multiplier);
  static std::optional<Working> of_division(int base, std::uint64_t dividend, std::uint64_t divisor,
                                            Ending ending);
  static std::optional<Working> of_root(int base, std::uint64_t radicand, Ending ending);

  [[nodiscard]] model::Form form() const { return form_; }
  // The rows come in the order of `model::Layout`, which is also that of the line.
  [[nodiscard]] const std::vector<Digit>& digits() const { return digits_; }
  [[nodiscard]] const std::vector<int>& row_lengths() const { return row_lengths_; }
  [[nodiscard]] DigitSet digits_used() const;

  // The line has a mark in place of each of `digits()`.
  [[nodiscard]] std::string line(std::span<const std::string_view> marks) const;

 private:
  Working(model::Form form, int base) : form_(form), base_(base) {}

  void add_row(std::uint64_t number);
  bool add_subtractions(std::uint64_t from, std::span<const std::uint64_t> subtrahends,
                        std::uint64_t group, Ending ending);
  [[nodiscard]] std::string_view sign_before(int row) const;

  model::Form form_;
  int base_;
  std::vector<Digit> digits_;
  std::vector<int> row_lengths_;
};

}  // namespace sendmore::creating
