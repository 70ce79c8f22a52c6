#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "engine/input.hpp"

namespace sendmore::cli {

// Whether writing to `output` would change the input at `path`, where "-" is standard input.
bool is_same_file(const std::string& path, const std::string& output);

// A file or standard input. It never holds more text than its reader takes: what is longer comes
// back cut just past the limit, for the reader to refuse. Throws InputError if it cannot read.
class Input {
 public:
  // "-" is standard input.
  explicit Input(std::string path);
  Input(const Input&) = delete;
  Input& operator=(const Input&) = delete;
  ~Input();

  std::string read_all(std::size_t limit = engine::puzzle_bytes);

  // Lines end in LF, CRLF or CR. Returns false at the end, and once the stop flag is raised.
  bool read_line(std::string& line);
  // Whether the next `read_line` may have to wait for whoever writes the input.
  [[nodiscard]] bool may_wait() const;

  [[nodiscard]] bool is_typed() const;

  // How much of a regular file has been returned, from 0 to 1.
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
