#include "creating/recipes.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

#include "core/key_order.hpp"
#include "core/limits.hpp"
#include "core/text/source.hpp"
#include "creating/sources/sources.hpp"
#include "explaining/explain.hpp"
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

bool is_listed(std::string_view name, std::string_view names) {
  return (" " + std::string(names) + " ").find(" " + std::string(name) + " ") != std::string::npos;
}

// Only some kinds of source take these options.
std::vector<const char*> special_options(const Recipe& recipe) {
  std::vector<const char*> names;
  for (const auto& [name, is_given] :
       std::initializer_list<std::pair<const char*, bool>>{{"words", recipe.words.has_value()},
                                                           {"theme", recipe.theme.has_value()},
                                                           {"numbers", recipe.numbers.has_value()},
                                                           {"keyword", recipe.keyword.has_value()},
                                                           {"skeleton", recipe.skeleton},
                                                           {"pattern", !recipe.pattern.empty()},
                                                           {"consecutive", recipe.consecutive},
                                                           {"size", !recipe.size.empty()},
                                                           {"addends", recipe.addends.has_value()},
                                                           {"repeat_words", recipe.repeat_words},
                                                           {"total", !recipe.total.empty()},
                                                           {"with", !recipe.with.empty()},
                                                           {"letters", recipe.letters.has_value()},
                                                           {"symbols", !recipe.symbols.empty()},
                                                           {"phrase", !recipe.phrase.empty()}}) {
    if (is_given) names.push_back(name);
  }
  return names;
}

void check_kind(const Recipe& recipe) {
  const SourceKind& kind = kind_of(recipe);
  const std::string goes_with = " does not go with " + std::string(kind.name);
  if (recipe.ramp && !has_source(recipe)) {
    const std::vector<const char*> given = special_options(recipe);
    if (given.empty() && recipe.form == Recipe::Form::usual) return;
    throw InputError("with " + Message::option(given.empty() ? "form" : given[0]) +
                     ", a ramp needs " +
                     list_options({"words", "theme", "skeleton", "letters"}, " or "));
  }
  for (const char* option : special_options(recipe)) {
    if (!is_listed(option, kind.options)) throw InputError(Message::option(option) + goes_with);
  }
  if (recipe.form != Recipe::Form::usual && !is_listed(name_of(recipe.form), kind.forms)) {
    std::string forms(kind.forms);
    for (std::size_t at = 0; (at = forms.find(' ', at)) != std::string::npos; at += 2)
      forms.insert(at, ",");
    throw InputError(Message::option("form") + fmt::format(" {}", name_of(recipe.form)) +
                     goes_with + (forms.empty() ? "" : ", whose forms are " + forms));
  }
  if (recipe.shards > 1 && (kind.is_endless || recipe.ramp || recipe.best))
    throw InputError(Message::option("shard") + " divides only a whole search");
}

void check_combination(const Recipe& recipe) {
  const auto needs = [](bool given, const char* option, bool met, const Message& other) {
    if (given && !met) throw InputError(Message::option(option) + " needs " + other);
  };
  if (count_sources(recipe) > 1) {
    throw InputError("give only one of " +
                     list_options({"words", "theme", "numbers", "keyword", "skeleton"}, " and "));
  }
  if (recipe.ramp && recipe.best)
    throw InputError("give only one of " + list_options({"ramp", "best"}, " and "));
  needs(!recipe.column.empty(), "column", recipe.words.has_value(), Message::option("words"));
  needs(recipe.max.has_value(), "max", recipe.numbers.has_value(), Message::option("numbers"));
  needs(!recipe.key.empty(), "key", recipe.keyword.has_value(), Message::option("keyword"));
  if (is_long(recipe.form) && !recipe.keyword && !recipe.skeleton &&
      (recipe.phrase.empty() || has_words(recipe))) {
    throw InputError(Message::option("form") + fmt::format(" {} needs ", name_of(recipe.form)) +
                     list_options({"keyword", "skeleton", "phrase"}, " or ") + ", and no words");
  }
  check_kind(recipe);
}

// Some levels are out of reach by the form alone, which is better said than searched for.
void check_levels(const Recipe& recipe) {
  if (!recipe.difficulty || recipe.difficulty->most > 1) return;
  if (kind_of(recipe).make == long_form_source) {
    throw InputError("long working starts at level 2; for level 1, give " +
                     Message::option("skeleton") + " with the " + Message::option("form") +
                     " product or division");
  }
  if (recipe.rules.base != 10) throw InputError("a base other than 10 starts at level 2");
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
  constexpr std::uint64_t most_chosen = 1'000'000;
  if ((recipe.ramp && recipe.limit > most_chosen) || recipe.best > most_chosen)
    throw InputError("at most 1,000,000 puzzles can be chosen for a ramp, or as the best");
  check_range("letters", recipe.letters, 1, limits::symbols);
  if (const int digits = model::allowed_digits(recipe.rules).size();
      recipe.letters && recipe.letters->least > digits && !recipe.rules.repeat_digits)
    throw InputError(Message::option("letters") +
                     fmt::format(": there are only {} digits", digits));
  check_range("addends", recipe.addends, 2, limits::addends);
  check_range("difficulty", recipe.difficulty, 1, explaining::hardest_level);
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

bool has_source(const Recipe& recipe) {
  return count_sources(recipe) > 0 || kind_of(recipe).make != word_source;
}

Recipe complete_recipe(Recipe recipe) {
  constexpr std::uint64_t a_few = 5;
  constexpr std::uint64_t a_sheet = 10;
  constexpr std::uint64_t a_term = 30;
  constexpr std::uint64_t to_choose_from = 1000;
  reading::check_rules(recipe.rules);
  if (recipe.rules.reading != 0)
    throw InputError(Message::option("reading") + " needs a text to read");
  check_combination(recipe);
  check_values(recipe);
  check_levels(recipe);
  if (recipe.ramp) {
    recipe.limit = recipe.limit.value_or(a_term);
  } else if (!has_source(recipe)) {
    recipe.theme = "animals";
    if (recipe.best) return recipe;
    recipe.limit = recipe.limit.value_or(a_few);
    recipe.difficulty = recipe.difficulty.value_or(Recipe::Range{1, 2});
  } else if (kind_of(recipe).is_endless ||
             (recipe.best && kind_of(recipe).make == long_form_source)) {
    recipe.limit = recipe.limit.value_or(recipe.best ? to_choose_from : a_sheet);
  }
  return recipe;
}

Message advice_on(const Recipe& recipe) {
  Message advice;
  const char* joint = "try ";
  const auto suggest = [&](bool helps, const char* how, const char* option) {
    if (helps) advice += std::exchange(joint, ", or ") + (how + Message::option(option));
  };
  const auto takes = [&](std::string_view option) {
    return is_listed(option, kind_of(recipe).options);
  };
  const bool has_too_many_sums = recipe.numbers && !recipe.addends && recipe.max > usual_max;
  suggest(recipe.difficulty.has_value(), "another ", "difficulty");
  suggest(recipe.difficulty && has_words(recipe) && recipe.form == Recipe::Form::product,
          "products without words from ", "letters");
  suggest(takes("size"), "another ", "size");
  suggest(recipe.letters.has_value(), "other ", "letters");
  suggest(has_too_many_sums, "a bound such as 2..5 on the ", "addends");
  suggest(recipe.numbers && !has_too_many_sums, "a greater ", "max");
  suggest(recipe.theme.has_value(), "another ", "theme");
  suggest(recipe.words.has_value(), "more ", "words");
  suggest(takes("total") && (recipe.addends || !recipe.numbers), "more ", "addends");
  suggest(takes("repeat_words") && !recipe.repeat_words, "", "repeat_words");
  suggest(!recipe.pattern.empty(), "fewer letters or more holes in the ", "pattern");
  suggest(!recipe.phrase.empty(), "a shorter ", "phrase");
  suggest(advice.parts().empty(), "another ", "seed");
  return advice;
}

}  // namespace sendmore::creating
