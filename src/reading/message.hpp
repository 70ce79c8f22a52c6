#pragma once

#include <string>
#include <string_view>

namespace sendmore::reading {

// This reads a message in digits: "9567 1085", with one space between its words. It gives nothing
// for any other text.
std::string message_digits(std::string_view typed);

// This finds a line such as "// phrase: 9567 1085" or "Decode 9567 1085", blanks it out, and gives
// its digits.
std::string take_message(std::string& text);

}  // namespace sendmore::reading
