#include "reading/page/numbering.hpp"

namespace sendmore::reading {
namespace {

// A counter is "12", "b" or "iv".
std::size_t counter_length(Glyphs glyphs) {
  const std::size_t digits = leading(glyphs, is_digit);
  constexpr std::size_t longest = 4;
  if (digits > 0) return digits <= longest ? digits : 0;
  const std::size_t letters = leading(glyphs, is_letter);
  const bool counts =
      letters <= longest &&
      is_among(lowered(glyphs.first(letters)), "a|b|c|d|e|f|g|h|i|ii|iii|iv|v|vi|vii|viii|ix");
  return counts ? letters : 0;
}

std::size_t named_number_length(Glyphs glyphs) {
  const std::size_t name = leading(glyphs, is_letter);
  // Twelve letters are more than any of the names has.
  const std::string word = lowered(glyphs.first(std::min<std::size_t>(name, 12)));
  if (!is_among(word,
                "q|qn|que|ques|question|problem|puzzle|exercise|ex|example|no|task|challenge"))
    return 0;
  std::size_t at = name;
  // Up to three marks may stand before the number, as in "No. #7".
  while (at < name + 3 && (is_space(glyph_at(glyphs, at)) || glyph_at(glyphs, at).is_sign('.') ||
                           glyph_at(glyphs, at).typed == '#')) {
    ++at;
  }
  const std::size_t digits = at < glyphs.size() ? leading(glyphs.subspan(at), is_digit) : 0;
  if (digits == 0) return is_sign_in(glyph_at(glyphs, name), U".:)") ? name + 1 : 0;
  at += digits;
  if (glyph_at(glyphs, at).is_sign('.') && is_digit(glyph_at(glyphs, at + 1)))
    at += 1 + leading(glyphs.subspan(at + 1), is_digit);
  if (is_sign_in(glyph_at(glyphs, at), U".:)")) return at + 1;
  // Without a stop, "Q1 + 5 = 36" starts with a word.
  const Glyphs rest = trimmed(glyphs.subspan(at));
  const bool goes_on =
      !rest.empty() && (!rest[0].is_cell() || begins(rest, "is ") || begins(rest, "x "));
  const bool spaced_word = name == 1 && !is_digit(glyphs[1]) && !glyphs[1].is_sign('.');
  return (goes_on && name <= 2) || spaced_word ? 0 : at;
}

std::size_t marked_counter_length(Glyphs glyphs) {
  const std::size_t opening = is_sign_in(glyph_at(glyphs, 0), U"([") ? 1 : 0;
  const std::size_t counter = counter_length(glyphs.subspan(opening));
  const std::size_t at = opening + counter;
  if (counter == 0 || !is_sign_in(glyph_at(glyphs, at), opening > 0 ? U")]" : U".):")) return 0;
  // "(A) + B = C" starts with a word in brackets, and "A: 5" with a letter.
  const Glyphs rest = trimmed(glyphs.subspan(at + 1));
  if (opening > 0 && !rest.empty() && is_sign_in(rest[0], U"+-×*/=^<>")) return 0;
  if (glyphs[at].is_sign(':') && !is_digit(glyphs[0])) return 0;
  return glyph_at(glyphs, at + 1).is_sign(')') ? at + 2 : at + 1;
}

// A section is "Part B", or the "C-3." of the American Cryptogram Association.
std::size_t section_length(Glyphs glyphs) {
  const std::size_t name = leading(glyphs, is_letter);
  if (name == 1 && glyph_at(glyphs, 1).is_sign('-')) {
    const std::size_t end = 2 + leading(glyphs.subspan(2), is_digit);
    return end > 2 && glyph_at(glyphs, end).is_sign('.') ? end + 1 : 0;
  }
  if (!(begins(glyphs, "part ") || begins(glyphs, "section ")) ||
      !glyph_at(glyphs, name + 1).is_cell())
    return 0;
  if (is_sign_in(glyph_at(glyphs, name + 2), U".:)")) return name + 3;
  return glyphs.size() == name + 2 ? name + 2 : 0;
}

}  // namespace

std::size_t numbering_length(Glyphs glyphs) {
  std::size_t length = named_number_length(glyphs);
  if (length == 0) length = marked_counter_length(glyphs);
  if (length == 0) length = section_length(glyphs);
  return is_space(glyph_at(glyphs, length)) ? length : 0;
}

}  // namespace sendmore::reading
