#pragma once

#include <string>
#include <string_view>

namespace sendmore::showing {

// The result is safe in HTML or SVG, within an element or an attribute in double quotes.
std::string escaped(std::string_view text);

}  // namespace sendmore::showing
