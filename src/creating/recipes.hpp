#pragma once

#include <array>
#include <string_view>

#include "sendmore/error.hpp"
#include "sendmore/recipe.hpp"

namespace sendmore::creating {

inline constexpr int usual_max = 100;  // Number words go up to this.

// The names follow Recipe::Form, from `sum` on.
inline constexpr std::array<std::string_view, 8> form_names{
    "sum",           "subtraction", "product",  "long-multiplication",
    "long-division", "square-root", "division", "grid"};

inline std::string_view name_of(Recipe::Form form) {
  return form_names[static_cast<std::size_t>(form) - 1];
}
bool has_source(const Recipe& recipe);

// This checks that the options go together, and fills in what is usual. It throws InputError.
Recipe complete_recipe(Recipe recipe);

// This says what to change if a recipe gives too few puzzles: "try more words, or …".
Message advice_on(const Recipe& recipe);

}  // namespace sendmore::creating
