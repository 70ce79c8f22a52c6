#pragma once

#include <stdexcept>
#include <string>

#include "sendmore/message.hpp"

namespace sendmore {

/// Text or options that cannot be used. `what()` says why and what was expected.
class InputError : public std::runtime_error {
 public:
  explicit InputError(Message message, int line = 0, int column = 0, std::string excerpt = {});

  /// What `what()` says, with any options as data.
  [[nodiscard]] const Message& message() const { return message_; }
  /// Where the fault is, counted in characters from 1; both are 0 if it has no one place.
  [[nodiscard]] int line() const { return line_; }
  [[nodiscard]] int column() const { return column_; }
  /// The faulty line with a caret on a second line under it, or nothing.
  [[nodiscard]] const std::string& excerpt() const { return excerpt_; }

 private:
  Message message_;
  int line_;
  int column_;
  std::string excerpt_;
};

}  // namespace sendmore
