#pragma once

#include <string>

#include "core/model/puzzle.hpp"

// A puzzle written back in the one-line language. With `digits`, they replace the symbols.
namespace sendmore::model {

// In the puzzle's base.
std::string spell_number(const Puzzle& puzzle, std::int64_t value);

std::string spell_word(const Puzzle& puzzle, int word, AssignmentView digits = {});
std::string spell_expression(const Puzzle& puzzle, int root, AssignmentView digits = {});
std::string spell_relation(const Puzzle& puzzle, const Relation& relation,
                           AssignmentView digits = {});

// One string for each statement; a chain such as A = B = C is one statement.
std::vector<std::string> spell_statements(const Puzzle& puzzle, AssignmentView digits = {});

// A piece of a statement is the place of a symbol, or the text between two such places.
struct Piece {
  std::string text;
  int cell = none;  // For a symbol, it indexes `Puzzle::cells`.
};
std::vector<std::vector<Piece>> statements_in_pieces(const Puzzle& puzzle);

// All the statements, separated by semicolons.
std::string spell(const Puzzle& puzzle, AssignmentView digits = {});

// The same without the working of a long form, which its result determines.
std::string spell_briefly(const Puzzle& puzzle, AssignmentView digits = {});

}  // namespace sendmore::model
