#pragma once

#include "explaining/marking/faults.hpp"

namespace sendmore::marking {

// Works a sum or subtraction from the right, as far as its columns are filled, and describes the
// first that does not come out. Empty if there is none, or if the relation is of another kind.
std::string column_fault(const model::Puzzle& puzzle, const model::Relation& relation,
                         const Filling& filling);

}  // namespace sendmore::marking
