#include "reading/english/puzzle_words.hpp"

#include <algorithm>

#include "reading/statements/tokens.hpp"

namespace sendmore::reading {
namespace {

std::u32string codes_of(Glyphs word) {
  std::u32string codes;
  for (const Glyph& glyph : word) {
    if (glyph.is_cell()) codes += glyph.code;
  }
  return codes;
}

}  // namespace

void PuzzleWords::add_word(Glyphs word) {
  for (const Glyph& glyph : word) {
    if (is_letter(glyph)) letters_.insert(glyph.code);
    if (is_digit(glyph)) digits_.push_back(glyph);
    if (is_blank(glyph) && blank_offsets_.insert(glyph.offset).second) blanks_.push_back(glyph);
  }
  small_letters_ |= letter_case(word) > LetterCase::upper;
  const auto [known, is_new] = words_.try_emplace(codes_of(word), word.begin(), word.end());
  // Prose cannot say which of two words such as ?7 it means.
  if (!is_new && has(word, GlyphKind::blank)) known->second.clear();
}

void PuzzleWords::name_result(char32_t sign, Glyphs word) {
  ++results_;
  result_sign_ = sign;
  result_ = copy_of(word);
}

void PuzzleWords::add(GridView drawing) {
  const GridLine* last = nullptr;
  char32_t sign = 0;
  for (const GridLine& line : drawing) {
    if (sign == 0) sign = line.sign() == U'×' ? '*' : line.sign();
    if (line.is_row()) last = &line;
    Passage word;
    for (const Placed& cell : line.is(GridLine::Kind::rule) ? Cells() : Cells(line.cells)) {
      if (cell.glyph.is_cell()) word.push_back(cell.glyph);
      if (!word.empty() && (cell.glyph.kind == GlyphKind::sign || &cell == &line.cells.back())) {
        add_word(word);
        word.clear();
      }
    }
  }
  if (last != nullptr && heading_of(drawing) == nullptr) name_result(sign, glyphs_of(last->cells));
}

void PuzzleWords::add(Glyphs statements) {
  const std::vector<Token> tokens = tokenize(statements);
  char32_t sign = 0;
  for (std::size_t at = 0; tokens[at].kind != TokenKind::end; ++at) {
    const Token& token = tokens[at];
    if (token.is_one_of(operator_signs) && sign == 0) sign = token.sign;
    if (token.is_one_of(U";,&")) sign = 0;
    if (!token.is_word()) continue;
    if (is_keyword_at(tokens, at)) {
      if (is_x(token.glyphs[0]) && sign == 0) sign = '*';
      continue;
    }
    const std::size_t first = at;
    while (tokens[at].is_single() && tokens[at + 1].is_single() && !is_keyword_at(tokens, at + 1))
      ++at;
    const Glyphs word(token.glyphs.data(), &tokens[at].glyphs.back() + 1);
    add_word(word);
    const bool alone =
        first > 0 && tokens[first - 1].sign == '=' && !tokens[at + 1].is_one_of(operator_signs);
    if (alone && sign != 0 && (has(word, GlyphKind::letter) || results_ == 0))
      name_result(sign, word);
  }
}

bool PuzzleWords::has_letters_of(Glyphs glyphs) const {
  return std::ranges::all_of(glyphs, [this](const Glyph& glyph) {
    return !is_letter(glyph) || letters_.contains(glyph.code);
  });
}

const Passage* PuzzleWords::find(Glyphs word) const {
  const auto found = words_.find(codes_of(word));
  return found == words_.end() || found->second.empty() ? nullptr : &found->second;
}

const Passage* PuzzleWords::part(std::string_view name) const {
  const bool named = is_among(name, "result|answer") ||
                     (is_among(name, "sum|total") && (result_sign_ == '+' || result_sign_ == 0)) ||
                     (name == "product" && (result_sign_ == '*' || result_sign_ == 0)) ||
                     (name == "difference" && result_sign_ == '-') ||
                     (name == "quotient" && result_sign_ == '/');
  return results_ == 1 && named ? &result_ : nullptr;
}

}  // namespace sendmore::reading
