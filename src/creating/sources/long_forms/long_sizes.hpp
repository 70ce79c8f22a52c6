#pragma once

#include "creating/sources/long_forms/long_forms.hpp"

namespace sendmore::creating {

struct LongFormSizes {
  int top = 0;     // The multiplicand, dividend or radicand has so many digits.
  int second = 0;  // The multiplier or divisor has so many, and a root has 0.
};

// If the recipe has no sizes, the defaults leave good room for `digits_needed` different digits. It
// throws InputError for sizes that cannot work or are past the limit.
LongFormSizes long_form_sizes(const LongFormRecipe& recipe, int digits_needed);

}  // namespace sendmore::creating
