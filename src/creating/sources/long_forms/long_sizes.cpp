#include "creating/sources/long_forms/long_sizes.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <limits>

#include "core/integers.hpp"
#include "sendmore/error.hpp"

namespace sendmore::creating {
namespace {

// The choices of both operands together must be numbered in 63 bits.
int most_operand_digits(int base) {
  int digits = 0;
  for (std::int64_t room = std::numeric_limits<std::int64_t>::max(); room >= base; room /= base)
    ++digits;
  return digits;
}

// This bounds the digits in all rows. A product is as long as both its factors, and a row of
// working has at most one digit more than the multiplicand or divisor. A step of a division has two
// such rows, and the last brings no digit down.
int room_in_working(model::Form form, LongFormSizes sizes) {
  const auto [top, second] = sizes;
  if (form == model::Form::multiplication) return (2 * (top + second)) + (second * (top + 1));
  if (form == model::Form::division) {
    const int steps = top - second + 1;
    return top + second + steps + (2 * steps * (second + 1)) - 1;
  }
  // Step i takes away up to i + 2 digits, and leaves up to i + 3. Over all steps that comes to
  // steps × (steps + 6), less 3 as the first step is shorter and the last brings nothing down.
  const int steps = (top + 1) / 2;
  return top + steps + (steps * (steps + 6)) - 3;
}

LongFormSizes usual_sizes(const LongFormRecipe& recipe) {
  const bool skeleton = recipe.is_skeleton;
  if (recipe.form == model::Form::multiplication) return {skeleton ? 3 : 4, 3};
  if (recipe.form == model::Form::division) return {6, 3};
  return {skeleton ? 8 : 6, 0};
}

// With fewer than about three places for each digit, working that shows them all is rare.
LongFormSizes default_sizes(const LongFormRecipe& recipe, int digits_needed) {
  const int wanted_room = (3 * digits_needed) - 1;
  LongFormSizes sizes = usual_sizes(recipe);
  while (room_in_working(recipe.form, sizes) < wanted_room &&
         sizes.top + sizes.second < most_operand_digits(recipe.rules.base)) {
    const bool lopsided = recipe.form == model::Form::multiplication && sizes.top > sizes.second;
    ++(lopsided ? sizes.second : sizes.top);
  }
  return sizes;
}

std::string_view fault_in_sizes(model::Form form, const std::vector<int>& sizes) {
  if (form == model::Form::root) {
    if (sizes.size() != 1) return "a square root takes one size, such as 6";
    return sizes[0] < 3 ? "the number under a root needs at least 3 digits" : "";
  }
  if (form == model::Form::multiplication) {
    if (sizes.size() != 2) return "a long multiplication takes two sizes, such as 4x3";
    return std::min(sizes[0], sizes[1]) < 2
               ? "each factor needs at least 2 digits; the form product takes one"
               : "";
  }
  if (sizes.size() != 2) return "a long division takes two sizes, such as 6x3";
  if (sizes[1] < 1) return "the divisor needs at least 1 digit";
  return sizes[0] <= sizes[1] ? "the dividend needs more digits than the divisor" : "";
}

}  // namespace

LongFormSizes long_form_sizes(const LongFormRecipe& recipe, int digits_needed) {
  if (recipe.sizes.empty()) return default_sizes(recipe, digits_needed);
  const auto refuse = [&](std::string_view why) {
    throw InputError(Message::option("size") +
                     fmt::format(" {}: {}", fmt::join(recipe.sizes, "x"), why));
  };
  if (const std::string_view fault = fault_in_sizes(recipe.form, recipe.sizes); !fault.empty())
    refuse(fault);
  const LongFormSizes sizes{recipe.sizes[0], size_of(recipe.sizes) == 2 ? recipe.sizes[1] : 0};
  if (const int most = most_operand_digits(recipe.rules.base); sizes.top > most - sizes.second)
    refuse(fmt::format("the limit in base {} is {} digits in all", recipe.rules.base, most));
  if (room_in_working(recipe.form, sizes) < digits_needed)
    refuse(fmt::format("the working is too short to show all {} digits", digits_needed));
  return sizes;
}

}  // namespace sendmore::creating
