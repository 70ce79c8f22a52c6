#include "system/progress.hpp"

#include <fmt/format.h>
#include <unistd.h>

#include <algorithm>

#include "system/terminal.hpp"

namespace sendmore::cli {
namespace {

constexpr std::string_view erase_line = "\r\x1b[K";

std::string time_left(double seconds) {
  constexpr double day = 86'400;
  if (seconds > 1000 * 365 * day) return "ages";
  if (seconds > 4 * day) return fmt::format("{:.0f} days", seconds / day);
  const auto whole = static_cast<long long>(seconds + 1);
  return whole < 3600 ? fmt::format("{}:{:02}", whole / 60, whole % 60)
                      : fmt::format("{}:{:02}:{:02}", whole / 3600, whole / 60 % 60, whole % 60);
}

}  // namespace

Progress::Progress(double already_done)
    : already_done_(already_done), at_terminal_(is_terminal(STDERR_FILENO)) {}

void Progress::show(std::optional<double> fraction, const std::string& label, Pace pace) {
  constexpr double quiet_seconds = 0.25;
  constexpr int width = 24;
  const double elapsed =
      std::chrono::duration<double>(std::chrono::steady_clock::now() - start_).count();
  if (!at_terminal_ || elapsed < quiet_seconds) return;
  std::string line = label;
  if (fraction && *fraction > 0) {
    const double done = std::min(*fraction, 1.0);
    line = fmt::format("[{:<{}}] {:3.0f}%  {}", std::string(static_cast<int>(done * width), '#'),
                       width, done * 100, label);
    if (pace == Pace::even && done > already_done_)
      line += ", " + time_left(elapsed * (1 - done) / (done - already_done_)) + " left";
  }
  tell(std::string(erase_line) + line);
  shown_ = true;
}

void Progress::clear() {
  if (shown_) tell(erase_line);
  shown_ = false;
}

}  // namespace sendmore::cli
