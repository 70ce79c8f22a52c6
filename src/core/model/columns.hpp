#pragma once

#include "core/model/puzzle.hpp"

namespace sendmore::model {

// The puzzle's layout. If it was typed on one line and starts with a plain sum, A + B - C = D or
// D = A + B, that sum as rows.
Layout layout_in_columns(const Puzzle& puzzle);

}  // namespace sendmore::model
