#pragma once

#include <string>
#include <string_view>
#include <vector>

// These give text in the one-line language the signs of a schoolbook: × for *, and ≤ for <=.
namespace sendmore::showing {

std::vector<std::string_view> between_spaces(std::string_view text);
// A piece that is no sign is returned as it is.
std::string_view schoolbook_sign(std::string_view piece);

std::string formula_html(std::string_view spelled);
// An equation in a sentence, or a list in brackets, stays on one line.
std::string prose_html(std::string_view text);

}  // namespace sendmore::showing
