#pragma once

#include <span>
#include <string>

#include "sendmore/rules.hpp"

namespace sendmore::cli {

// The text of a puzzle that came as several arguments. Most often the shell cut it at its spaces,
// but a whole statement that is followed by another, or by a question, ends its line.
std::string joined_puzzle(std::span<const std::string> pieces, const Rules& rules);

}  // namespace sendmore::cli
