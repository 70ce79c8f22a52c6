#pragma once

#include <cstdint>
#include <string>
#include <vector>

namespace sendmore::cli {

// A batch of long forms has the same notes on every line, so each note is shown only once, and only
// so many that errors are not lost among them.
class LineNotes {
 public:
  std::string messages_for(std::uint64_t line, const std::vector<std::string>& notes);
  [[nodiscard]] std::string summary(const std::string& remedy) const;

 private:
  std::vector<std::string> shown_;
  std::uint64_t lines_passed_over_ = 0;
};

}  // namespace sendmore::cli
