#pragma once

#include <string>
#include <string_view>

namespace sendmore::showing {

// The result is safe in HTML or SVG, as the content of an element or of an attribute in double
// quotes.
std::string escaped(std::string_view text);

}  // namespace sendmore::showing
