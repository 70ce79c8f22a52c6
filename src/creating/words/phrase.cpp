#include "creating/words/phrase.hpp"

#include "core/text/unicode.hpp"
#include "creating/words/pieces.hpp"
#include "sendmore/error.hpp"

namespace sendmore::words {
namespace {

std::vector<std::string> letter_names(const model::Puzzle& puzzle) {
  std::vector<std::string> names;
  names.reserve(puzzle.symbols.size());
  for (const model::Symbol& symbol : puzzle.symbols)
    names.push_back(symbol.blank ? "" : symbol.name);
  return names;
}

}  // namespace

Phrase::Phrase(std::string_view typed, const Rules& rules) : case_sensitive_(rules.case_sensitive) {
  constexpr std::size_t most_bytes = 4096;
  if (typed.size() > most_bytes) throw InputError("the phrase is longer than 4,096 bytes");
  const std::string composed = text::compose(checked_word_text(typed));
  std::u32string codes;
  bool in_word = false;
  for (const text::Glyph& glyph : text::GlyphCutter(case_sensitive_).cut(composed)) {
    if (glyph.kind == text::GlyphKind::digit)
      throw InputError("the phrase has a digit, and only letters can be turned into digits");
    if (glyph.kind == text::GlyphKind::space || glyph.kind == text::GlyphKind::line_end)
      in_word = false;
    if (!is_word_letter(glyph)) continue;
    if (!std::exchange(in_word, true) && !places_.empty()) places_.push_back(model::none);
    if (codes.find(glyph.code) == std::u32string::npos) {
      codes += glyph.code;
      letters_.push_back(composed.substr(glyph.offset, glyph.bytes));
    }
    places_.push_back(static_cast<int>(codes.find(glyph.code)));
  }
  if (letters_.empty()) throw InputError("the phrase has no letters");
}

std::vector<int> Phrase::find_letters(const std::vector<std::string>& texts) const {
  text::GlyphCutter cutter(case_sensitive_);
  std::u32string codes;
  for (const std::string& letter : letters_) codes += cutter.cut(letter)[0].code;
  std::vector<int> found(letters_.size(), model::none);
  for (int i = size_of(texts) - 1; i >= 0; --i) {
    for (const text::Glyph& glyph : cutter.cut(texts[i])) {
      const std::size_t letter = codes.find(glyph.code);
      if (glyph.kind == text::GlyphKind::letter && letter != std::u32string::npos)
        found[letter] = i;
    }
  }
  return found;
}

std::string Phrase::letter_missing_from(std::string_view text) const {
  const std::vector<int> found = find_letters({text::compose(text)});
  const auto missing = std::ranges::find(found, model::none);
  return missing == found.end() ? "" : letters_[missing - found.begin()];
}

std::string Phrase::letter_missing_from(const model::Puzzle& puzzle) const {
  std::string spaced;
  for (const std::string& name : letter_names(puzzle)) spaced += name + " ";
  return letter_missing_from(spaced);
}

std::string Phrase::spelled_with(const std::vector<std::string>& marks) const {
  std::string spelled;
  for (const int place : places_) spelled += place == model::none ? " " : marks[place];
  return spelled;
}

std::string Phrase::in_digits(const model::Puzzle& puzzle, AssignmentView solution) const {
  std::vector<std::string> digits;
  for (const int symbol : find_letters(letter_names(puzzle)))
    digits.emplace_back(1, digit_character(solution[symbol]));
  return spelled_with(digits);
}

std::string Phrase::in_letters() const { return spelled_with(letters_); }

}  // namespace sendmore::words
