#include "system/terminal.hpp"

#include <fcntl.h>
#include <poll.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cerrno>
#include <climits>
#include <cstdlib>
#include <system_error>

#include "engine/input.hpp"
#include "engine/options.hpp"
#include "system/stopping.hpp"

namespace sendmore::cli {
namespace {

std::string_view environment(const char* name) {
  const char* value = std::getenv(name);  // NOLINT(concurrency-mt-unsafe): nothing here sets any
  return value != nullptr ? value : "";
}

// It returns 0 once PIPE_BUF bytes can be written without blocking, or why it gave up. It looks up
// now and then, because Ctrl-C may reach another thread. A reader that is merely slow must not lose
// results to a timeout, so the patience is longer there.
int wait_for_room(int descriptor) {
  constexpr int spell_ms = 10;
  constexpr int patience_after_interrupt_ms = 30;
  constexpr int patience_after_timeout_ms = 1000;
  // Standard output and standard error often share a reader.
  static std::atomic<bool> gave_up = false;
  pollfd request{descriptor, POLLOUT, 0};
  for (std::int64_t waited_ms = 0; poll(&request, 1, waited_ms == 0 ? 0 : spell_ms) <= 0;
       waited_ms += spell_ms) {
    const int patience_ms = interrupted() ? patience_after_interrupt_ms : patience_after_timeout_ms;
    if ((interrupted() || overdue()) && (gave_up || waited_ms >= patience_ms)) {
      gave_up = true;
      return interrupted() ? EINTR : ETIMEDOUT;
    }
  }
  return 0;
}

bool is_regular_file(int descriptor) {
  struct stat status = {};
  return fstat(descriptor, &status) == 0 && S_ISREG(status.st_mode);
}

bool has_lost_its_reader(int descriptor) {
  pollfd request{descriptor, 0, 0};
  return poll(&request, 1, 0) > 0 && (request.revents & POLLERR) != 0;
}

// A pipe takes this much in one piece. Half a line might pass for another puzzle.
std::string_view first_lines(std::string_view text) {
  if (text.size() <= PIPE_BUF) return text;
  const std::size_t line_end = text.rfind('\n', PIPE_BUF - 1);
  return text.substr(0, line_end == std::string_view::npos ? PIPE_BUF : line_end + 1);
}

}  // namespace

int write_all(int descriptor, std::string_view text) {
  const bool in_pieces = text.size() > PIPE_BUF && !is_regular_file(descriptor);
  while (!text.empty()) {
    if (const int error = wait_for_room(descriptor); error != 0) return error;
    const std::string_view piece = in_pieces ? first_lines(text) : text;
    const ssize_t written = ::write(descriptor, piece.data(), piece.size());
    if (written < 0 && errno != EINTR && errno != EAGAIN) return errno;
    if (written > 0) text.remove_prefix(written);
  }
  return 0;
}

void check_written(const std::string& path, int error) {
  if (error != 0)
    throw InputError("cannot write " + engine::printable(path) + ": " +
                     std::generic_category().message(error));
}

bool is_terminal(int descriptor) { return isatty(descriptor) != 0; }

std::string flag_name(std::string_view option) {
  std::string flag = "--" + engine::offered_name(option);
  std::ranges::replace(flag, '_', '-');
  return flag;
}

engine::Style style_for(int descriptor) {
  return {
      is_terminal(descriptor) && environment("NO_COLOR").empty() && environment("TERM") != "dumb",
      flag_name};
}

bool Output::write(std::string_view text) {
  constexpr std::size_t capacity = 1 << 16;
  buffer_ += text;
  if (buffer_.size() >= capacity) flush();
  return error_ == 0;
}

void Output::flush() {
  if (error_ == 0) error_ = write_all(STDOUT_FILENO, buffer_);
  if (error_ != 0) stop_work();
  buffer_.clear();
}

void Output::pulse() {
  if (error_ == 0 && has_lost_its_reader(STDOUT_FILENO)) error_ = EPIPE;
  flush();
}

void Output::finish() {
  flush();
  if (error_ != 0 && error_ != EPIPE && error_ != EINTR && !timed_out()) {
    throw InputError("cannot write the output: " + std::generic_category().message(error_));
  }
}

bool Output::timed_out() const { return error_ == ETIMEDOUT; }

void write_file(const std::string& path, std::string_view text) {
  const int descriptor = creat(path.c_str(), 0666);
  int error = descriptor < 0 ? errno : write_all(descriptor, text);
  if (descriptor >= 0 && close(descriptor) != 0 && error == 0) error = errno;
  check_written(path, error);
}

void tell(std::string_view text) { write_all(STDERR_FILENO, text); }

std::string error_message(const InputError& error) {
  std::string text = style_for(STDERR_FILENO).bad("sendmore:") + " " +
                     engine::describe_error(error, flag_name) + "\n";
  if (error.excerpt().empty()) return text;
  std::string excerpt = error.excerpt();
  excerpt.insert(excerpt.find('\n') + 1, "  ");
  return text + "  " + excerpt + "\n";
}

}  // namespace sendmore::cli
