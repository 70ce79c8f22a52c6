#pragma once

#include <span>
#include <string>
#include <string_view>

#include "core/interval.hpp"
#include "sendmore/error.hpp"

namespace sendmore::programs {

struct Plan;

// A notation says how a language writes operations on integers, with $1 and $2 for the operands.
// The defaults are the commonest forms.
struct Notation {
  // These two need to be right only for operands that are not negative, and for exact division.
  std::string_view quotient = "$1 / $2";
  std::string_view remainder = "$1 % $2";
  std::string_view floor_quotient = "floor_div($1, $2)";
  std::string_view floor_remainder = "floor_mod($1, $2)";
  std::string_view power = "$1 ** $2";
  std::string_view sign = "sign($1)";
  std::string_view abs = "abs($1)";
  std::string_view concatenation{};  // This operator joins decimal digits into a number.

  std::string_view equal = "$1 == $2";
  std::string_view not_equal = "$1 != $2";
  std::string_view less_equal = "$1 <= $2";
  std::string_view both;
  std::string_view either;
  std::string_view negation;
  std::string_view among{};  // It tests that $1 is in the list $2, if there is a short way.
};

// A program gets a helper only if it calls the name. $1 is the type of its integers. A helper may
// call those that are listed before it.
struct Helper {
  std::string_view name;
  std::string_view code;
};

// Nothing larger is entrusted to integers of 32 and 64 bits.
inline constexpr double largest_narrow = 2'147'483'646;
inline constexpr double largest_wide = 9e18;

struct Language {
  std::string_view name;   // The user asks for it by this.
  std::string_view title;  // Sentences call it this.
  Notation notation;
  double largest = infinity;
  std::string_view capacity{};     // It puts `largest` in words.
  std::string_view wide_suffix{};  // It marks a literal of 64 bits.
  bool capitals = false;           // Variables are in capitals.
  bool searches_itself = false;    // It needs constraints only, and no loops.
  std::string_view reserved{};     // No variable may have these names, or that of a helper.
  std::span<const Helper> helpers;
  std::string (*write)(const Plan&) = nullptr;

  [[noreturn]] void refuse(const std::string& reason) const {
    throw InputError("cannot export this puzzle to " + std::string(title) + ": " + reason);
  }
};

}  // namespace sendmore::programs
