#include "reading/attempts/entries.hpp"

#include "reading/statements/builder.hpp"
#include "reading/statements/token_stream.hpp"
#include "sendmore/error.hpp"

namespace sendmore::reading {
namespace {

// It gives `max_base` if the word is no digit.
int digit_of(const Source& source, Glyphs word) {
  const std::string typed = source.spelling(word[0]);
  if (word.size() == 1 && word[0].kind == GlyphKind::letter && typed.size() == 1)
    return 10 + (typed[0] | 0x20) - 'a';
  int value = 0;
  for (const Glyph& glyph : word) {
    if (glyph.kind != GlyphKind::digit) return max_base;
    value = std::min(max_base, (value * 10) + static_cast<int>(glyph.code));
  }
  return value;
}

}  // namespace

std::vector<Entry> read_entries(const model::Puzzle& puzzle, std::string_view typed) {
  const Source source(typed, puzzle.rules);
  Builder builder(source, puzzle);
  TokenStream tokens(source, source.glyphs());
  std::vector<Entry> entries;
  while (true) {
    while (tokens.take_sign(',') || tokens.take_sign(';') || tokens.line_ends() > 0)
      tokens.skip_line_ends();
    if (tokens.peek().kind == TokenKind::end) return entries;
    if (tokens.peek().kind != TokenKind::word || tokens.peek().glyphs.size() != 1)
      tokens.expected("a letter, as in M=1");
    const int word = builder.word(tokens.peek().glyphs);
    const model::Cell cell = builder.puzzle().cells_of(word)[0];
    if (!cell.is_symbol()) tokens.expected("a letter, as in M=1");
    tokens.take();
    if (!tokens.take_sign('=') && !tokens.take_sign(':')) tokens.expected("'='");
    const int digit =
        tokens.peek().kind == TokenKind::word ? digit_of(source, tokens.peek().glyphs) : max_base;
    if (digit >= puzzle.rules.base)
      tokens.expected("a digit of base " + std::to_string(puzzle.rules.base));
    tokens.take();
    entries.push_back({cell.symbol(), digit});
  }
}

std::vector<std::pair<int, int>> read_carries(std::string_view typed) {
  std::vector<std::pair<int, int>> carries;
  for (int column = 0; !typed.empty(); ++column) {
    std::string item(typed.substr(0, typed.find(',')));
    typed.remove_prefix(std::min(typed.size(), item.size() + 1));
    std::erase(item, ' ');
    if (item.empty() || item == "?") continue;
    if (item.size() > 3 || item.find_first_not_of("0123456789") != std::string::npos)
      throw InputError(Message::option("carries") +
                       " takes a number or ? for each column, such as 1,?,0");
    carries.emplace_back(column, std::stoi(item));
  }
  return carries;
}

}  // namespace sendmore::reading
