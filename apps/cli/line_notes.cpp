#include "line_notes.hpp"

#include <algorithm>

#include "engine/input.hpp"

namespace sendmore::cli {

std::string LineNotes::messages_for(std::uint64_t line, const std::vector<std::string>& notes) {
  constexpr std::size_t most_shown = 10;
  std::string messages;
  bool passed_over = false;
  for (const std::string& note : notes) {
    if (shown_.size() == most_shown || std::ranges::count(shown_, note) > 0) {
      passed_over = true;
    } else {
      shown_.push_back(note);
      messages += "sendmore: line " + std::to_string(line) + ": " + note + "\n";
    }
  }
  if (passed_over) ++lines_passed_over_;
  return messages;
}

std::string LineNotes::summary(const std::string& remedy) const {
  if (lines_passed_over_ == 0) return {};
  return "sendmore: the notes on " + engine::with_commas(lines_passed_over_) +
         (lines_passed_over_ == 1 ? " line" : " lines") + " are not all shown; " + remedy +
         " has every note\n";
}

}  // namespace sendmore::cli
