#include "explaining/deduce/line.hpp"

namespace sendmore::deduce {

using model::none;
using proof::Term;

void Line::add(const Board& board, const State& state, const proof::Equation& equation,
               std::int64_t times) {
  const auto add_side = [&](const std::vector<Term>& side, std::int64_t sign) {
    for (Term term : side) {
      term.coefficient *= sign;
      for (int* variable : {&term.variable, &term.factor}) {
        if (*variable == none || !state.known(*variable)) continue;
        term.coefficient *= board.value(*variable, state[*variable].lowest());
        *variable = none;
      }
      if (term.variable == none) std::swap(term.variable, term.factor);
      add(term);
    }
  };
  add_side(equation.left, times);
  add_side(equation.right, -times);
}

void Line::add(Term term) {
  if (term.variable == none) constant_ += term.coefficient;
  if (term.variable == none || term.coefficient == 0) return;
  const std::span<Term> present = std::span(terms_).first(size_);
  const auto like = std::ranges::find_if(present, [&](const Term& other) {
    return other.variable == term.variable && other.factor == term.factor;
  });
  if (like == present.end()) {
    overfull_ |= size_ == terms_.size();
    if (!overfull_) terms_[size_++] = term;
    return;
  }
  like->coefficient += term.coefficient;
  if (like->coefficient != 0) return;
  std::shift_left(like, present.end(), 1);
  --size_;
}

std::int64_t Line::coefficient(int variable) const {
  for (const Term& term : terms()) {
    if (term.variable == variable && term.factor == none) return term.coefficient;
  }
  return 0;
}

void Line::list_unknowns(std::vector<int>& unknowns) const {
  for (const Term& term : terms()) {
    for (const int variable : {term.variable, term.factor}) {
      if (variable != none && std::ranges::find(unknowns, variable) == unknowns.end())
        unknowns.push_back(variable);
    }
  }
}

proof::Equation Line::sides() const {
  proof::Equation equation;
  for (const Term& term : terms()) {
    (term.coefficient > 0 ? equation.left : equation.right)
        .push_back({std::abs(term.coefficient), term.variable, term.factor});
  }
  if (constant_ != 0)
    (constant_ > 0 ? equation.left : equation.right).push_back({std::abs(constant_)});
  return equation;
}

}  // namespace sendmore::deduce
