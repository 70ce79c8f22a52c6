#pragma once

#include <optional>
#include <string>

#include "core/model/puzzle.hpp"

// The plain evaluator defines what a solution is. It is written to be read rather than to be fast.
// It shares no logic with `lower` or `kernels`, and the tests hold every search to it.
namespace sendmore::evaluator {

bool holds(const model::Puzzle& puzzle, const model::Relation& relation, AssignmentView digits);

bool is_solution(const model::Puzzle& puzzle, AssignmentView digits);

// The value is written in the puzzle's base. There is none if it is undefined.
std::optional<std::string> value_of(const model::Puzzle& puzzle, model::Expression expression,
                                    AssignmentView digits);

// This tries every assignment that obeys the rules. The solutions come in ascending order.
std::vector<Assignment> all_solutions(const model::Puzzle& puzzle);

}  // namespace sendmore::evaluator
