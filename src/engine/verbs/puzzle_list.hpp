#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "sendmore/error.hpp"
#include "sendmore/rules.hpp"

namespace sendmore::engine {

struct ListedPuzzle {
  int line = 0;  // The puzzle starts here.
  std::string text{};
  Rules rules{};
  std::string phrase{};            // It is in letters, or in the digits of the solution.
  bool phrase_in_letters = false;  // This is known, even if they could be digits of the base.
  int phrase_line = 0;
  bool is_whole_input = false;  // It is a drawing, whose errors know their own lines.
  std::string key_order{};
};

// The input is the output of `generate`, as text or JSON lines, or else a single drawing. The
// puzzles themselves are left unread. It throws InputError, also for more than `most` puzzles.
std::vector<ListedPuzzle> read_puzzle_list(std::string_view input, const Rules& rules, int most);

}  // namespace sendmore::engine
