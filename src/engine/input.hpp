#pragma once

#include <span>

#include "core/limits.hpp"
#include "core/text/lines.hpp"
#include "core/text/source.hpp"
#include "core/text/unicode.hpp"
#include "reading/read.hpp"
#include "showing/phrases.hpp"

// A front end that reads arguments and files needs these to find the puzzles in them, and to speak
// of them as the engine does.
namespace sendmore::engine {

using limits::puzzle_bytes;
using limits::word_text_bytes;
using reading::check_rules;
using reading::is_empty_line;
using showing::describe_error;
using showing::with_commas;

using text::in_capitals;
using text::printable;
using text::shortened;
using text::take_line;

// This gives the text of a puzzle that came as several arguments. Most often the shell cut it at
// its spaces, but a whole statement that is followed by another, or by a question, ends its line.
std::string joined_puzzle(std::span<const std::string> pieces, const Rules& rules);

struct PuzzleAndAttempt {
  std::string puzzle;
  std::string attempt;
};

// This reads a row of attempts to check. It throws InputError if the row has no attempt.
PuzzleAndAttempt split_attempt_row(std::string_view line);

}  // namespace sendmore::engine
