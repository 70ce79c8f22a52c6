#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "creating/words/word_list.hpp"

namespace sendmore::words {

inline constexpr int largest_named_number = 1000;

// It gives codes such as "en" and "fr-CH", in alphabetical order.
std::vector<std::string> number_languages();

// This names 1 to `max`. The language is a code, a tag such as en-GB, or its name in English; for
// any other, an InputError lists the choices.
std::vector<std::string> number_names(std::string_view language, int max);

// The names get the values 1, 2, 3 and so on. A few may be left out, as `left_out()` tells.
WordList number_words(const std::vector<std::string>& names, const Rules& rules);

}  // namespace sendmore::words
