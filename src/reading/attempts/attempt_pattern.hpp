#pragma once

#include "core/model/puzzle.hpp"

// A pattern shows what an attempt in digits has to look like on one line.
namespace sendmore::reading {

// A piece is a word, or else a sign or keyword.
struct Piece {
  std::vector<model::Cell> cells;
  std::string text;
};

using Statement = std::vector<Piece>;
using Pattern = std::vector<Statement>;

Piece word_piece(const model::Puzzle& puzzle, int word);

// These follow `model::spell_briefly` and `model::spell`.
Pattern brief_pattern(const model::Puzzle& puzzle);
Pattern full_pattern(const model::Puzzle& puzzle);

// "A is prime" becomes "is_prime(A)". A statement that is no condition comes back as it is.
Statement as_call(const Statement& statement);

}  // namespace sendmore::reading
