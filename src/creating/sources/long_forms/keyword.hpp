#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "sendmore/rules.hpp"

namespace sendmore::creating {

// The keyword's letters stand for the allowed digits in that order. A digit that the rules leave
// out gets no letter. A bad keyword throws InputError.
std::vector<std::string> letters_by_digit(std::string_view keyword, std::string_view order,
                                          const Rules& rules);

}  // namespace sendmore::creating
