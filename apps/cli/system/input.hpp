#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "engine/input.hpp"

namespace sendmore::cli {

// A path of "-" means standard input, here and for `Input`.
bool is_same_file(const std::string& path, const std::string& output);

// An input never holds more text than its reader takes: what is longer comes back cut just past the
// limit, for the reader to refuse. It throws InputError if it cannot read.
class Input {
 public:
  explicit Input(std::string path);
  Input(const Input&) = delete;
  Input& operator=(const Input&) = delete;
  ~Input();

  std::string read_all(std::size_t limit = engine::puzzle_bytes);

  // Lines end in LF, CRLF or CR. It returns false at the end, and once the stop flag is raised.
  bool read_line(std::string& line);
  // The next `read_line` may have to wait for whoever writes to a pipe or a terminal.
  [[nodiscard]] bool may_wait() const;

  [[nodiscard]] bool is_typed() const;

  // Only a regular file has such a fraction.
  [[nodiscard]] std::optional<double> fraction_read() const;

 private:
  bool refill();
  [[noreturn]] void fail() const;

  std::string path_;
  int descriptor_;
  std::uint64_t size_ = 0;
  std::uint64_t bytes_read_ = 0;
  std::string buffer_;
  std::size_t at_ = 0;
  bool end_may_go_on_ = false;
  bool in_cut_line_ = false;  // It has been returned already, since its end may never come.
  bool ended_ = false;
};

}  // namespace sendmore::cli
