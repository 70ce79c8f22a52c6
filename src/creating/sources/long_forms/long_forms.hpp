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
  bool is_skeleton = false;
};

}  // namespace sendmore::creating
