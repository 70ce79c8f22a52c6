#pragma once

#include <string>
#include <vector>

namespace sendmore {

/// How a puzzle is read and what counts as a solution. The defaults are the usual rules.
struct Rules {
  int base = 10;                   ///< 2 to 36.
  bool repeat_digits = false;      ///< Two letters may share a digit.
  bool leading_zeros = false;      ///< A word of two or more places may start with 0.
  bool lone_zero = true;           ///< A word of one place may be 0.
  std::vector<int> digits{};       ///< The digits that letters and blanks may take; empty for all.
  bool digits_as_letters = false;  ///< A written digit is an unknown, like any letter.
  bool case_sensitive = false;     ///< `a` and `A` are two letters.
  std::string blank{};             ///< Characters that mark a blank, besides `?`, `#` and `□`.
  bool blanks_differ = false;      ///< A blank may not take the digit of any letter.
  bool plain = false;              ///< Only the literal reading: no long form or other rival.
  bool base_given = false;         ///< `base` outranks the text even when it is 10.
  int reading = 0;                 ///< Which of the text's readings, from 1; 0 for the likeliest.
};

}  // namespace sendmore
