#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "core/model/puzzle.hpp"

namespace sendmore::programs {

std::vector<std::string> language_names();

// The program stands alone, and prints each solution on a line, as `model::spell` would. It throws
// InputError for an unknown language, and for a puzzle that the language cannot hold exactly.
std::string write_program(const model::Puzzle& puzzle, std::string_view language);

}  // namespace sendmore::programs
