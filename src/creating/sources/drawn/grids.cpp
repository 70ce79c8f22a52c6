// The four numbers at the top left and the signs decide the other five. Few choices give the corner
// the same value across and down, unless the grid only adds and subtracts, or only multiplies.
#include "core/integers.hpp"
#include "creating/sources/drawn/drawn.hpp"
#include "creating/sources/read_back.hpp"
#include "creating/sources/sources.hpp"

namespace sendmore::creating {
namespace {

constexpr std::array<std::string_view, 4> grid_signs{" + ", " - ", " * ", " / "};

// It gives 0 for a result that would not do in a grid.
int grid_result(int a, int sign, int b) {
  constexpr int largest = 9999;
  const int result = std::array{a + b, a - b, a * b, a % b == 0 ? a / b : 0}[sign];
  return result > 1 && result <= largest ? result : 0;
}

struct Grid {
  std::array<int, 9> numbers{};  // They run row by row.
  std::array<int, 6> signs{};    // Those across come first.
};

// Each equation has the places of its numbers.
constexpr std::array<std::array<int, 3>, 6> grid_equations{
    {{0, 1, 2}, {3, 4, 5}, {6, 7, 8}, {0, 3, 6}, {1, 4, 7}, {2, 5, 8}}};

// This chooses signs for the equations from `step` on, starting at random ones.
bool complete_grid(Grid& grid, int step, Random& random) {
  constexpr std::array order{0, 1, 3, 4, 2, 5};
  if (step == size_of(order)) {
    const auto products = std::ranges::count_if(grid.signs, [](int sign) { return sign >= 2; });
    const auto is_alone = [&](int number) { return std::ranges::count(grid.numbers, number) == 1; };
    return products > 0 && products < 6 && std::ranges::all_of(grid.numbers, is_alone);
  }
  const auto [first, second, third] = grid_equations[order[step]];
  for (int turn = 0, start = random.between(0, 3); turn < 4; ++turn) {
    const int sign = grid.signs[order[step]] = (start + turn) % 4;
    const int result = grid_result(grid.numbers[first], sign, grid.numbers[second]);
    if (result == 0 || (step + 1 == size_of(order) && result != grid.numbers[third])) continue;
    grid.numbers[third] = result;
    if (complete_grid(grid, step + 1, random)) return true;
  }
  return false;
}

std::optional<Arithmetic> draw_true_grid(const Recipe& recipe, Random& random) {
  constexpr int tries = 2000;
  const bool is_easy = recipe.difficulty && recipe.difficulty->most <= 2;
  const int largest = is_easy ? 30 : 99;
  for (int tried = 0; tried < tries; ++tried) {
    Grid grid;
    for (const int place : {0, 1, 3, 4})
      grid.numbers[place] = random.between(2, random.between(0, 2) == 0 ? 10 * largest : largest);
    if (!complete_grid(grid, 0, random)) continue;
    Arithmetic arithmetic(recipe.rules.base);
    for (std::size_t index = 0; index < grid_equations.size(); ++index) {
      const auto [first, second, third] = grid_equations[index];
      arithmetic.add(index == 0 ? "" : "; ", grid.numbers[first]);
      arithmetic.add(grid_signs[grid.signs[index]], grid.numbers[second]);
      arithmetic.add(" = ", grid.numbers[third]);
    }
    return arithmetic;
  }
  return std::nullopt;
}

std::optional<std::string> draw_grid(const std::vector<std::string>& symbols, const Recipe& recipe,
                                     Random& random, const Budget& budget) {
  const std::optional<Arithmetic> grid = draw_true_grid(recipe, random);
  if (!grid) return std::nullopt;
  std::vector<int> showable;
  for (const int digit : grid->digits_used() & DigitSet::below(10)) showable.push_back(digit);
  random.shuffle(showable);
  // Digits are shown where there are too many for the symbols, or to make the grid easier.
  const auto [least, most] = recipe.letters.value_or(Recipe::Range{2, max_base});
  const int used = grid->digits_used().size();
  const int shown = std::max(0, used - std::min(most, size_of(symbols)));
  const auto line_with = [&](int given_back) {
    DigitSet hidden = grid->digits_used();
    for (const int digit : std::span(showable).first(shown + given_back))
      hidden -= DigitSet::of(digit);
    return in_symbols(*grid, hidden, symbols);
  };
  const int spare = std::min(size_of(showable), used - least) - shown;
  if (spare < 0 || !has_one_solution(line_with(0), recipe.rules, budget)) return std::nullopt;
  std::optional<std::string> line = made_easy_enough(line_with, spare, recipe, budget);
  // A letter may be a digit that is written, so showing one can let in another solution.
  return line && has_one_solution(*line, recipe.rules, budget) ? line : std::nullopt;
}

}  // namespace

std::unique_ptr<Source> grid_source(Ingredients& from) {
  constexpr std::uint64_t patience = 300;
  const int needed = from.recipe.letters.value_or(Recipe::Range{2, 2}).least;
  return drawn_source(from, patience, std::bind_front(draw_grid, symbols_of(from.recipe, needed)));
}

}  // namespace sendmore::creating
