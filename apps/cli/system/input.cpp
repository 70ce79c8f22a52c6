#include "system/input.hpp"

#include <fcntl.h>
#include <poll.h>
#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>
#include <cerrno>
#include <system_error>
#include <utility>

#include "engine/input.hpp"
#include "system/stopping.hpp"
#include "system/terminal.hpp"

namespace sendmore::cli {

bool is_same_file(const std::string& path, const std::string& output) {
  struct stat in = {};
  struct stat out = {};
  return (path == "-" ? fstat(STDIN_FILENO, &in) : stat(path.c_str(), &in)) == 0 &&
         stat(output.c_str(), &out) == 0 && S_ISREG(in.st_mode) && in.st_dev == out.st_dev &&
         in.st_ino == out.st_ino;
}

Input::Input(std::string path)
    : path_(std::move(path)),
      descriptor_(path_ == "-" ? STDIN_FILENO : open(path_.c_str(), O_RDONLY)) {
  struct stat status = {};
  if (descriptor_ < 0 || fstat(descriptor_, &status) != 0) fail();
  if (S_ISREG(status.st_mode)) size_ = status.st_size;
}

Input::~Input() {
  if (descriptor_ != STDIN_FILENO) close(descriptor_);
}

void Input::fail() const {
  const std::string why = std::generic_category().message(errno);
  throw InputError("cannot read " + (path_ == "-" ? "standard input" : engine::printable(path_)) +
                   ": " + why);
}

bool Input::refill() {
  constexpr std::size_t capacity = 1 << 16;
  // Ctrl-C may reach another thread, so waiting is done in short spells.
  constexpr int spell_ms = 20;
  buffer_.clear();
  at_ = 0;
  while (!ended_ && !stop_flag()) {
    pollfd wanted{descriptor_, POLLIN, 0};
    if (poll(&wanted, 1, spell_ms) <= 0) continue;
    buffer_.resize(capacity);
    const ssize_t got = read(descriptor_, buffer_.data(), capacity);
    if (got < 0 && errno != EINTR && errno != EAGAIN) fail();
    buffer_.resize(std::max<ssize_t>(got, 0));
    bytes_read_ += buffer_.size();
    ended_ = got == 0;
    if (got > 0) return true;
  }
  return false;
}

std::string Input::read_all(std::size_t limit) {
  std::string text;
  while (text.size() <= limit && refill()) text += buffer_;
  return text;
}

bool Input::read_line(std::string& line) {
  line.clear();
  while (at_ < buffer_.size() || refill()) {
    std::string_view rest = std::string_view(buffer_).substr(at_);
    const auto piece = engine::take_line(rest);
    at_ = buffer_.size() - rest.size();
    if (std::exchange(end_may_go_on_, rest.empty() && piece.may_end_later()) &&
        piece.is_rest_of_end())
      continue;
    if (!in_cut_line_) line += piece.text.substr(0, engine::puzzle_bytes + 1 - line.size());
    if (!piece.end.empty()) {
      if (!std::exchange(in_cut_line_, false)) return true;
    } else if (line.size() > engine::puzzle_bytes) {
      in_cut_line_ = true;
      return true;
    }
  }
  return ended_ && !line.empty();
}

bool Input::may_wait() const { return size_ == 0 && at_ >= buffer_.size(); }

bool Input::is_typed() const { return is_terminal(descriptor_); }

std::optional<double> Input::fraction_read() const {
  if (size_ == 0) return std::nullopt;
  return static_cast<double>(bytes_read_ - (buffer_.size() - at_)) / static_cast<double>(size_);
}

}  // namespace sendmore::cli
