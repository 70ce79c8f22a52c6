#pragma once

#include <string>

namespace sendmore::showing {

// Each line has at most 100 columns and a line break. The later lines are indented as far as the
// prefix of the first. Equations and lists of digits stay on one line where they can.
std::string wrapped(const std::string& text, const std::string& first_prefix = {});

}  // namespace sendmore::showing
