#include "showing/terminal/wrapped.hpp"

#include <string_view>

#include "core/text/unicode.hpp"

namespace sendmore::showing {
namespace {

constexpr int line_width = 100;

bool is_one_of(char character, std::string_view set) {
  return set.find(character) != std::string_view::npos;
}

bool is_in_brackets(std::string_view text, std::size_t space) {
  const std::size_t next = text.find_first_of("()", space);
  return next != std::string_view::npos && text[next] == ')';
}

// A comma before a word with a digit in it, as in "2, 3 or 5", is part of a list and ends no
// clause.
bool ends_clause(const std::string& text, std::size_t space) {
  const bool in_list =
      text[space - 1] == ',' && text.find_first_of("0123456789", space) < text.find(' ', space + 1);
  return is_one_of(text[space - 1], ".,;:") && !in_list && !is_in_brackets(text, space);
}

bool is_in_formula(const std::string& text, std::size_t space) {
  constexpr std::string_view signs = "=+-*<>";
  const std::string_view whole = text;
  return whole.substr(0, space).ends_with("×") || whole.substr(space + 1).starts_with("×") ||
         is_one_of(text[space - 1], signs) || is_one_of(text[space + 1], signs) ||
         is_in_brackets(text, space);
}

// A piece is a clause, or as many words of a long one as are sure to fit on a line.
std::size_t end_of_piece(const std::string& text, std::size_t start) {
  constexpr std::size_t longest = 2 * line_width / 3;
  std::size_t between_words = start;
  for (auto space = text.find(' ', start + 1); space != std::string::npos;
       space = text.find(' ', space + 1)) {
    if (ends_clause(text, space)) return space;
    if (!is_in_formula(text, space)) between_words = space;
    if (space - start >= longest) return between_words > start ? between_words : space;
  }
  return text.size();
}

}  // namespace

std::string wrapped(const std::string& text, const std::string& first_prefix) {
  const int indent = text::display_width(first_prefix);
  std::string out = first_prefix;
  int used = indent;
  for (std::size_t at = 0; at < text.size();) {
    const std::string piece = text.substr(at, end_of_piece(text, at) - at);
    const bool fits = used + 1 + text::display_width(piece) <= line_width;
    if (at > 0) out += fits ? " " : "\n" + std::string(indent, ' ');
    used = (at > 0 && fits ? used + 1 : indent) + text::display_width(piece);
    out += piece;
    at += piece.size() + 1;
  }
  return out + "\n";
}

}  // namespace sendmore::showing
