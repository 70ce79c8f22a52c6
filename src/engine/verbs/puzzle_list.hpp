#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "sendmore/error.hpp"
#include "sendmore/rules.hpp"

namespace sendmore::engine {

struct ListedPuzzle {
  int line = 0;  // Where it starts.
  std::string text{};
  Rules rules{};
  std::string phrase{};            // As it was given: in letters, or in the digits of the solution.
  bool phrase_in_letters = false;  // Known to be so, even if they could be digits of the base.
  int phrase_line = 0;
  bool is_whole_input = false;  // A drawing, whose errors know their own lines.
};

// Reads the output of `generate`, as text or JSON lines, or else a single drawing. The puzzles
// themselves are left unread. Throws InputError, also for more than `most` puzzles.
std::vector<ListedPuzzle> read_puzzle_list(std::string_view input, const Rules& rules, int most);

}  // namespace sendmore::engine
