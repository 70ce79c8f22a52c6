#pragma once

#include <exception>
#include <string>
#include <string_view>

#include "engine/session.hpp"
#include "sendmore/error.hpp"

namespace sendmore::cli {

bool is_terminal(int descriptor);
// This is how the command words an option: "--repeat-digits" for "repeat_digits".
std::string flag_name(std::string_view option);
engine::Style style_for(int descriptor);

// This buffers standard output, for one thread at a time.
class Output {
 public:
  // It returns false once writing has failed, which also stops the work.
  bool write(std::string_view text);
  void flush();
  // Long work calls this now and then. It flushes, and notices a closed pipe without a write.
  void pulse();
  // It flushes, and throws InputError if text was lost, unless to a reader that left or stalled.
  void finish();

  [[nodiscard]] bool failed() const { return error_ != 0; }
  [[nodiscard]] bool timed_out() const;
  [[nodiscard]] engine::Write writer() {
    return [this](std::string_view text) { return write(text); };
  }

 private:
  std::string buffer_;
  int error_ = 0;
};

// It returns 0, or the error. It gives up on a reader that has stalled with EINTR after Ctrl-C, and
// with ETIMEDOUT after the timeout, at the end of a line if lines are short.
int write_all(int descriptor, std::string_view text);
// These two throw InputError if the file was not written.
void check_written(const std::string& path, int error);

void write_file(const std::string& path, std::string_view text);

// The text goes to standard error.
void tell(std::string_view text);

// "sendmore: line 1, column 8: expected …", with the line and a caret under it.
std::string error_message(const InputError& error);

}  // namespace sendmore::cli
