#include "terminal.hpp"

#include <fcntl.h>
#include <poll.h>
#include <unistd.h>

#include <cerrno>
#include <climits>
#include <csignal>
#include <cstdlib>
#include <system_error>

#include "render/phrases.hpp"
#include "text/unicode.hpp"

namespace sendmore::cli {
namespace {

// NOLINTBEGIN(*-avoid-non-const-global-variables): a signal handler can reach nothing else
std::atomic<bool> stop = false;
std::atomic<bool> got_interrupt = false;
// NOLINTEND(*-avoid-non-const-global-variables)

extern "C" void on_interrupt(int /*signal*/) {
  got_interrupt = true;
  stop = true;
}

std::string_view environment(const char* name) {
  const char* value = std::getenv(name);  // NOLINT(concurrency-mt-unsafe): nothing here sets any
  return value != nullptr ? value : "";
}

// Whether PIPE_BUF more bytes can be written, now or in a moment.
bool has_room_soon(int descriptor) {
  constexpr int milliseconds = 100;
  pollfd request{descriptor, POLLOUT, 0};
  return poll(&request, 1, milliseconds) != 0;
}

}  // namespace

int write_all(int descriptor, std::string_view text) {
  while (!text.empty()) {
    std::string_view piece = text;
    if (got_interrupt) {
      if (!has_room_soon(descriptor)) return EINTR;
      piece = text.substr(0, PIPE_BUF);
    }
    const ssize_t written = ::write(descriptor, piece.data(), piece.size());
    if (written < 0 && errno != EINTR) return errno;
    if (written > 0) text.remove_prefix(written);
  }
  return 0;
}

void check_written(const std::string& path, int error) {
  if (error != 0)
    throw InputError("cannot write " + text::printable(path) + ": " +
                     std::generic_category().message(error));
}

bool is_terminal(int descriptor) { return isatty(descriptor) != 0; }

render::Style style_for(int descriptor) {
  return {is_terminal(descriptor) && environment("NO_COLOR").empty() &&
          environment("TERM") != "dumb"};
}

void catch_interrupts() {
  struct sigaction action = {};
  action.sa_handler = on_interrupt;
  action.sa_flags = static_cast<int>(SA_RESETHAND);
  sigaction(SIGINT, &action, nullptr);
}

const std::atomic<bool>& stop_flag() { return stop; }
bool interrupted() { return got_interrupt; }

bool Output::write(std::string_view text) {
  constexpr std::size_t capacity = 1 << 16;
  buffer_ += text;
  if (buffer_.size() >= capacity) flush();
  return error_ == 0;
}

void Output::flush() {
  if (error_ == 0) error_ = write_all(STDOUT_FILENO, buffer_);
  if (error_ != 0) stop = true;
  buffer_.clear();
}

void Output::finish() {
  flush();
  if (error_ != 0 && error_ != EPIPE && error_ != EINTR) {
    throw InputError("cannot write the output: " + std::generic_category().message(error_));
  }
}

void write_file(const std::string& path, std::string_view text) {
  const int descriptor = creat(path.c_str(), 0666);
  int error = descriptor < 0 ? errno : write_all(descriptor, text);
  if (descriptor >= 0 && close(descriptor) != 0 && error == 0) error = errno;
  check_written(path, error);
}

void tell(std::string_view text) { write_all(STDERR_FILENO, text); }

std::string error_message(const InputError& error) {
  std::string text =
      style_for(STDERR_FILENO).bad("sendmore:") + " " + render::describe_error(error) + "\n";
  if (error.excerpt().empty()) return text;
  std::string excerpt = error.excerpt();
  excerpt.insert(excerpt.find('\n') + 1, "  ");
  return text + "  " + excerpt + "\n";
}

}  // namespace sendmore::cli
