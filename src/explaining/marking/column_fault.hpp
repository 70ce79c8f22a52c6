#pragma once

#include "explaining/marking/faults.hpp"
#include "solving/lower/sum.hpp"

namespace sendmore::marking {

// A row of long multiplication becomes a sum, too, once its multiplying digit is filled in.
std::optional<lower::Sum> sum_with(const model::Puzzle& puzzle, const model::Relation& relation,
                                   const Filling& filling);

// This works a sum from the right, as far as it is filled in, and words the first false column.
std::string column_fault(const model::Puzzle& puzzle, const model::Relation& relation,
                         const Filling& filling);

}  // namespace sendmore::marking
