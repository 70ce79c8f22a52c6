#pragma once

#include "reading/layouts/shape.hpp"
#include "reading/statements/builder.hpp"

namespace sendmore::reading {

// This adds a shape's layout, and the ordinary relations that say all that it shows. The first
// states the result. Those that account for the working remember their row.
void expand(const Shape& shape, Builder& builder);

}  // namespace sendmore::reading
