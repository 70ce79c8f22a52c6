#pragma once

#include <cstdint>
#include <string>
#include <vector>

namespace sendmore::cli {

// The notes on the lines of a batch. A file of long forms has the same ones on every line, so each
// is shown only once, and only so many that errors are not lost among them.
class LineNotes {
 public:
  // What to tell of this line's notes; usually nothing.
  std::string messages_for(std::uint64_t line, const std::vector<std::string>& notes);
  // Says how many lines had a note that was not shown, if any had, and what shows them all.
  [[nodiscard]] std::string summary(const std::string& remedy) const;

 private:
  std::vector<std::string> shown_;
  std::uint64_t lines_passed_over_ = 0;
};

}  // namespace sendmore::cli
