#include "creating/words/numbers.hpp"

#include <algorithm>
#include <array>

#include "core/text/source.hpp"
#include "creating/words/embedded.hpp"
#include "creating/words/names.hpp"
#include "sendmore/error.hpp"

namespace sendmore::words {
namespace {

// These regions have no file of their own, as they write numbers as another does.
struct Alike {
  std::string_view tag;
  std::string_view as;
};
constexpr auto alike_regions = std::to_array<Alike>({
    {"pt-AO", "pt-PT"},
    {"pt-CH", "pt-PT"},
    {"pt-CV", "pt-PT"},
    {"pt-GQ", "pt-PT"},
    {"pt-GW", "pt-PT"},
    {"pt-LU", "pt-PT"},
    {"pt-MO", "pt-PT"},
    {"pt-MZ", "pt-PT"},
    {"pt-ST", "pt-PT"},
    {"pt-TL", "pt-PT"},
    {"zh-HK", "zh-Hant"},
    {"zh-MO", "zh-Hant"},
    {"zh-TW", "zh-Hant"},
});

// A tag without words of its own loses its last part: en-GB is en, and fr_CH.UTF-8 is fr-CH.
const NumberLanguage* find_tag(std::string tag) {
  constexpr std::size_t longest_tag = 40;
  std::ranges::replace_if(tag, [](char sign) { return sign == '_' || sign == '.'; }, '-');
  for (std::size_t end = longest_tag; end != std::string::npos; end = tag.rfind('-')) {
    tag.resize(std::min(end, tag.size()));
    for (const Alike& region : alike_regions) {
      if (same_name(tag, region.tag)) tag = region.as;
    }
    for (const NumberLanguage& language : embedded_number_languages()) {
      if (same_name(tag, language.code)) return &language;
    }
  }
  return nullptr;
}

const NumberLanguage& find_language(std::string_view typed) {
  if (const NumberLanguage* const tagged = find_tag(std::string(typed))) return *tagged;
  std::vector<std::string> choices;
  for (const NumberLanguage& language : embedded_number_languages()) {
    if (language.code.find('-') != std::string_view::npos) continue;
    if (same_name(typed, language.english_name)) return language;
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
  std::ranges::sort(codes);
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
