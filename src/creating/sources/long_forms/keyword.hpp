#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "sendmore/rules.hpp"

namespace sendmore::creating {

// The keyword's letters stand for the allowed digits in that order. A digit that the rules leave
// out gets no letter. A bad keyword throws InputError.
std::vector<std::string> letters_by_digit(std::string_view keyword, std::string_view order,
                                          const Rules& rules);

// This key has the letters of the phrase and enough others, in an order that the seed draws. It
// throws InputError if the phrase has more letters than there are digits.
std::vector<std::string> random_key(const std::string& phrase, const Rules& rules,
                                    std::uint64_t seed);

}  // namespace sendmore::creating
