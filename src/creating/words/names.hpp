#pragma once

#include <string>
#include <string_view>
#include <vector>

// For the names of columns, themes and languages.
namespace sendmore::words {

// Whether two names are the same but for case, normal form and the spaces around them.
bool same_name(std::string_view one, std::string_view other);

// "a, b, c"
std::string listed(const std::vector<std::string>& names);

}  // namespace sendmore::words
