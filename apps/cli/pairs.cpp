#include "pairs.hpp"

#include <algorithm>
#include <optional>

#include "sendmore/error.hpp"

namespace sendmore::cli {
namespace {

constexpr std::size_t nowhere = std::string_view::npos;

std::string_view trimmed(std::string_view text, std::string_view padding) {
  text.remove_prefix(std::min(text.find_first_not_of(padding), text.size()));
  return text.substr(0, text.find_last_not_of(padding) + 1);
}

// Takes a spreadsheet's quoted cell, in which "" is one quote, off the front of the text.
// The quotes in "10" + A = B are no cell, because no separator follows them.
std::optional<std::string> take_quoted_cell(std::string_view& text) {
  if (!text.starts_with('"')) return std::nullopt;
  std::string cell;
  for (std::size_t at = 1; at < text.size(); ++at) {
    const bool doubled = text.substr(at).starts_with(R"("")");
    if (text[at] != '"' || doubled) {
      cell += text[at];
      if (doubled) ++at;
      continue;
    }
    const std::string_view rest = trimmed(text.substr(at + 1), " ");
    if (!rest.empty() && rest.find_first_of("\t|,;") != 0) break;
    text = rest;
    return cell;
  }
  return std::nullopt;
}

// Commas and semicolons come last, since a puzzle may have its own. That of gcd(A, B) is skipped.
std::size_t separator_in(std::string_view line) {
  if (const std::size_t tab = line.find('\t'); tab != nowhere) return tab;
  if (const std::size_t bar = line.find(" | "); bar != nowhere) return bar;
  int depth = 0;
  for (std::size_t at = 0; at < line.size(); ++at) {
    depth += static_cast<int>(line[at] == '(') - static_cast<int>(line[at] == ')');
    if (depth <= 0 && (line[at] == ',' || line[at] == ';')) return at;
  }
  return line.size();
}

}  // namespace

Pair split_pair(std::string_view line) {
  constexpr std::string_view byte_order_mark = "\uFEFF";
  if (line.starts_with(byte_order_mark)) line.remove_prefix(byte_order_mark.size());
  line = line.substr(0, line.find_last_not_of(" \t\r") + 1);
  auto puzzle = take_quoted_cell(line);
  if (!puzzle) {
    puzzle = line.substr(0, separator_in(line));
    line.remove_prefix(puzzle->size());
  }
  line = trimmed(line, " \t|,;");
  const auto quoted = take_quoted_cell(line);
  Pair pair{*puzzle, quoted.value_or(std::string(line))};
  if (pair.attempt.empty()) {
    throw InputError(
        "expected an attempt after the puzzle; separate the two by a tab, ' | ', a comma or a "
        "semicolon");
  }
  return pair;
}

}  // namespace sendmore::cli
