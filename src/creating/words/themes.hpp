#pragma once

#include <string>
#include <string_view>
#include <vector>

// The built-in word lists, from data/themes.
namespace sendmore::words {

// In alphabetical order.
std::vector<std::string> theme_names();

// The name may be in any case. Throws InputError, listing the themes, if it is unknown.
std::string_view theme_text(std::string_view name);

}  // namespace sendmore::words
