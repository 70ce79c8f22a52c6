#pragma once

#include <functional>
#include <string>
#include <vector>

namespace sendmore {

/// Text for a user, which may name options. A program can put its own terms in their places, such
/// as the label of a tick box.
class Message {
 public:
  struct Part {
    std::string text;  ///< For an option, the name of its field: "repeat_digits".
    bool is_option = false;

    bool operator==(const Part&) const = default;
  };
  using Wording = std::function<std::string(const std::string& option)>;

  Message() = default;
  Message(std::string text);  // NOLINT(*-explicit-*): plain text is a message
  Message(const char* text);  // NOLINT(*-explicit-*)
  static Message option(std::string name);

  /// Without a wording, an option is shown as its name in backquotes.
  [[nodiscard]] std::string text(const Wording& wording = {}) const;
  [[nodiscard]] const std::vector<Part>& parts() const { return parts_; }

  Message& operator+=(const Message& more);
  friend Message operator+(Message start, const Message& more) { return start += more; }
  bool operator==(const Message&) const = default;

 private:
  std::vector<Part> parts_;
};

}  // namespace sendmore
