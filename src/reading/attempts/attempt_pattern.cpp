#include "reading/attempts/attempt_pattern.hpp"

#include "core/model/spelling.hpp"
#include "core/text/unicode.hpp"

namespace sendmore::reading {
namespace {

using model::Cell;
using model::Puzzle;

// Spelt out, this puzzle shows which symbol stands in each place, even among blanks: $0@$1@7.
Puzzle with_numbered_symbols(Puzzle puzzle) {
  for (int symbol = 0; symbol < size_of(puzzle.symbols); ++symbol)
    puzzle.symbols[symbol].name = "$" + std::to_string(symbol) + "@";
  return puzzle;
}

bool starts_with_cell(std::string_view rest) {
  return !rest.empty() && (rest[0] == '$' || (rest[0] >= '0' && rest[0] <= '9'));
}

std::string_view take(std::string_view& rest, std::size_t bytes) {
  const std::string_view taken = rest.substr(0, bytes);
  rest.remove_prefix(taken.size());
  return taken;
}

Piece take_word(const Puzzle& puzzle, std::string_view& rest) {
  Piece word;
  while (starts_with_cell(rest)) {
    if (rest[0] == '$') {
      const int symbol = std::stoi(std::string(take(rest, rest.find('@') + 1).substr(1)));
      word.cells.push_back(Cell::of_symbol(symbol));
      word.text += puzzle.symbols[symbol].name;
    } else {
      word.cells.push_back(Cell::of_digit(rest[0] - '0'));
      word.text += take(rest, 1);
    }
  }
  return word;
}

Piece take_sign(std::string_view& rest) {
  std::size_t bytes = rest.find_first_not_of("abcdefghijklmnopqrstuvwxyz");
  if (bytes == 0) {
    const bool pair = rest.starts_with("//") || rest.starts_with("!=") || rest.starts_with("<=") ||
                      rest.starts_with(">=");
    bytes = pair ? 2 : text::first_code_point(rest).bytes;
  }
  return {{}, std::string(take(rest, bytes))};
}

Pattern cut(const Puzzle& puzzle, std::string_view rest) {
  Pattern pattern(1);
  while (!rest.empty()) {
    if (rest[0] == ';') pattern.emplace_back();
    if (rest[0] == ';' || rest[0] == ' ' || rest[0] == '\'') {
      rest.remove_prefix(1);
    } else {
      pattern.back().push_back(starts_with_cell(rest) ? take_word(puzzle, rest) : take_sign(rest));
    }
  }
  return pattern;
}

}  // namespace

Piece word_piece(const Puzzle& puzzle, int word) {
  const auto cells = puzzle.cells_of(word);
  return {{cells.begin(), cells.end()}, model::spell_word(puzzle, word)};
}

Pattern brief_pattern(const Puzzle& puzzle) {
  return cut(puzzle, model::spell_briefly(with_numbered_symbols(puzzle)));
}

Pattern full_pattern(const Puzzle& puzzle) {
  return cut(puzzle, model::spell(with_numbered_symbols(puzzle)));
}

Statement as_call(const Statement& statement) {
  const auto is = std::ranges::find_if(
      statement, [](const Piece& piece) { return piece.cells.empty() && piece.text == "is"; });
  if (is == statement.end() || is[1].text == "not") return statement;
  Statement call{{{}, "is_" + is[1].text}, {{}, "("}};
  call.insert(call.end(), statement.begin(), is);
  if (is[1].text == "divisible") {
    call.push_back({{}, ","});
    call.insert(call.end(), is + 3, statement.end());
  }
  call.push_back({{}, ")"});
  return call;
}

}  // namespace sendmore::reading
