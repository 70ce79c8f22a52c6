#include "reading/message.hpp"

#include <algorithm>
#include <array>

#include "core/text/csv.hpp"
#include "core/text/lines.hpp"
#include "core/text/unicode.hpp"

namespace sendmore::reading {
namespace {

// A label has only these words, and at least one of the first three.
bool is_message_label(std::string_view label) {
  constexpr std::array words{"phrase", "message", "decode", "the", "this",
                             "secret", "then",    "now",    "to"};
  constexpr std::string_view between = " \t/#:,\"";
  bool names_it = false;
  while (!(label = text::without_padding(label, between)).empty()) {
    const std::string_view word = label.substr(0, label.find_first_of(between));
    const auto index = std::ranges::find(words, text::in_small_letters(word)) - words.begin();
    if (index == std::ssize(words)) return false;
    names_it |= index < 3;
    label.remove_prefix(word.size());
  }
  return names_it;
}

}  // namespace

std::string message_digits(std::string_view typed) {
  std::string digits;
  for (const char byte : text::without_padding(typed, " \t.,;\"")) {
    if ((byte >= '0' && byte <= '9') || (byte >= 'A' && byte <= 'Z')) {
      digits += byte;
    } else if (byte != ' ' && byte != '\t' && byte != ',' && byte != '/') {
      return {};
    } else if (!digits.ends_with(' ')) {
      digits += ' ';
    }
  }
  return digits.find_first_of("0123456789") == std::string::npos ? "" : digits;
}

std::string take_message(std::string& text) {
  constexpr std::size_t longest_label = 40;
  for (std::string_view rest = text; !rest.empty();) {
    const std::string_view line = text::take_line(rest).text;
    const std::size_t start = line.substr(0, longest_label).find_first_of(":0123456789");
    if (start == std::string_view::npos) continue;
    std::string digits = message_digits(line.substr(line[start] == ':' ? start + 1 : start));
    // Without a colon, only "Decode" is sure not to be a title with a number.
    const std::string label = text::in_small_letters(line.substr(0, start));
    if (digits.empty() || !is_message_label(label) ||
        (line[start] != ':' && label.find("decode") == std::string::npos))
      continue;
    std::fill_n(text.begin() + (line.data() - text.data()), line.size(), ' ');
    return digits;
  }
  return {};
}

}  // namespace sendmore::reading
