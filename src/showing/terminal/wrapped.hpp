#pragma once

#include <string>

namespace sendmore::showing {

// Prose in lines of at most 100 columns, each with its line break. The later lines are indented as
// far as the prefix of the first. Equations and lists of digits stay on one line where they can.
std::string wrapped(const std::string& text, const std::string& first_prefix = {});

}  // namespace sendmore::showing
