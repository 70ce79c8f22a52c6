#include "showing/html/schoolbook.hpp"

#include <algorithm>
#include <array>

#include "showing/html/escaped.hpp"

namespace sendmore::showing {
namespace {

bool joins_its_neighbours(std::string_view piece) {
  constexpr std::array<std::string_view, 10> signs{"=", "+", "−", "×", "÷",
                                                   "<", ">", "≤", "≥", "≠"};
  return std::ranges::count(signs, piece) > 0;
}

}  // namespace

std::vector<std::string_view> between_spaces(std::string_view text) {
  std::vector<std::string_view> pieces;
  for (std::size_t at = 0; at < text.size(); at += pieces.back().size() + 1)
    pieces.push_back(text.substr(at, text.find(' ', at) - at));
  return pieces;
}

std::string_view schoolbook_sign(std::string_view piece) {
  constexpr std::array<std::pair<std::string_view, std::string_view>, 8> signs{{{"*", "×"},
                                                                                {"-", "−"},
                                                                                {"/", "÷"},
                                                                                {"//", "div"},
                                                                                {"%", "mod"},
                                                                                {"!=", "≠"},
                                                                                {"<=", "≤"},
                                                                                {">=", "≥"}}};
  for (const auto& [typed, printed] : signs) {
    if (piece == typed) return printed;
  }
  return piece;
}

std::string formula_html(std::string_view spelled) {
  std::string html;
  for (const std::string_view piece : between_spaces(spelled))
    html += (html.empty() ? "" : " ") + escaped(schoolbook_sign(piece));
  return "<span class='formula'>" + html + "</span>";
}

std::string prose_html(std::string_view text) {
  std::string printed;
  std::ptrdiff_t open_brackets = 0;
  bool after_sign = false;
  for (const std::string_view typed : between_spaces(text)) {
    const std::string_view piece = schoolbook_sign(typed);
    const bool is_sign = joins_its_neighbours(piece);
    if (!printed.empty()) printed += is_sign || after_sign || open_brackets > 0 ? "\u00A0" : " ";
    printed += piece;
    open_brackets += std::ranges::count(piece, '(') - std::ranges::count(piece, ')');
    after_sign = is_sign;
  }
  return escaped(printed);
}

}  // namespace sendmore::showing
