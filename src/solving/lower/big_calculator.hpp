#pragma once

#include "core/model/puzzle.hpp"

namespace sendmore::inline core {
class Exact;
}

// This is the calculator's slow path, which does the same evaluation in numbers of any size.
namespace sendmore::lower {

bool big_holds(const model::Puzzle& puzzle, const model::Relation& relation, AssignmentView digits);

Exact big_value(const model::Puzzle& puzzle, model::Expression expression, AssignmentView digits);

}  // namespace sendmore::lower
