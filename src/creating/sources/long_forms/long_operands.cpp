#include "creating/sources/long_forms/long_operands.hpp"

#include "creating/sources/long_forms/long_sizes.hpp"

namespace sendmore::creating {

Operands::Range Operands::Range::of_lengths(int base, int shortest, int longest) {
  std::uint64_t low = 1;
  for (int length = 1; length < shortest; ++length) low *= base;
  std::uint64_t end = low;
  for (int length = shortest; length <= longest; ++length) end *= base;
  return {low, end - low};
}

Operands::Operands(const LongFormRecipe& recipe, int digits_needed)
    : form_(recipe.form), base_(recipe.rules.base), comes_out_even_(recipe.is_skeleton) {
  const auto [top, second] = long_form_sizes(recipe, digits_needed);
  first_ = top_ = Range::of_lengths(base_, top, top);
  if (form_ != model::Form::root) second_ = Range::of_lengths(base_, second, second);
  if (comes_out_even_ && form_ == model::Form::division)
    first_ = Range::of_lengths(base_, top - second, top - second + 1);
  if (comes_out_even_ && form_ == model::Form::root)
    first_ = Range::of_lengths(base_, (top + 1) / 2, (top + 1) / 2);
}

std::optional<Working> Operands::work_out(std::uint64_t choice) const {
  const std::uint64_t first = first_.low + (choice / second_.count);
  const std::uint64_t second = second_.low + (choice % second_.count);
  if (form_ == model::Form::multiplication) return Working::of_product(base_, first, second);

  const bool root = form_ == model::Form::root;
  const std::uint64_t factor = root ? first : second;
  // A division tests it first, because the product might not fit in 64 bits.
  if (comes_out_even_ && first > (top_.low + top_.count) / factor) return std::nullopt;
  const std::uint64_t top = comes_out_even_ ? first * factor : first;
  if (!top_.has(top)) return std::nullopt;
  const auto ending = comes_out_even_ ? Working::Ending::no_row : Working::Ending::remainder_row;
  return root ? Working::of_root(base_, top, ending)
              : Working::of_division(base_, top, second, ending);
}

}  // namespace sendmore::creating
