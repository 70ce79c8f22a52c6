#pragma once

#include <cstddef>

// docs/language.md lists these limits on input for users.
namespace sendmore::limits {

inline constexpr std::size_t puzzle_bytes = std::size_t{1} << 20;
inline constexpr int nesting = 200;
inline constexpr int symbols = 4096;
inline constexpr int statements = 2000;
inline constexpr int prose_words = 5000;
inline constexpr int sentence_words = 300;
inline constexpr int questions = 40;
inline constexpr int list_items = 200;
inline constexpr int repeating_places = 1000;
inline constexpr int drawings = 20;
// This limits a multiplier, quotient or root that is shown with its working.
inline constexpr int working_digits = 1000;
inline constexpr int constant_digits = 10'000;

// A power or factorial of more bits than this is never computed; only its size is worked out.
// Roots and long divisors take quadratic time, and have the same limit.
inline constexpr double power_bits = 1 << 18;
// This leaves room for the product of all the words that fit in one puzzle.
inline constexpr double product_bits = 1 << 23;

// These limit the words that puzzles are made from. docs/words.md lists them.
inline constexpr std::size_t word_text_bytes = std::size_t{64} << 20;
inline constexpr int different_words = 1'000'000;
inline constexpr int word_letters = 100;
inline constexpr int addends = 1000;

}  // namespace sendmore::limits
