#pragma once

#include <optional>

#include "solving/lower/bounds.hpp"

namespace sendmore::lower {

// `Residues` prunes from the right. Once the last k digits of every word in an equation are known,
// its two sides must agree modulo base^k; and if the next column has just one unknown, that is
// computed. Each thread needs its own.
class Residues {
 public:
  explicit Residues(const model::Puzzle& puzzle);

  // This returns false if the relation cannot hold, and otherwise appends what it could narrow.
  bool narrow(int relation, const Domains& domains, std::vector<Narrowing>& narrowings);

 private:
  struct Place {
    int column = 0;  // It counts the zeros of a factor such as 100.
    int symbol = 0;
    int node = 0;
    int place = 0;  // It is counted within its word.
  };
  // It may use + - × / and whole powers, or be "is odd", "is even" or "is divisible by" a constant.
  struct Equation {
    std::vector<Place> places;  // They go by column. Another kind of relation has none.
    bool has_powers = false;
    bool has_divisions = false;
    std::int64_t divisor = 0;  // In a condition, the left side is `remainder` modulo this.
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
