#include "core/text/unicode.hpp"

#include <utf8proc.h>

#include <algorithm>
#include <array>
#include <cstdlib>
#include <memory>
#include <new>

namespace sendmore::text {
namespace {

constexpr char32_t emoji_selector = 0xFE0F;
constexpr char32_t keycap = 0x20E3;

const utf8proc_uint8_t* bytes_of(std::string_view text) {
  return reinterpret_cast<const utf8proc_uint8_t*>(text.data());
}

utf8proc_int32_t raw(char32_t code) { return static_cast<utf8proc_int32_t>(code); }

utf8proc_category_t category(char32_t code) { return utf8proc_category(raw(code)); }

// It gives 0 unless the full case folding is one code point.
char32_t single_folding(char32_t code) {
  std::array<utf8proc_int32_t, 4> folded{};
  const auto length =
      utf8proc_decompose_char(raw(code), folded.data(), folded.size(), UTF8PROC_CASEFOLD, nullptr);
  return length == 1 ? static_cast<char32_t>(folded[0]) : 0;
}

bool starts_emoji(std::string_view text) {
  const CodePoint first = first_code_point(text);
  const unsigned kind = utf8proc_get_property(raw(first.value))->boundclass;
  if (kind == UTF8PROC_BOUNDCLASS_EXTENDED_PICTOGRAPHIC ||
      kind == UTF8PROC_BOUNDCLASS_REGIONAL_INDICATOR) {
    return true;
  }
  if (first.value <= ' ') return false;  // White space is never part of a keycap.
  text.remove_prefix(first.bytes);
  const CodePoint second = first_code_point(text);
  if (second.value == emoji_selector) text.remove_prefix(second.bytes);
  return first_code_point(text).value == keycap;
}

}  // namespace

CodePoint first_code_point(std::string_view text) {
  utf8proc_int32_t value = 0;
  const auto bytes = utf8proc_iterate(bytes_of(text), std::ssize(text), &value);
  return bytes > 0 ? CodePoint{static_cast<char32_t>(value), static_cast<int>(bytes)} : CodePoint{};
}

std::string to_utf8(char32_t code) {
  std::array<utf8proc_uint8_t, 4> bytes{};
  return {bytes.begin(), bytes.begin() + utf8proc_encode_char(raw(code), bytes.data())};
}

std::size_t first_invalid_byte(std::string_view text) {
  for (std::size_t at = 0; at < text.size();) {
    const int bytes = first_code_point(text.substr(at)).bytes;
    if (bytes == 0) return at;
    at += bytes;
  }
  return std::string_view::npos;
}

std::size_t first_excess_mark(std::string_view text) {
  constexpr int most_marks = 30;
  if (text.size() <= most_marks) return std::string_view::npos;
  int marks = 0;
  for (std::size_t at = 0; at < text.size();) {
    const auto [code, bytes] = first_code_point(text.substr(at));
    if (!is_invisible(code)) marks = is_mark(code) ? marks + 1 : 0;
    if (marks > most_marks) return at;
    at += bytes;
  }
  return std::string_view::npos;
}

std::string compose(std::string_view text) {
  utf8proc_uint8_t* composed = nullptr;
  const auto length =
      utf8proc_map(bytes_of(text), std::ssize(text), &composed,
                   static_cast<utf8proc_option_t>(UTF8PROC_STABLE | UTF8PROC_COMPOSE));
  if (length < 0) throw std::bad_alloc();
  const std::unique_ptr<utf8proc_uint8_t, decltype(&std::free)> owner(composed, &std::free);
  return {reinterpret_cast<const char*>(composed), static_cast<std::size_t>(length)};
}

// utf8proc has only full folding. Where that expands a capital (ẞ to ss), simple folding is its
// small letter, provided that the small letter expands too: İ expands, but i does not.
char32_t fold_case(char32_t code) {
  if (const char32_t folded = single_folding(code); folded != 0) return folded;
  const auto lower = static_cast<char32_t>(utf8proc_tolower(raw(code)));
  return single_folding(lower) == 0 ? lower : code;
}

char32_t base_letter(char32_t code) {
  // Unicode does not take these letters apart. Under each stands its neighbour in the alphabet.
  constexpr std::u32string_view whole = U"æðđħıłŋøœßþґђєіјљњћџ";
  constexpr std::u32string_view bases = U"addhilnoostгдеиилнтч";
  std::array<utf8proc_int32_t, 4> parts{};
  utf8proc_decompose_char(raw(code), parts.data(), parts.size(), UTF8PROC_DECOMPOSE, nullptr);
  const char32_t base = fold_case(static_cast<char32_t>(parts[0]));
  const std::size_t at = whole.find(base);
  return at == std::u32string_view::npos ? base : bases[at];
}

char32_t without_accents(char32_t code) {
  // Cyrillic starts at 0x400. The second range is Latin Extended Additional and Greek Extended.
  const bool latin_or_greek = code < 0x400 || (code >= 0x1E00 && code < 0x2000);
  if (!latin_or_greek) return code;
  std::array<utf8proc_int32_t, 4> parts{};
  utf8proc_decompose_char(raw(code), parts.data(), parts.size(), UTF8PROC_DECOMPOSE, nullptr);
  return static_cast<char32_t>(parts[0]);
}

bool is_letter(char32_t code) {
  switch (category(code)) {
    case UTF8PROC_CATEGORY_LU:
    case UTF8PROC_CATEGORY_LL:
    case UTF8PROC_CATEGORY_LT:
    case UTF8PROC_CATEGORY_LM:
    case UTF8PROC_CATEGORY_LO:
    case UTF8PROC_CATEGORY_MN:
    case UTF8PROC_CATEGORY_MC:
    case UTF8PROC_CATEGORY_ME:
    case UTF8PROC_CATEGORY_NL:
    case UTF8PROC_CATEGORY_SO: return code != U'\uFFFD';  // That marks text already damaged.
    default: return false;
  }
}

bool is_mark(char32_t code) {
  const utf8proc_category_t kind = category(code);
  return kind == UTF8PROC_CATEGORY_MN || kind == UTF8PROC_CATEGORY_MC ||
         kind == UTF8PROC_CATEGORY_ME;
}

bool is_symbol(char32_t code) { return category(code) == UTF8PROC_CATEGORY_SO; }
bool is_upper_case(char32_t code) { return category(code) == UTF8PROC_CATEGORY_LU; }
bool is_lower_case(char32_t code) { return category(code) == UTF8PROC_CATEGORY_LL; }
bool is_space(char32_t code) { return category(code) == UTF8PROC_CATEGORY_ZS; }

bool is_invisible(char32_t code) {
  return category(code) == UTF8PROC_CATEGORY_CF ||
         (category(code) == UTF8PROC_CATEGORY_MN && utf8proc_get_property(raw(code))->ignorable);
}

// Unicode promises that the decimal digits of a script are consecutive, from 0 to 9.
int decimal_value(char32_t code) {
  int run = 0;
  while (category(code - run) == UTF8PROC_CATEGORY_ND) ++run;
  return run == 0 ? -1 : (run - 1) % 10;
}

int emoji_bytes(std::string_view text) {
  if (!starts_emoji(text)) return 0;
  CodePoint last = first_code_point(text);
  int length = last.bytes;
  utf8proc_int32_t state = 0;
  while (true) {
    const CodePoint next = first_code_point(text.substr(length));
    if (next.bytes == 0 ||
        utf8proc_grapheme_break_stateful(raw(last.value), raw(next.value), &state)) {
      return length;
    }
    length += next.bytes;
    last = next;
  }
}

int display_width(std::string_view text) {
  int width = 0;
  while (!text.empty()) {
    const CodePoint code = first_code_point(text);
    const int emoji = emoji_bytes(text);
    width += emoji > code.bytes ? 2 : utf8proc_charwidth(raw(code.value));
    text.remove_prefix(std::max({emoji, code.bytes, 1}));
  }
  return width;
}

std::string printable(std::string_view text) {
  std::string safe;
  while (!text.empty()) {
    const CodePoint code = first_code_point(text);
    if (code.value == '\t') {
      safe += ' ';
    } else if (code.bytes == 0 || category(code.value) == UTF8PROC_CATEGORY_CC) {
      safe += "\uFFFD";
    } else {
      safe += text.substr(0, code.bytes);
    }
    text.remove_prefix(std::max(code.bytes, 1));
  }
  return safe;
}

namespace {

std::string in_case(std::string_view text, utf8proc_int32_t (*change)(utf8proc_int32_t)) {
  std::string changed;
  while (!text.empty()) {
    const auto [code, bytes] = first_code_point(text);
    if (bytes == 0) return changed.append(text);
    const auto other = static_cast<char32_t>(change(static_cast<utf8proc_int32_t>(code)));
    changed += to_utf8(other == code || fold_case(other) == fold_case(code) ? other : code);
    text.remove_prefix(bytes);
  }
  return changed;
}

// The capital of ß is known to few readers and few typefaces.
utf8proc_int32_t capital_of(utf8proc_int32_t code) {
  return code == U'ß' ? code : utf8proc_toupper(code);
}

}  // namespace

std::string in_capitals(std::string_view text) { return in_case(text, capital_of); }
std::string in_small_letters(std::string_view text) { return in_case(text, utf8proc_tolower); }

}  // namespace sendmore::text
