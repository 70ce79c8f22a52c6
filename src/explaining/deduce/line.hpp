#pragma once

#include <array>

#include "explaining/deduce/board.hpp"

namespace sendmore::deduce {

// An equation as it stands now: Σ terms + constant = 0, with known values put in and like terms
// gathered. The rules make very many, so it does not allocate.
class Line {
 public:
  // Adds `times` × (left - right).
  void add(const Board& board, const State& state, const proof::Equation& equation,
           std::int64_t times = 1);
  void add(proof::Term term);

  [[nodiscard]] std::span<const proof::Term> terms() const {
    return std::span(terms_).first(size_);
  }
  [[nodiscard]] std::int64_t constant() const { return constant_; }
  [[nodiscard]] bool overfull() const { return overfull_; }
  [[nodiscard]] bool linear() const {
    return std::ranges::all_of(terms(),
                               [](const proof::Term& term) { return term.factor == model::none; });
  }
  // Of the variable's own term, not of a product.
  [[nodiscard]] std::int64_t coefficient(int variable) const;
  // Appends those that are not yet in the list.
  void list_unknowns(std::vector<int>& unknowns) const;
  // With every term on the side where it is positive.
  [[nodiscard]] proof::Equation sides() const;

  void clear() {
    size_ = 0;
    constant_ = 0;
    overfull_ = false;
  }

 private:
  std::array<proof::Term, 16> terms_{};
  std::size_t size_ = 0;
  std::int64_t constant_ = 0;
  bool overfull_ = false;  // It has too many unknowns to say anything, and some were dropped.
};

}  // namespace sendmore::deduce
