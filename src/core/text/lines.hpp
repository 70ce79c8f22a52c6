#pragma once

#include <algorithm>
#include <string_view>

// A line ends in LF, CRLF or CR. This is the one place that knows it.
namespace sendmore::text {

constexpr bool is_line_end(char byte) { return byte == '\n' || byte == '\r'; }

struct Line {
  std::string_view text;
  std::string_view end;  // It is empty if the text stops without one.

  // Text that arrives in pieces may have the other half of this line end still to come.
  [[nodiscard]] bool may_end_later() const { return end == "\r"; }
  [[nodiscard]] bool is_rest_of_end() const { return text.empty() && end == "\n"; }
};

// The length is 0 if the text does not start with a line end.
constexpr std::size_t line_end_length(std::string_view text) {
  if (text.starts_with("\r\n")) return 2;
  return !text.empty() && is_line_end(text[0]) ? 1 : 0;
}

constexpr Line take_line(std::string_view& text) {
  const auto length =
      static_cast<std::size_t>(std::ranges::find_if(text, is_line_end) - text.begin());
  const Line line{text.substr(0, length),
                  text.substr(length, line_end_length(text.substr(length)))};
  text.remove_prefix(length + line.end.size());
  return line;
}

constexpr std::string_view first_line(std::string_view text) { return take_line(text).text; }

}  // namespace sendmore::text
