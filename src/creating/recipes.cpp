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

// This gives "a, b or c", with `last` in the place of "or".
Message list_options(std::initializer_list<const char*> names, const char* last) {
  Message list;
  for (const char* const& name : names) {
    if (&name != names.begin()) list += &name + 1 == names.end() ? last : ", ";
    list += Message::option(name);
  }
  return list;
}

void check_combination(const Recipe& recipe) {
  const auto needs = [](bool given, const char* option, bool met, const Message& other) {
    if (given && !met) throw InputError(Message::option(option) + " needs " + other);
  };
  const bool long_form = recipe.keyword || recipe.skeleton;
  const Message long_sources = list_options({"keyword", "skeleton"}, " or ");
  const Message word_sources = list_options({"words", "theme", "numbers"}, " or ");
  if (count_sources(recipe) > 1) {
    throw InputError("give only one of " +
                     list_options({"words", "theme", "numbers", "keyword", "skeleton"}, " and "));
  }
  needs(!recipe.column.empty(), "column", recipe.words.has_value(), Message::option("words"));
  needs(recipe.max.has_value(), "max", recipe.numbers.has_value(), Message::option("numbers"));
  needs(!recipe.key.empty(), "key", recipe.keyword.has_value(), Message::option("keyword"));
  needs(!recipe.size.empty(), "size", long_form, long_sources);
  needs(recipe.addends.has_value(), "addends", !long_form, word_sources);
  needs(recipe.repeat_words, "repeat_words", !long_form, word_sources);
  needs(!recipe.total.empty(), "total", !long_form, word_sources);
  needs(!recipe.with.empty(), "with", !long_form, word_sources);
  needs(!recipe.phrase.empty(), "phrase", !recipe.skeleton, "letters, and a skeleton has none");
  if (recipe.form != Recipe::Form::usual &&
      long_form != (recipe.form >= Recipe::Form::long_multiplication)) {
    throw InputError(Message::option("form") + fmt::format(" {} needs ", name_of(recipe.form)) +
                     (long_form ? word_sources : long_sources));
  }
}

void check_range(const char* option, const std::optional<Recipe::Range>& range, int least,
                 int most) {
  if (!range) return;
  if (range->least > range->most)
    throw InputError(
        Message::option(option) +
        fmt::format(": expected a rising range, found {} to {}", range->least, range->most));
  if (range->least < least || range->most > most)
    throw InputError(Message::option(option) + fmt::format(" must be from {} to {}", least, most));
}

void check_values(const Recipe& recipe) {
  constexpr int hardest = 5;
  check_range("addends", recipe.addends, 2, limits::addends);
  check_range("difficulty", recipe.difficulty, 1, hardest);
  if (recipe.shard < 1 || recipe.shard > recipe.shards) {
    throw InputError(
        Message::option("shard") +
        fmt::format(": expected I/N with I from 1 to N, found {}/{}", recipe.shard, recipe.shards));
  }
  if (recipe.keyword == "") throw InputError("the keyword is empty");
  if (!recipe.key.empty() && std::ranges::count(key_orders, recipe.key) == 0) {
    throw InputError(Message::option("key") + fmt::format(": expected one of {}, found '{}'",
                                                          fmt::join(key_orders, ", "),
                                                          text::shortened(recipe.key)));
  }
}

}  // namespace

bool has_source(const Recipe& recipe) { return count_sources(recipe) > 0; }

Recipe complete_recipe(Recipe recipe) {
  reading::check_rules(recipe.rules);
  check_combination(recipe);
  check_values(recipe);
  if (has_source(recipe)) return recipe;
  constexpr std::uint64_t a_few = 5;
  recipe.theme = "animals";
  recipe.limit = recipe.limit.value_or(a_few);
  recipe.difficulty = recipe.difficulty.value_or(Recipe::Range{1, 2});
  return recipe;
}

}  // namespace sendmore::creating
