#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "creating/words/word_list.hpp"

// The names of numbers, for doubly true puzzles.
namespace sendmore::words {

inline constexpr int largest_named_number = 1000;

// Codes such as "en", in alphabetical order.
std::vector<std::string> number_languages();

// The names of 1 to `max`. The language is a code, a tag such as en-GB, or its name in English.
// Throws InputError, listing the choices.
std::vector<std::string> number_names(std::string_view language, int max);

// The names of 1, 2, 3 and so on as words, with `value` set. A few may be left out, as `left_out()`
// tells.
WordList number_words(const std::vector<std::string>& names, const Rules& rules);

}  // namespace sendmore::words
