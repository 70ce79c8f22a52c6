// Some digits of a short calculation become symbols, wherever they stand. The others stay.
#include "core/integers.hpp"
#include "creating/sources/drawn/drawn.hpp"
#include "creating/sources/read_back.hpp"
#include "creating/sources/sources.hpp"

namespace sendmore::creating {
namespace {

constexpr Recipe::Range usual_symbols{2, 5};

// There must be room for the symbols, and for some of them to come again.
std::array<int, 2> sizes_for_symbols(const Recipe& recipe, int symbols, Random& random) {
  const int length = std::min(6, (symbols + 2 + random.between(0, 1)) / 2);
  if (recipe.form == Recipe::Form::product || recipe.form == Recipe::Form::division)
    return {length, symbols > 4 ? random.between(1, 2) : 1};
  return {length, length - random.between(0, 1)};
}

std::optional<std::string> draw_symbols(const std::vector<std::string>& symbols,
                                        const Recipe& recipe, Random& random,
                                        const Budget& budget) {
  const auto [least, most] = recipe.letters.value_or(usual_symbols);
  const int count = random.between(least, std::min(most, size_of(symbols)));
  // Few equations repeat their digits enough, and drawing one costs little.
  constexpr int tries = 30;
  for (int tried = 0; tried < tries; ++tried) {
    const auto equation =
        draw_equation(recipe, sizes_for_symbols(recipe, std::max(2, count), random), random);
    if (!equation || equation->digits_used().size() < count) continue;
    // The digits that stand most often are hidden, after any that could not be written.
    const std::vector<Digit>& digits = equation->digits();
    std::vector<Digit> order = digits;
    random.shuffle(order);
    DigitSet hidden = equation->digits_used() - DigitSet::below(10);
    for (auto places = std::ssize(digits); places > 0; --places) {
      for (const Digit digit : order) {
        if (hidden.size() < count && std::ranges::count(digits, digit) == places)
          hidden |= DigitSet::of(digit);
      }
    }
    const auto shown =
        std::ranges::count_if(digits, [&](Digit digit) { return !hidden.has(digit); });
    if (hidden.size() > count || 2 * shown > size_of(digits) || size_of(digits) - shown == count)
      continue;
    std::string line = in_symbols(*equation, hidden, symbols);
    if (has_one_solution(line, recipe.rules, budget)) return line;
  }
  return std::nullopt;
}

}  // namespace

std::unique_ptr<Source> symbol_source(Ingredients& from) {
  constexpr std::uint64_t patience = 2000;
  check_short_form(from.recipe);
  return drawn_source(
      from, patience,
      std::bind_front(draw_symbols,
                      symbols_of(from.recipe, from.recipe.letters.value_or(usual_symbols).least)));
}

}  // namespace sendmore::creating
