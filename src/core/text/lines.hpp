#pragma once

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
  // Searching for one byte is far quicker than for either of two. The window keeps a text that has
  // only the second from being searched to its end for each line.
  constexpr std::size_t window = 256;
  std::size_t length = 0;
  while (length < text.size() && !is_line_end(text[length])) {
    std::string_view part = text.substr(length, window);
    part = part.substr(0, part.find('\n'));
    length += part.substr(0, part.find('\r')).size();
  }
  const Line line{text.substr(0, length),
                  text.substr(length, line_end_length(text.substr(length)))};
  text.remove_prefix(length + line.end.size());
  return line;
}

constexpr std::string_view first_line(std::string_view text) { return take_line(text).text; }

}  // namespace sendmore::text
