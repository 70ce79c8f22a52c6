#include "creating/recipes.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

#include "core/key_order.hpp"
#include "core/limits.hpp"
#include "core/text/source.hpp"
#include "reading/read.hpp"
#include "sendmore/error.hpp"

namespace sendmore::creating {
namespace {

int count_sources(const Recipe& recipe) {
  const std::array given{recipe.words.has_value(), recipe.theme.has_value(),
                         recipe.numbers.has_value(), recipe.keyword.has_value(), recipe.skeleton};
  return static_cast<int>(std::ranges::count(given, true));
}

void check_company(const Recipe& recipe) {
  const auto needs = [](bool given, std::string_view flag, bool met, std::string_view other) {
    if (given && !met) throw InputError(fmt::format("{} needs {}", flag, other));
  };
  const bool long_form = recipe.keyword || recipe.skeleton;
  constexpr auto long_sources = "--keyword or --skeleton";
  constexpr auto word_sources = "--words, --theme or --numbers";
  if (count_sources(recipe) > 1)
    throw InputError("give only one of --words, --theme, --numbers, --keyword and --skeleton");
  needs(!recipe.column.empty(), "--column", recipe.words.has_value(), "--words");
  needs(recipe.max.has_value(), "--max", recipe.numbers.has_value(), "--numbers");
  needs(!recipe.key.empty(), "--key", recipe.keyword.has_value(), "--keyword");
  needs(!recipe.size.empty(), "--size", long_form, long_sources);
  needs(recipe.addends.has_value(), "--addends", !long_form, word_sources);
  needs(recipe.repeat_words, "--repeat-words", !long_form, word_sources);
  needs(!recipe.total.empty(), "--total", !long_form, word_sources);
  needs(!recipe.with.empty(), "--with", !long_form, word_sources);
  needs(!recipe.phrase.empty(), "--phrase", !recipe.skeleton, "letters, and a skeleton has none");
  if (recipe.form == Recipe::Form::usual) return;
  needs(true, fmt::format("--form {}", name_of(recipe.form)),
        long_form == (recipe.form >= Recipe::Form::long_multiplication),
        long_form ? word_sources : long_sources);
}

void check_range(std::string_view flag, const std::optional<Recipe::Range>& range, int least,
                 int most) {
  if (!range) return;
  if (range->least > range->most)
    throw InputError(
        fmt::format("{}: expected a rising range, found {}..{}", flag, range->least, range->most));
  if (range->least < least || range->most > most)
    throw InputError(fmt::format("{} must be from {} to {}", flag, least, most));
}

void check_values(const Recipe& recipe) {
  constexpr int hardest = 5;
  check_range("--addends", recipe.addends, 2, limits::addends);
  check_range("--difficulty", recipe.difficulty, 1, hardest);
  if (recipe.shard < 1 || recipe.shard > recipe.shards) {
    throw InputError(fmt::format("--shard: expected I/N with I from 1 to N, found {}/{}",
                                 recipe.shard, recipe.shards));
  }
  if (recipe.keyword == "") throw InputError("the keyword is empty");
  if (!recipe.key.empty() && std::ranges::count(key_orders, recipe.key) == 0) {
    throw InputError(fmt::format("--key: expected one of {}, found '{}'",
                                 fmt::join(key_orders, ", "), text::shortened(recipe.key)));
  }
}

}  // namespace

Recipe::Form form_named(std::string_view name) {
  const auto index = std::ranges::find(form_names, name) - form_names.begin();
  if (index == std::ssize(form_names)) {
    throw InputError(fmt::format("--form: expected one of {}, found '{}'",
                                 fmt::join(form_names, ", "), text::shortened(name)));
  }
  return static_cast<Recipe::Form>(index + 1);
}

bool has_source(const Recipe& recipe) { return count_sources(recipe) > 0; }

Recipe complete_recipe(Recipe recipe) {
  reading::check_rules(recipe.rules);
  check_company(recipe);
  check_values(recipe);
  if (has_source(recipe)) return recipe;
  constexpr std::uint64_t a_few = 5;
  recipe.theme = "animals";
  recipe.limit = recipe.limit.value_or(a_few);
  recipe.difficulty = recipe.difficulty.value_or(Recipe::Range{1, 2});
  return recipe;
}

}  // namespace sendmore::creating
