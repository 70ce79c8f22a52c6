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
  model::Form form = model::Form::multiplication;  // It may also be division or (square) root.
  // These count the digits of multiplicand and multiplier; of dividend and divisor; or of the
  // number under the root. Without them, good defaults apply.
  std::vector<int> sizes{};
  std::string keyword{};          // It is as typed ("cash flower"), or empty for a skeleton.
  std::string key_order = "0-9";  // It is one of `key_orders`.
  bool all_digits = false;        // Every digit must appear, as it always does with a keyword.
  std::uint64_t seed = 0;         // It varies which digits a skeleton hides.
};

// The puzzles are in the letters of a keyword, or are skeletons. A unit is one choice of operands,
// and gives one puzzle or none. A bad recipe throws InputError.
std::unique_ptr<Source> long_form_source(const LongFormRecipe& recipe);

}  // namespace sendmore::creating
