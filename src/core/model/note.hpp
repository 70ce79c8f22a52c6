#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "sendmore/message.hpp"

namespace sendmore::model {

enum class NoteKind : std::uint8_t {
  reading,  // The text left a doubt, and no other reading has a solution.
  rival,    // Another reading of the text has a solution too, or may have.
  skipped,  // Some text is no part of the puzzle.
  rule,     // The text set a rule, or another rule would change the result.
};

// A note tells the user how the text was taken. Code decides by `kind` and `concerns`, and never
// looks at the English.
struct Note {
  NoteKind kind = NoteKind::reading;
  Message message;
  std::string_view concerns{};  // This names the field of `Rules` that would settle it, if any.

  bool operator==(const Note&) const = default;
};

inline std::vector<std::string> texts_of(const std::vector<Note>& notes,
                                         const Message::Wording& wording = {}) {
  std::vector<std::string> texts;
  texts.reserve(notes.size());
  for (const Note& note : notes) texts.push_back(note.message.text(wording));
  return texts;
}

}  // namespace sendmore::model
