#include "engine/input.hpp"

#include "core/text/csv.hpp"

namespace sendmore::engine {
namespace {

// It gives nothing if the text is no puzzle.
std::optional<std::size_t> questions_in(const std::string& typed, const Rules& rules) {
  try {
    return reading::read(typed, rules)[0].readings[0].puzzle.questions.size();
  } catch (const InputError&) {
    return std::nullopt;
  }
}

constexpr std::size_t nowhere = std::string_view::npos;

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

std::string joined_puzzle(std::span<const std::string> pieces, const Rules& rules) {
  std::string all = pieces[0];
  if (pieces.size() == 1) return all;
  bool after_whole = questions_in(all, rules).has_value();
  for (const std::string& piece : pieces.subspan(1)) {
    const bool whole = questions_in(piece, rules).has_value() ||
                       (after_whole && questions_in(all + "\n" + piece, rules).value_or(0) >
                                           questions_in(all, rules).value_or(0));
    all += (after_whole && whole ? "\n" : " ") + piece;
    after_whole = whole;
  }
  return all;
}

PuzzleAndAttempt split_attempt_row(std::string_view line) {
  constexpr std::string_view separators = "\t|,;";
  constexpr std::string_view byte_order_mark = "\uFEFF";
  if (line.starts_with(byte_order_mark)) line.remove_prefix(byte_order_mark.size());
  line = line.substr(0, line.find_last_not_of(" \t") + 1);
  auto puzzle = text::take_quoted_cell(line, separators);
  if (!puzzle) {
    puzzle = line.substr(0, separator_in(line));
    line.remove_prefix(puzzle->size());
  }
  line = text::without_padding(line, " \t|,;");
  const auto quoted = text::take_quoted_cell(line, separators);
  PuzzleAndAttempt row{*puzzle, quoted.value_or(std::string(line))};
  if (row.attempt.empty()) {
    throw InputError(
        "expected an attempt after the puzzle; separate the two by a tab, ' | ', a comma or a "
        "semicolon");
  }
  return row;
}

}  // namespace sendmore::engine
