#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "core/budget.hpp"
#include "creating/sources/long_forms/working.hpp"
#include "sendmore/recipe.hpp"

namespace sendmore::creating {

// A skeleton is the working on one line, with digits hidden until any one more would allow a second
// solution. Some come back if it is then too hard for the recipe. It gives nothing if no skeleton
// has just one solution, or if the budget runs out.
std::optional<std::string> make_skeleton(const Working& working, const Recipe& recipe,
                                         std::uint64_t seed, const Budget& budget);

}  // namespace sendmore::creating
