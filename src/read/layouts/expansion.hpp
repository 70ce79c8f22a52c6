#pragma once

#include "read/layouts/shape.hpp"
#include "read/statements/builder.hpp"

namespace sendmore::reading {

// Adds a shape's layout, and the ordinary relations that say all that it shows. The first states
// the result. Those that account for the working remember their row.
void expand(const Shape& shape, Builder& builder);

}  // namespace sendmore::reading
