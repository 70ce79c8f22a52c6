#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "core/model/puzzle.hpp"

// A puzzle as a stand-alone program in another language.
namespace sendmore::programs {

std::vector<std::string> language_names();

// The program prints each solution on a line, as `model::spell` would. Throws InputError for an
// unknown language, and for a puzzle that the language cannot hold exactly.
std::string write_program(const model::Puzzle& puzzle, std::string_view language);

}  // namespace sendmore::programs
