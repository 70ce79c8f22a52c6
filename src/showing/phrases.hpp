#pragma once

#include <string>

#include "core/model/puzzle.hpp"
#include "sendmore/count.hpp"
#include "sendmore/error.hpp"

namespace sendmore::showing {

// "Base 10, each letter its own digit, no leading zeros."
std::string describe_rules(const model::Puzzle& puzzle);

// "4,924,512"
std::string with_commas(const Count& count);

// "1 solution", "no solution", "at least 7 solutions (incomplete)"
std::string describe_count(const Count& count, bool complete);

// "S=9 E=5 N=6"
std::string list_letters(const model::Puzzle& puzzle, AssignmentView digits);

// The letters come in the order of their digits: "0-9", "9-0", "1-0" or "0-1", where 9 stands for
// the highest digit. A digit with no letter is _, and letters that share a digit are in brackets.
std::string keyword(const model::Puzzle& puzzle, AssignmentView digits, std::string_view order);

// This is the puzzle's message in letters, with the same marks as in a keyword.
std::string decoded_message(const model::Puzzle& puzzle, AssignmentView digits);

// Only the spaces at the end go.
std::string trimmed(std::string line);

// "line 1, column 8: expected …"
std::string describe_error(const InputError& error, const Message::Wording& wording);

}  // namespace sendmore::showing
