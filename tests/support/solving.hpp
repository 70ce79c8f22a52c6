#pragma once

#include <string>
#include <vector>

#include "sendmore/sendmore.hpp"

// Shorthands over the public interface.
namespace sendmore::testing {

inline std::string count(std::string_view text, const Rules& rules = {}) {
  return solve(Puzzle(text, rules), {.limit = 0}).count.to_string();
}

inline std::vector<std::string> solutions(std::string_view text, const Rules& rules = {}) {
  std::vector<std::string> texts;
  for (const Solution& solution : solve(Puzzle(text, rules)).solutions)
    texts.push_back(solution.text);
  return texts;
}

inline std::string reading(std::string_view text, const Rules& rules = {}) {
  return Puzzle(text, rules).text();
}

// "line:column: message", or "accepted".
inline std::string refusal(std::string_view text, const Rules& rules = {}) {
  try {
    solve(Puzzle(text, rules), {.limit = 0});
  } catch (const InputError& error) {
    return std::to_string(error.line()) + ":" + std::to_string(error.column()) + ": " +
           error.what();
  }
  return "accepted";
}

inline std::string repeated(std::string_view piece, int times) {
  std::string text;
  for (int i = 0; i < times; ++i) text += piece;
  return text;
}

}  // namespace sendmore::testing
