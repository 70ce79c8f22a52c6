#pragma once

#include <map>
#include <stdexcept>

#include "explaining/proof/proof.hpp"

// What the files of the checker ask of each other.
namespace sendmore::proof::checker {

// Thrown at the first thing that is wrong with a proof.
struct Flaw : std::runtime_error {
  using std::runtime_error::runtime_error;
};

inline void require(bool condition, const char* flaw) {
  if (!condition) throw Flaw(flaw);
}

template <class Container>
bool is_index(std::int64_t index, const Container& container) {
  return index >= 0 && index < size_of(container);
}

using Monomial = std::vector<int>;  // Variables in ascending order; a square has one twice.
using Polynomial = std::map<Monomial, std::int64_t>;  // No coefficient is 0.

// check_algebra.cpp

// Left - right. Requires known variables, and values small enough for 64-bit arithmetic.
Polynomial difference(const Proof& proof, const Equation& equation);
// Left - right of an equation of the puzzle, with its coefficients reduced.
Polynomial remainders(const model::Puzzle& puzzle, int relation, std::int64_t modulus);
// Requires that the variables and the chains say what the puzzle says, and no more.
void check_set_up(const model::Puzzle& puzzle, const Proof& proof);

// check_relation.cpp

// False only if no choice from the domains satisfies the relation. Exact once there is no choice.
bool may_hold(const model::Puzzle& puzzle, const model::Relation& relation, const Domains& domains);

// check_search.cpp

// Takes the digit of each settled symbol from those that must differ from it, and so on in turn,
// among the given variables only. False if one of them is left with no value.
bool close(const model::Puzzle& puzzle, std::span<const int> variables, Domains& domains);

// A polynomial compared with 0.
struct Condition {
  enum class Kind : std::uint8_t { zero, not_zero, negative };
  Polynomial polynomial;
  Kind kind = Kind::zero;
  std::int64_t modulus = 0;  // If not 0, `zero` asks only for a multiple of this.
};

struct Question {
  std::vector<int> variables;  // To be given values, besides those of the conditions and relations.
  Domains domains;             // Of all the proof's variables.
  std::vector<Condition> conditions;
  std::vector<int> relations;
  int first = model::none;  // A variable worth trying before the others.
};

// Whether some assignment satisfies it all, with different digits where the rules want them.
bool satisfiable(const model::Puzzle& puzzle, const Proof& proof, const Question& question);

}  // namespace sendmore::proof::checker
