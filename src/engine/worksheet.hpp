#pragma once

#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/budget.hpp"
#include "sendmore/rules.hpp"

namespace sendmore {

struct WorksheetOptions {
  Rules rules{};              // A line of JSON may bring its own.
  std::string title{};        // Empty for the default.
  bool letter_paper = false;  // If not, A4.
  bool worked = false;        // Worked solutions follow the key.
  std::string phrase{};       // A message to decode, for each puzzle that brings none.
  int threads = 1;            // 0 for all cores.
  // Is told how each puzzle was read, with the line on which it starts.
  std::function<void(int line, const std::vector<std::string>& notes)> on_notes{};
};

inline constexpr int most_worksheet_puzzles = 1000;
inline constexpr std::size_t most_worksheet_bytes = std::size_t{64} << 20;

// Takes the output of `generate`, as text or JSON lines, and returns a whole HTML document, or
// nothing if the budget ran out. Throws InputError, with the line of the puzzle at fault.
std::optional<std::string> make_worksheet(std::string_view puzzles, const WorksheetOptions& options,
                                          const Budget& budget = {});

}  // namespace sendmore
