#pragma once

#include <string>

#include "core/model/puzzle.hpp"

// These write a puzzle back in the one-line language. Any `digits` replace the symbols.
namespace sendmore::model {

// The number is written in the puzzle's base.
std::string spell_number(const Puzzle& puzzle, std::int64_t value);

std::string spell_word(const Puzzle& puzzle, int word, AssignmentView digits = {});
std::string spell_expression(const Puzzle& puzzle, int root, AssignmentView digits = {});
std::string spell_relation(const Puzzle& puzzle, const Relation& relation,
                           AssignmentView digits = {});

// A chain such as A = B = C is one statement.
std::vector<std::string> spell_statements(const Puzzle& puzzle, AssignmentView digits = {});

// A piece of a statement is the place of a symbol, or the text between two such places.
struct Piece {
  std::string text;
  int cell = none;  // For a symbol, it indexes `Puzzle::cells`.
};
std::vector<std::vector<Piece>> statements_in_pieces(const Puzzle& puzzle);

std::string spell(const Puzzle& puzzle, AssignmentView digits = {});

// This copy shows each digit that is settled in place of its symbol. A digit past 9 is a decimal
// number in brackets, as in a proof, where a letter would be taken for one of the puzzle's.
Puzzle with_digits_shown(Puzzle puzzle, const Domains& digits);
Puzzle with_digits_shown(const Puzzle& puzzle, AssignmentView digits);

// This leaves out the working of a long form, which its result determines.
std::string spell_briefly(const Puzzle& puzzle, AssignmentView digits = {});

}  // namespace sendmore::model
