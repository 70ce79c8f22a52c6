#pragma once

#include "core/model/readings.hpp"
#include "reading/content.hpp"
#include "reading/context.hpp"

namespace sendmore::reading {

// The last stage of a pass builds a puzzle for each way in which the layouts can be taken.
model::Notation assemble(const Content& content, Context& context);

}  // namespace sendmore::reading
