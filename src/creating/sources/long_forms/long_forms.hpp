#pragma once

#include <cstdint>
#include <memory>
#include <string>
#include <vector>

#include "core/model/layout.hpp"
#include "creating/sources/source.hpp"
#include "sendmore/rules.hpp"

namespace sendmore::creating {

struct LongFormRecipe {
  Rules rules{};
  model::Form form = model::Form::multiplication;  // Or division, or root for a square root.
  // The digits of multiplicand and multiplier; of dividend and divisor; or of the number under the
  // root. Empty for good defaults.
  std::vector<int> sizes{};
  std::string keyword{};          // As typed: "Blacksmith", "cash flower". Empty for a skeleton.
  std::string key_order = "0-9";  // It is one of `key_orders`.
  bool all_digits = false;        // Every digit must appear, as it always does with a keyword.
  std::uint64_t seed = 0;         // Varies which digits a skeleton hides.
};

// Long multiplications, long divisions or square roots, in the letters of a keyword or as
// skeletons. A unit is one choice of operands, and gives one puzzle or none. Throws InputError.
std::unique_ptr<Source> long_form_source(const LongFormRecipe& recipe);

}  // namespace sendmore::creating
