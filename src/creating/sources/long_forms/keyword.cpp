#include "creating/sources/long_forms/keyword.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <array>

#include "core/integers.hpp"
#include "core/key_order.hpp"
#include "core/random.hpp"
#include "core/text/source.hpp"
#include "core/text/unicode.hpp"
#include "creating/words/phrase.hpp"
#include "sendmore/error.hpp"

namespace sendmore::creating {
namespace {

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
    letters.push_back(to_capitals ? text::in_capitals(typed) : typed);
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

std::vector<std::string> random_key(const std::string& phrase, const Rules& rules,
                                    std::uint64_t seed) {
  const DigitSet digits = model::allowed_digits(rules);
  const words::Phrase own(rules.case_sensitive ? phrase : text::in_capitals(phrase), rules);
  std::vector<std::string> letters = own.letters();
  if (size_of(letters) > digits.size()) {
    throw InputError(fmt::format("the phrase has {} different letters, and there are {} digits",
                                 letters.size(), digits.size()));
  }
  Random random(seed);
  // X is left out, since it may be read as a times sign.
  std::string others = "ABCDEFGHIJKLMNOPQRSTUVWYZ";
  random.shuffle(others);
  for (const char other : others) {
    const std::string letter(1, other);
    if (size_of(letters) < digits.size() && std::ranges::count(letters, letter) == 0)
      letters.push_back(letter);
  }
  if (size_of(letters) < digits.size())
    throw InputError("so many digits need a " + Message::option("keyword"));
  random.shuffle(letters);
  std::vector<std::string> by_digit(rules.base);
  auto next = letters.begin();
  for (const int digit : digits) by_digit[digit] = *next++;
  return by_digit;
}

}  // namespace sendmore::creating
