#pragma once

#include <cstdint>
#include <optional>
#include <string>

namespace sendmore {

/// An exact number of solutions. It can pass 64 bits: 36 letters can be placed in 36! ways.
class Count {
 public:
  Count(std::uint64_t value = 0) : small_(value) {}  // NOLINT(*-explicit-*): it is a number

  [[nodiscard]] std::string to_string() const;
  [[nodiscard]] std::optional<std::uint64_t> to_uint64() const;

  bool operator==(const Count& other) const = default;

 private:
  friend struct CountArithmetic;

  std::uint64_t small_;
  std::string large_;  // The decimal digits, only when `small_` cannot hold the value.
};

}  // namespace sendmore
