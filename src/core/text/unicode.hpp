#pragma once

#include <cstddef>
#include <string>
#include <string_view>

// utf8proc answers the few questions that the readers ask of Unicode.
namespace sendmore::text {

struct CodePoint {
  char32_t value = 0;
  int bytes = 0;  // It is 0 where the text is not UTF-8.
};

CodePoint first_code_point(std::string_view text);

std::string to_utf8(char32_t code);

// It gives npos if all the text is UTF-8.
std::size_t first_invalid_byte(std::string_view text);

// It finds the 31st mark in a row in valid UTF-8, or gives npos. Stream-safe Unicode has none.
std::size_t first_excess_mark(std::string_view text);

// This puts valid UTF-8 into normalisation form C. It takes time quadratic in a run of marks, so
// long text is checked for excess marks first.
std::string compose(std::string_view text);

// Simple folding maps one code point to one, so ß is not ss, and Turkish ı and İ are not i.
char32_t fold_case(char32_t code);

// A letter stays as it is if its other case would be read as another letter, as with Turkish ı.
std::string in_capitals(std::string_view text);
std::string in_small_letters(std::string_view text);

// An alphabet lists a letter near its small base letter: e for É, o for Ø, s for ß.
char32_t base_letter(char32_t code);

// A Latin or Greek letter loses its accents and keeps its case. Any other comes back as it is.
char32_t without_accents(char32_t code);

bool is_letter(char32_t code);  // Marks and pictorial symbols count too.
bool is_mark(char32_t code);    // A mark is an accent, a vowel sign or the like.
bool is_symbol(char32_t code);  // A symbol is a shape or a picture.
bool is_upper_case(char32_t code);
bool is_lower_case(char32_t code);
bool is_space(char32_t code);
// Byte-order marks, joiners, direction marks and soft hyphens are invisible.
bool is_invisible(char32_t code);

// It knows the decimal digits of every script, and gives -1 for anything else.
int decimal_value(char32_t code);

// It gives 0 unless an emoji sequence starts the text.
int emoji_bytes(std::string_view text);

// The width counts columns of a terminal.
int display_width(std::string_view text);

// This replaces control characters and broken bytes.
std::string printable(std::string_view text);

}  // namespace sendmore::text
