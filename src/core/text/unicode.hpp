#pragma once

#include <cstddef>
#include <string>
#include <string_view>

// The few questions that the readers ask of Unicode. utf8proc answers them.
namespace sendmore::text {

struct CodePoint {
  char32_t value = 0;
  int bytes = 0;  // 0 where the text is not UTF-8.
};

CodePoint first_code_point(std::string_view text);

std::string to_utf8(char32_t code);

// The offset of the first byte that is not UTF-8, or npos.
std::size_t first_invalid_byte(std::string_view text);

// The offset in valid UTF-8 of the 31st mark in a row, or npos. Unicode's stream-safe text has
// none.
std::size_t first_excess_mark(std::string_view text);

// Normalisation form C of valid UTF-8. It takes time quadratic in a run of marks, so long text is
// checked for excess marks first.
std::string compose(std::string_view text);

// Simple case folding: one code point to one, so ß is not ss, and Turkish ı and İ are not i.
char32_t fold_case(char32_t code);

// The small letter near which an alphabet lists this one: e for É, o for Ø, s for ß.
char32_t base_letter(char32_t code);

// A Latin or Greek letter without its accents, in the same case. Any other comes back as it is.
char32_t without_accents(char32_t code);

bool is_letter(char32_t code);  // Marks and pictorial symbols count too.
bool is_mark(char32_t code);    // An accent, a vowel sign or the like.
bool is_symbol(char32_t code);  // A shape or a picture.
bool is_upper_case(char32_t code);
bool is_lower_case(char32_t code);
bool is_space(char32_t code);
bool is_invisible(char32_t code);  // Byte-order marks, joiners, direction marks, soft hyphens.

// The value of a decimal digit of any script, or -1.
int decimal_value(char32_t code);

// The length in bytes of the emoji sequence that starts the text, or 0 if there is none.
int emoji_bytes(std::string_view text);

// The columns that the text takes on a terminal.
int display_width(std::string_view text);

// The text with control characters and broken bytes replaced, safe to print.
std::string printable(std::string_view text);

}  // namespace sendmore::text
