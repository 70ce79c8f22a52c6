#pragma once

#include "reading/content.hpp"
#include "reading/english/atoms.hpp"

namespace sendmore::reading {

// Finds the clauses that ask something: "what is the largest possible value of Q".
std::vector<Asked> read_questions(Atoms& atoms);

// A statement "E = ?" among others. It is a question if the others hold all of E's letters.
struct OpenEquation {
  Passage expression;
  Passage statement;
};

// Takes those out of the statements.
std::vector<OpenEquation> take_open_equations(Passage& statements);

}  // namespace sendmore::reading
