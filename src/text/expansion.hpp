#pragma once

#include "text/builder.hpp"
#include "text/shape.hpp"

namespace sendmore::text {

// Adds a shape's layout, and the ordinary relations that say all that it shows. The first states
// the result. Those that account for the working remember their row.
void expand(const Shape& shape, Builder& builder);

}  // namespace sendmore::text
