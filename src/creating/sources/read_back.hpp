#pragma once

#include <functional>
#include <optional>
#include <string_view>

#include "core/budget.hpp"
#include "core/model/puzzle.hpp"
#include "sendmore/recipe.hpp"

// The sources read their lines back, to learn what `solve` and `explain` will say of them.
namespace sendmore::creating {

// It throws InputError.
model::Puzzle read_back(std::string_view line, const Rules& rules);

// It is false if the line cannot be read, or if the budget runs out.
bool has_one_solution(std::string_view line, const Rules& rules, const Budget& budget);

// `solve` takes the line literally, and sees no other reading with a solution.
bool is_read_as_meant(std::string_view line, const Rules& rules);

bool is_too_hard(std::string_view line, const Recipe& recipe, const Budget& budget);

// Giving clues back makes a puzzle easier, and `line_with` writes it with so many of them. This
// finds about the fewest that bring it down to the recipe's levels. It gives nothing if all fail.
std::optional<std::string> made_easy_enough(const std::function<std::string(int)>& line_with,
                                            int most_clues, const Recipe& recipe,
                                            const Budget& budget);

}  // namespace sendmore::creating
