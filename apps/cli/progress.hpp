#pragma once

#include <chrono>
#include <optional>
#include <string>

namespace sendmore::cli {

// A progress bar on standard error. It shows only at a terminal, and only once work has been slow.
class Progress {
 public:
  Progress();
  Progress(const Progress&) = delete;
  Progress& operator=(const Progress&) = delete;
  ~Progress() { clear(); }

  // Without a fraction there is no bar and no time left, only the label.
  void show(std::optional<double> fraction, const std::string& label);
  // Call this before writing anything else to the terminal.
  void clear();

 private:
  std::chrono::steady_clock::time_point start_ = std::chrono::steady_clock::now();
  bool at_terminal_;
  bool shown_ = false;
};

}  // namespace sendmore::cli
