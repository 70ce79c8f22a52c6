#pragma once

#include <chrono>
#include <cstdint>
#include <optional>
#include <string>

namespace sendmore::cli {

// The bar shows on standard error, only at a terminal, and only once work has been slow.
class Progress {
 public:
  // A job that goes on from an earlier run starts part done.
  explicit Progress(double already_done = 0);
  Progress(const Progress&) = delete;
  Progress& operator=(const Progress&) = delete;
  ~Progress() { clear(); }

  enum class Pace : std::uint8_t { even, uneven };

  // Without a fraction there is only the label. Only at an even pace is the time left estimated.
  void show(std::optional<double> fraction, const std::string& label, Pace pace = Pace::even);
  // Call this before writing anything else to the terminal.
  void clear();

 private:
  std::chrono::steady_clock::time_point start_ = std::chrono::steady_clock::now();
  double already_done_;
  bool at_terminal_;
  bool shown_ = false;
};

}  // namespace sendmore::cli
