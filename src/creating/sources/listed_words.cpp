#include "creating/sources/listed_words.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "creating/words/table.hpp"
#include "creating/words/themes.hpp"

namespace sendmore::creating {

std::string text_of_words(const Recipe& recipe, const std::vector<std::string>& given) {
  if (!given.empty()) return fmt::to_string(fmt::join(given, "\n"));
  if (recipe.theme) return std::string(words::theme_text(*recipe.theme));
  const std::string text = recipe.words.value_or("");
  return recipe.column.empty() ? text : words::column_text(text, recipe.column);
}

}  // namespace sendmore::creating
