#pragma once

#include "creating/sources/source.hpp"

namespace sendmore::creating {

// This gives the text of the recipe's words or theme, unless some words stand in for them.
std::string text_of_words(const Recipe& recipe, const std::vector<std::string>& given);

}  // namespace sendmore::creating
