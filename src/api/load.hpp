#pragma once

#include <optional>

#include "solve/goal.hpp"

// How every front end turns text into work for the engine. These throw InputError.
namespace sendmore {

model::Puzzle load_puzzle(std::string_view typed, const Rules& rules = {});

// Reads whichever of the three expressions is not empty into the puzzle.
std::optional<solving::Goal> load_goal(model::Puzzle& puzzle, const std::string& answer,
                                       const std::string& maximize, const std::string& minimize);

}  // namespace sendmore
