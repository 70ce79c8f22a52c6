#pragma once

#include <span>

#include "reading/statements/tokens.hpp"

// These tell the one-line language from the prose around it, without building anything.
namespace sendmore::reading {

using Tokens = std::span<const Token>;  // The last is `end`.

struct FormulaRun {
  std::size_t end = 0;  // It is the token after the formula, or the start if there is none.
  bool compares = false;
  bool operates = false;
};

// This finds the longest expression, or chain of comparisons, that starts at a token.
FormulaRun formula_at(Tokens tokens, std::size_t start);

// A formula is meant as statements alone. It may still have a fault, which the parser will name.
bool is_formula(Glyphs sentence);

// Logic has the words of prose, so only the parser can tell that a sentence is statements alone.
bool is_logic(const Source& source, Glyphs sentence);

// "AB is triangluar" has the shape of a condition, whatever its last word.
bool is_one_condition(Glyphs sentence);

// Prose has two words in a row that no statement could have.
bool has_prose(Glyphs sentence);
// This takes "A or B" and "A in B" for parts of statements too.
bool has_prose_beside_logic(Glyphs sentence);

}  // namespace sendmore::reading
