#pragma once

#include <functional>
#include <string>
#include <string_view>
#include "sendmore/message.hpp"

namespace sendmore::showing {

// The library does no I/O, so this takes its output a piece at a time. It returns false to stop.
using Write = std::function<bool(std::string_view)>;

// A style says whether to use the colours of a terminal, and what the front end calls its options.
struct Style {
  bool colour = false;
  Message::Wording wording{};

  [[nodiscard]] std::string option(const char* name) const {
    return Message::option(name).text(wording);
  }

  [[nodiscard]] std::string bold(const std::string& text) const { return with("1", text); }
  [[nodiscard]] std::string dim(const std::string& text) const { return with("2", text); }
  [[nodiscard]] std::string good(const std::string& text) const { return with("1;32", text); }
  [[nodiscard]] std::string bad(const std::string& text) const { return with("1;31", text); }

 private:
  [[nodiscard]] std::string with(const std::string& code, const std::string& text) const {
    return colour ? "\x1b[" + code + "m" + text + "\x1b[0m" : text;
  }
};

}  // namespace sendmore::showing
