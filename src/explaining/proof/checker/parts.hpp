#pragma once

#include <map>
#include <stdexcept>

#include "core/big_int.hpp"
#include "explaining/proof/proof.hpp"

namespace sendmore::proof::checker {

struct Flaw : std::runtime_error {
  using std::runtime_error::runtime_error;
};

inline void require(bool holds, const std::string& complaint) {
  if (!holds) throw Flaw(complaint);
}

// This is what is being checked.
struct Subject {
  const model::Puzzle& puzzle;
  const Proof& proof;

  [[nodiscard]] int base() const { return puzzle.rules.base; }
  [[nodiscard]] int symbols() const { return size_of(puzzle.symbols); }
  [[nodiscard]] const Variable& variable(int index) const {
    require(index >= 0 && index < size_of(proof.variables), "there is no such variable");
    return proof.variables[index];
  }
};

// An expansion is a polynomial with every number written out in its digits. It maps each product of
// variables to a coefficient that is not 0.
using Expansion = std::map<std::vector<int>, BigInt>;

Expansion added(Expansion a, const Expansion& b, const BigInt& times = 1);
Expansion multiplied(const Expansion& a, const Expansion& b);
Expansion expand(const Subject& subject, std::span<const model::Cell> cells);
Expansion expand(const Subject& subject, const Polynomial& terms);
// This gives the left side less any right side. An equation may have fractions, which are cleared.
std::optional<Expansion> expand(const Subject& subject, const model::Relation& relation);
// It says whether a - b or a + b is 0, or a multiple of the modulus if that is not 0.
bool is_alike(const Expansion& a, const Expansion& b, std::int64_t modulus = 0);

// These throw unless every solution meets the variables' start and the givens, and unless swapping
// the two letters turns every solution into another.
void check_givens(const Subject& subject);
void check_twins(const Subject& subject, int a, int b);

// These are all that one step may rely on, beside the rules of which digits differ.
struct Premises {
  std::vector<int> variables{};
  std::vector<Values> values{};  // They are indexed by variable.
  std::vector<Equation> equations{};
  std::vector<int> conditions{};  // They index the puzzle's relations.
};

Values intersect(const Values& a, const Values& b);

// This says whether every way to meet the premises makes one of the claims true. With no claims, it
// says that there is no way. It throws if the search takes more guesses than `most_guesses`.
bool entails(const Subject& subject, const Premises& premises, const std::vector<Fact>& claims,
             int most_guesses);

// This throws unless the rows leave out no case, and each that is said to fail does. It gives the
// premises of each row that fits.
std::vector<Premises> check_cases(const Subject& subject, const Premises& premises,
                                  const Cases& cases);

}  // namespace sendmore::proof::checker
