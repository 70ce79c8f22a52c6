#pragma once

#include <atomic>
#include <string>
#include <string_view>

#include "render/write.hpp"
#include "sendmore/error.hpp"

// Standard output, standard error and Ctrl-C.
namespace sendmore::cli {

bool is_terminal(int descriptor);
render::Style style_for(int descriptor);

// After this call, Ctrl-C raises the stop flag, so that work ends with what it has found.
// A second Ctrl-C ends the program at once.
void catch_interrupts();
// Raised by Ctrl-C, and when standard output can no longer be written.
const std::atomic<bool>& stop_flag();
bool interrupted();

// Buffered standard output. One thread at a time.
class Output {
 public:
  // Returns false once writing has failed.
  bool write(std::string_view text);
  void flush();
  // Flushes. Throws InputError if anything was lost, unless to a closed pipe or to Ctrl-C.
  void finish();

  [[nodiscard]] bool failed() const { return error_ != 0; }
  [[nodiscard]] render::Write writer() {
    return [this](std::string_view text) { return write(text); };
  }

 private:
  std::string buffer_;
  int error_ = 0;
};

// Returns 0, or the error. After Ctrl-C it does not wait for a reader that has stalled: EINTR.
int write_all(int descriptor, std::string_view text);
// Throws InputError unless the error is 0.
void check_written(const std::string& path, int error);

// Throws InputError if it cannot.
void write_file(const std::string& path, std::string_view text);

// Writes to standard error.
void tell(std::string_view text);

// "sendmore: line 1, column 8: expected …", with the line and a caret under it.
std::string error_message(const InputError& error);

}  // namespace sendmore::cli
