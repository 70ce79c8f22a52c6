#pragma once

#include "creating/sources/long_forms/long_forms.hpp"

namespace sendmore::creating {

// In digits.
struct LongFormSizes {
  int top = 0;     // The multiplicand, dividend or radicand.
  int second = 0;  // The multiplier or divisor; 0 for a root.
};

// The recipe's sizes, or else defaults with good room for `digits_needed` different digits.
// Throws InputError for sizes that cannot work or are past the limit.
LongFormSizes long_form_sizes(const LongFormRecipe& recipe, int digits_needed);

}  // namespace sendmore::creating
