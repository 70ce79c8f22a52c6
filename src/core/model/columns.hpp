#pragma once

#include "core/model/puzzle.hpp"

namespace sendmore::model {

// A puzzle that was typed on one line and starts with a plain sum, A + B - C = D or D = A + B, gets
// that sum as rows. Any other keeps its own layout.
Layout layout_in_columns(const Puzzle& puzzle);

}  // namespace sendmore::model
