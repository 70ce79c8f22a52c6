#pragma once

#include <optional>

#include "solving/lower/bounds.hpp"

namespace sendmore::lower {

// Prunes from the right. Once the last k digits of every word in an equation are known, its two
// sides must agree modulo base^k; and if the next column has just one unknown, that is computed.
// Each thread needs its own.
class Residues {
 public:
  explicit Residues(const model::Puzzle& puzzle);

  // Returns false if the relation cannot hold. Otherwise appends what it could narrow.
  bool narrow(int relation, const Domains& domains, std::vector<Narrowing>& narrowings);

 private:
  struct Place {
    int column = 0;  // Counting the zeros of a factor such as 100.
    int symbol = 0;
    int node = 0;
    int place = 0;  // Within its word.
  };
  // An equation of + - × / and whole powers, or "is odd", "is even" or "is divisible by" a
  // constant.
  struct Equation {
    std::vector<Place> places;  // By column; none if the relation is of another kind.
    bool has_powers = false;
    bool has_divisions = false;
    std::int64_t divisor = 0;  // For a condition: the left side is `remainder` modulo this.
    std::int64_t remainder = 0;
  };
  struct Fraction {
    std::int64_t above = 0;
    std::int64_t below = 1;
  };

  [[nodiscard]] Equation describe(const model::Relation& relation) const;
  void load_words(const model::Relation& relation, const Domains& domains, int columns);
  std::int64_t difference(const model::Relation& relation, const Equation& equation,
                          std::int64_t modulus);

  const model::Puzzle* puzzle_;
  std::vector<std::int64_t> powers_;
  std::vector<Equation> equations_;
  std::vector<Fraction> values_;
};

}  // namespace sendmore::lower
