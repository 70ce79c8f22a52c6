#include "reading/attempts/answer_items.hpp"

#include "core/text/unicode.hpp"

namespace sendmore::reading {

AnswerItems::AnswerItems(std::string_view text, const Rules& rules)
    : case_sensitive_(rules.case_sensitive), source_(text, {.case_sensitive = case_sensitive_}) {
  for (text::Glyphs rest = source_.glyphs(); !rest.empty();) {
    std::size_t length = 1;
    while (rest[0].is_cell() && length < rest.size() && rest[length].is_cell()) ++length;
    if (rest[0].kind != text::GlyphKind::space)
      items_.push_back({rest.first(length), source_.spelling(rest.first(length))});
    rest = rest.subspan(length);
  }
}

std::string AnswerItems::key_of(const std::string& spelling) const {
  return case_sensitive_ ? spelling : text::in_small_letters(spelling);
}

bool AnswerItems::is_in_working(int before, int after) const {
  const AnswerItems& items = *this;
  // A dash or a star at the start of a line is a bullet.
  const bool is_bullet = items[before].is_sign_in(U"-*") && items[before - 1].ends_line();
  return (items[before].is_operator() && !is_bullet) || items[after].is_operator();
}

bool AnswerItems::has_decimals(int number) const {
  const AnswerItems& items = *this;
  return items[number + 1].is_sign_in(U".") && items[number + 2].is_number() &&
         items[number + 2].glyphs.data() == &items[number].glyphs.back() + 2;
}

void AnswerItems::refuse_fraction(int number) const {
  if (has_decimals(number)) fail(number, "expected a whole number");
}

void AnswerItems::fail(int at, const std::string& message) const {
  source_.fail(items_[at].glyphs[0].offset, message);
}

}  // namespace sendmore::reading
