#include "creating/words/numbers.hpp"

#include "core/text/source.hpp"
#include "creating/words/embedded.hpp"
#include "creating/words/names.hpp"
#include "sendmore/error.hpp"

namespace sendmore::words {
namespace {

const NumberLanguage& find_language(std::string_view typed) {
  const std::string_view without_region = typed.substr(0, typed.find_first_of("-_"));
  std::vector<std::string> choices;
  for (const NumberLanguage& language : embedded_number_languages()) {
    if (same_name(without_region, language.code) || same_name(typed, language.english_name)) {
      return language;
    }
    choices.push_back(std::string(language.code) + " (" + std::string(language.english_name) + ")");
  }
  throw InputError("there are no number words for '" + text::shortened(typed) +
                   "'; the languages are " + listed(choices));
}

}  // namespace

std::vector<std::string> number_languages() {
  std::vector<std::string> codes;
  for (const NumberLanguage& language : embedded_number_languages()) {
    codes.emplace_back(language.code);
  }
  return codes;
}

std::vector<std::string> number_names(std::string_view language, int max) {
  std::string_view names = find_language(language).names;
  if (max < 1 || max > largest_named_number) {
    throw InputError("the largest number must be from 1 to " +
                     std::to_string(largest_named_number) + ", not " + std::to_string(max));
  }
  std::vector<std::string> list;
  for (int value = 1; value <= max; ++value) {
    const std::size_t end = names.find(' ');
    list.emplace_back(names.substr(0, end));
    names.remove_prefix(end + 1);
  }
  return list;
}

WordList number_words(const std::vector<std::string>& names, const Rules& rules) {
  WordList list(rules);
  int value = 0;
  for (const std::string& name : names) list.add_number(name, ++value);
  return list;
}

}  // namespace sendmore::words
