#pragma once

#include <string>
#include <string_view>
#include <vector>

// The built-in word lists come from data/themes.
namespace sendmore::words {

// The names come in alphabetical order.
std::vector<std::string> theme_names();

// The name may be in any case. If it is unknown, an InputError lists the themes.
std::string_view theme_text(std::string_view name);

}  // namespace sendmore::words
