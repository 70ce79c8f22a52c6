#pragma once

#include <algorithm>

#include "core/text/source.hpp"

namespace sendmore::reading {

// An item is a word, a number, a sign or the end of a line.
struct AnswerItem {
  text::Glyphs glyphs;
  std::string spelling;

  [[nodiscard]] bool is_number() const {
    return !glyphs.empty() && std::ranges::all_of(glyphs, [](const text::Glyph& glyph) {
      return glyph.kind == text::GlyphKind::digit;
    });
  }
  [[nodiscard]] bool is_sign_in(std::u32string_view signs) const {
    return glyphs.size() == 1 && glyphs[0].kind == text::GlyphKind::sign &&
           signs.find(glyphs[0].code) != std::u32string_view::npos;
  }
  [[nodiscard]] bool is_operator() const { return is_sign_in(U"+-*×·/÷^%"); }
  [[nodiscard]] bool ends_line() const {
    return glyphs.empty() || glyphs[0].kind == text::GlyphKind::line_end;
  }
};

// These are the items of an answer without markup. Before the first and after the last, a line
// ends.
class AnswerItems {
 public:
  AnswerItems(std::string_view text, const Rules& rules);
  AnswerItems(const AnswerItems&) = delete;
  AnswerItems& operator=(const AnswerItems&) = delete;

  [[nodiscard]] int size() const { return size_of(items_); }
  const AnswerItem& operator[](int at) const {
    return at >= 0 && at < size() ? items_[at] : nothing_;
  }
  // Two spellings of one word of the puzzle have the same key.
  [[nodiscard]] std::string key_of(const std::string& spelling) const;
  // What stands between these two places is part of a calculation.
  [[nodiscard]] bool is_in_working(int before, int after) const;
  // The 8 of "8.5" must not pass for a digit.
  [[nodiscard]] bool has_decimals(int number) const;
  void refuse_fraction(int number) const;
  [[noreturn]] void fail(int at, const std::string& message) const;

 private:
  bool case_sensitive_;
  text::Source source_;
  std::vector<AnswerItem> items_;
  AnswerItem nothing_;
};

}  // namespace sendmore::reading
