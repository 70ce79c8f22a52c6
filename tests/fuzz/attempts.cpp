#include <sstream>

#include "engine/attempt_rows.hpp"
#include "readers.hpp"

namespace sendmore::fuzz {

void attempts(std::string_view input) {
  std::vector<std::string> lines;
  std::istringstream text{std::string(input)};
  for (std::string line; std::getline(text, line);) lines.push_back(line);
  const engine::AttemptRows rows(
      lines, {.request = {.common = {.threads = 1}}, .puzzle = "TO + GO = OUT"});
  for (const std::string& row : std::span(lines).subspan(rows.lines_before_rows())) {
    std::string marks;
    const auto keep = [&](std::string_view piece) {
      marks += piece;
      return true;
    };
    try {
      static_cast<void>(rows.mark(row, {Budget(Budget::Seconds(0.02))}, keep));
      require(!marks.empty(), "a row was left without a mark");
    } catch (const InputError& error) {
      static_cast<void>(rows.refusal(row, error));
    } catch (const OutOfTime&) {
      return;
    }
  }
}

}  // namespace sendmore::fuzz
