#pragma once

#include <algorithm>

#include "reading/doubts.hpp"
#include "reading/passage.hpp"

namespace sendmore::reading {

struct Context {
  const Source& source;
  Rules rules;  // The text's own sentences may change these before the puzzle is built.
  Doubts& doubts;
  Lines skipped{};        // This text was found to be no part of the puzzle.
  Lines worked_answer{};  // These lines are among the skipped.
  std::vector<model::Note> notes{};

  void skip(Glyphs glyphs) {
    if (!trimmed(glyphs).empty()) skipped.push_back(copy_of(trimmed(glyphs)));
  }
  void note(Message message, model::NoteKind kind = model::NoteKind::reading,
            std::string_view concerns = {}) {
    model::Note note{kind, std::move(message), concerns};
    if (std::ranges::find(notes, note) == notes.end()) notes.push_back(std::move(note));
  }
  [[noreturn]] void fail(const Glyph& at, const std::string& message) const {
    source.fail(at.offset, message);
  }
};

}  // namespace sendmore::reading
