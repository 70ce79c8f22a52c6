#pragma once

#include "model/readings.hpp"
#include "read/content.hpp"
#include "read/context.hpp"

namespace sendmore::reading {

// The last stage of a pass: builds a puzzle for each way in which the layouts can be taken.
model::Notation assemble(const Content& content, Context& context);

}  // namespace sendmore::reading
