#pragma once

#include <cstdint>
#include <string>
#include <vector>

namespace sendmore::model {

enum class NoteKind : std::uint8_t {
  reading,  // The text left a doubt, and no other reading has a solution.
  rival,    // Another reading of the text has a solution too, or may have.
  skipped,  // Some text is no part of the puzzle.
  rule,     // The text set a rule, or another rule would change the result.
};

// The switch that a note concerns, named as in `Rules`.
enum class Switch : std::uint8_t {
  none,
  base,
  repeat_digits,
  leading_zeros,
  digits,
  blank,
  blanks_differ,
  plain,
};

// Something that the user should know about how the text was taken. Code decides by `kind` and
// `concerns`; `text` is for people alone.
struct Note {
  NoteKind kind = NoteKind::reading;
  Switch concerns = Switch::none;
  std::string text;

  bool operator==(const Note&) const = default;
};

inline std::vector<std::string> texts_of(const std::vector<Note>& notes) {
  std::vector<std::string> texts;
  texts.reserve(notes.size());
  for (const Note& note : notes) texts.push_back(note.text);
  return texts;
}

}  // namespace sendmore::model
