#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace sendmore::words {

// Names of columns, themes and languages may differ in case, normal form and surrounding spaces.
bool same_name(std::string_view one, std::string_view other);

// "a, b, c"
std::string listed(const std::vector<std::string>& names);

}  // namespace sendmore::words
