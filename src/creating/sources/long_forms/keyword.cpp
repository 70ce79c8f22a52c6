#include "creating/sources/long_forms/keyword.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <utf8proc.h>

#include <algorithm>
#include <array>

#include "core/integers.hpp"
#include "core/key_order.hpp"
#include "core/text/source.hpp"
#include "core/text/unicode.hpp"
#include "sendmore/error.hpp"

namespace sendmore::creating {
namespace {

// A letter stays as it is if its capital would be read as another letter, as with Turkish ı.
std::string keyword_capital(std::string_view letter) {
  const text::CodePoint small = text::first_code_point(letter);
  const utf8proc_int32_t capital = utf8proc_toupper(static_cast<utf8proc_int32_t>(small.value));
  if (small.bytes != size_of(letter) ||
      text::fold_case(static_cast<char32_t>(capital)) != text::fold_case(small.value))
    return std::string(letter);
  std::array<utf8proc_uint8_t, 4> bytes{};
  return {bytes.begin(), bytes.begin() + utf8proc_encode_char(capital, bytes.data())};
}

// The reader cuts up the keyword, so that the two agree on what a letter is.
std::vector<std::string> cut_keyword(std::string_view keyword, const Rules& rules) {
  if (text::first_invalid_byte(keyword) != std::string_view::npos)
    throw InputError("the keyword must be UTF-8 text");
  const text::Source source(keyword, {.case_sensitive = rules.case_sensitive});
  // A lone capital among small letters would give away the first letter of the keyword.
  const bool to_capitals =
      !rules.case_sensitive && text::letter_case(source.glyphs()) == text::LetterCase::mixed;
  std::vector<std::string> letters;
  std::u32string seen;
  for (const text::Glyph& glyph : source.glyphs()) {
    if (glyph.kind != text::GlyphKind::letter && glyph.kind != text::GlyphKind::digit) continue;
    const std::string typed = source.spelling(glyph);
    if (glyph.kind == text::GlyphKind::digit && !rules.digits_as_letters) {
      throw InputError("the keyword has the digit " + typed + ", which needs " +
                       Message::option("digits_as_letters"));
    }
    letters.push_back(to_capitals ? keyword_capital(typed) : typed);
    if (seen.find(glyph.code) != std::u32string::npos) {
      throw InputError(
          fmt::format("the keyword has {} more than once, and each digit needs a letter of its own",
                      letters.back()));
    }
    seen += glyph.code;
  }
  return letters;
}

}  // namespace

std::vector<std::string> letters_by_digit(std::string_view keyword, std::string_view order,
                                          const Rules& rules) {
  std::vector<int> digits = digits_in_key_order(rules.base, order);
  if (!rules.digits.empty())
    std::erase_if(digits, [&](int digit) { return std::ranges::count(rules.digits, digit) == 0; });
  const std::vector<std::string> letters = cut_keyword(keyword, rules);
  if (letters.size() != digits.size()) {
    throw InputError(fmt::format(
        "the keyword needs {} different letters, one for each digit {}, and it has {}",
        digits.size(), rules.digits.empty() ? fmt::format("of base {}", rules.base) : "allowed",
        letters.size()));
  }
  std::vector<std::string> by_digit(rules.base);
  for (std::size_t i = 0; i < digits.size(); ++i) by_digit[digits[i]] = letters[i];
  return by_digit;
}

}  // namespace sendmore::creating
