#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "sendmore/rules.hpp"

namespace sendmore::creating {

// The letter for each digit of the base, when the keyword's letters stand for the allowed digits in
// that order. A digit that the rules leave out has none. Throws InputError.
std::vector<std::string> letters_by_digit(std::string_view keyword, std::string_view order,
                                          const Rules& rules);

}  // namespace sendmore::creating
