#pragma once

#include "engine/engine.hpp"
#include "reading/attempts/answer.hpp"

// This is how the verbs get at a puzzle, and at the other texts that go with it.
namespace sendmore {

// It opens the public Puzzle to the library's own code.
struct PuzzleAccess {
  static const model::Puzzle& model(const Puzzle& puzzle) { return *puzzle.model_; }
  static Puzzle from(model::Puzzle&& model) {
    return Puzzle(std::make_shared<const model::Puzzle>(std::move(model)));
  }
  static Puzzle from(const model::Puzzle& model) { return from(model::Puzzle(model)); }
};

}  // namespace sendmore

namespace sendmore::engine {

inline const model::Puzzle& model_of(const Puzzle& puzzle) { return PuzzleAccess::model(puzzle); }

// It is `read_puzzle` for the library's own code.
model::Puzzle load_puzzle(std::string_view typed, const Rules& rules = {},
                          const Budget& budget = {});

// This gives the puzzle with the question in the place of its own, unless that is empty.
Puzzle asking(const Puzzle& puzzle, const Question& question);

// This gives the puzzle with a message to decode, unless that is empty.
Puzzle with_message(const Puzzle& puzzle, const std::string& digits);

reading::Answer answer_in(const Puzzle& puzzle, const Attempt& attempt);
std::vector<reading::Entry> entries_of(const Puzzle& puzzle, const Attempt& attempt);

// This is for an error in some text other than the puzzle. It says what it is about, and has no
// line and column, which would seem to point into the puzzle.
InputError about(const Message& what, const InputError& error);

}  // namespace sendmore::engine
