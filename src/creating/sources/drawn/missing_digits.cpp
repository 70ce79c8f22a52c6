// A short calculation loses digits for as long as it keeps one solution, and gets some back if that
// has made it too hard.
#include <numeric>

#include "core/integers.hpp"
#include "creating/sources/drawn/drawn.hpp"
#include "creating/sources/read_back.hpp"
#include "creating/sources/sources.hpp"

namespace sendmore::creating {
namespace {

// Longer numbers make a puzzle harder, so the sizes follow the level that is aimed at.
std::array<int, 2> missing_digit_sizes(const Recipe& recipe, Random& random) {
  const auto [least, most] = recipe.difficulty.value_or(Recipe::Range{1, 1});
  const int level = random.between(least, most);
  const int longer = random.between(0, 1);
  if (recipe.form == Recipe::Form::product || recipe.form == Recipe::Form::division)
    return level == 1 ? std::array{2 + longer, 1} : std::array{level + longer + 1, level - 1};
  return level == 1 ? std::array{2 + longer, 2 + longer} : std::array{7 + longer, 7 + longer};
}

std::optional<std::string> draw_missing_digits(const Recipe& recipe, Random& random,
                                               const Budget& budget) {
  const std::optional<Arithmetic> equation =
      draw_equation(recipe, missing_digit_sizes(recipe, random), random);
  if (!equation) return std::nullopt;
  const std::vector<Digit>& digits = equation->digits();
  std::vector<int> hidden;
  const auto line_with = [&](int given_back) {
    // A digit past 9 cannot be shown, since it would be read as a letter.
    return equation->line([&](int place) {
      const bool is_hidden = std::count(hidden.begin(), hidden.end() - given_back, place) > 0;
      return is_hidden || digits[place] > 9 ? "?" : "";
    });
  };
  std::vector<int> order(digits.size());
  std::iota(order.begin(), order.end(), 0);
  random.shuffle(order);
  for (const int place : order) {
    hidden.push_back(place);
    if (!has_one_solution(line_with(0), recipe.rules, budget)) hidden.pop_back();
  }
  if (hidden.empty()) return std::nullopt;
  return made_easy_enough(line_with, size_of(hidden) - 1, recipe, budget);
}

}  // namespace

std::unique_ptr<Source> missing_digit_source(Ingredients& from) {
  constexpr std::uint64_t patience = 1000;
  check_short_form(from.recipe);
  return drawn_source(from, patience, draw_missing_digits);
}

}  // namespace sendmore::creating
