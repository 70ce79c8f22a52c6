#pragma once

#include "reading/content.hpp"
#include "reading/english/atoms.hpp"

namespace sendmore::reading {

// This finds the clauses that ask something: "what is the largest possible value of Q".
std::vector<AskedQuestion> read_questions(Atoms& atoms);

// An open equation is "E = ?" among other statements. It asks for E if they hold all its letters.
struct OpenEquation {
  Passage expression;
  Passage statement;
};

std::vector<OpenEquation> take_open_equations(Passage& statements);

}  // namespace sendmore::reading
