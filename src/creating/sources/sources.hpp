#pragma once

#include <algorithm>
#include <array>

#include "creating/sources/source.hpp"

namespace sendmore::creating {

// Each has a file of its own, and throws InputError if nothing can meet the recipe.
std::unique_ptr<Source> grid_source(Ingredients& from);
std::unique_ptr<Source> missing_digit_source(Ingredients& from);
std::unique_ptr<Source> long_form_source(Ingredients& from);
std::unique_ptr<Source> pattern_source(Ingredients& from);
std::unique_ptr<Source> consecutive_source(Ingredients& from);
std::unique_ptr<Source> symbol_source(Ingredients& from);
std::unique_ptr<Source> word_source(Ingredients& from);

inline bool has_words(const Recipe& recipe) {
  return recipe.words || recipe.theme || recipe.numbers;
}
inline bool is_long(Recipe::Form form) {
  return form >= Recipe::Form::long_multiplication && form <= Recipe::Form::square_root;
}

struct SourceKind {
  std::string_view name;  // It reads after "does not go with".
  bool (*is_meant_by)(const Recipe&);
  std::unique_ptr<Source> (*make)(Ingredients&);
  std::string_view options;  // It takes these, beside those that go with every kind.
  std::string_view forms;
  bool is_endless = false;
};

// A recipe means the first kind that it fits.
inline constexpr auto source_kinds = std::to_array<SourceKind>({
    {"a grid", [](const Recipe& recipe) { return recipe.form == Recipe::Form::grid; }, grid_source,
     "letters symbols phrase", "grid", true},
    {"missing digits",
     [](const Recipe& recipe) {
       return recipe.skeleton && recipe.form != Recipe::Form::usual && !is_long(recipe.form);
     },
     missing_digit_source, "skeleton size addends", "sum subtraction product division", true},
    {"a skeleton", [](const Recipe& recipe) { return recipe.skeleton; }, long_form_source,
     "skeleton size", "long-multiplication long-division square-root"},
    {"long working",
     [](const Recipe& recipe) {
       return recipe.keyword || (is_long(recipe.form) && !has_words(recipe));
     },
     long_form_source, "keyword key size phrase", "long-multiplication long-division square-root"},
    {"a pattern", [](const Recipe& recipe) { return !recipe.pattern.empty(); }, pattern_source,
     "pattern words theme column repeat_words letters phrase", ""},
    {"consecutive words", [](const Recipe& recipe) { return recipe.consecutive; },
     consecutive_source, "consecutive words column addends letters phrase",
     "sum subtraction product"},
    {"puzzles without words",
     [](const Recipe& recipe) {
       return !has_words(recipe) && (recipe.letters || !recipe.symbols.empty());
     },
     symbol_source, "letters symbols size addends", "sum subtraction product division", true},
    {"puzzles of words", [](const Recipe&) { return true; }, word_source,
     "words theme numbers column max addends repeat_words total with letters phrase",
     "sum subtraction product"},
});

inline const SourceKind& kind_of(const Recipe& recipe) {
  return *std::ranges::find_if(source_kinds,
                               [&](const SourceKind& kind) { return kind.is_meant_by(recipe); });
}

}  // namespace sendmore::creating
