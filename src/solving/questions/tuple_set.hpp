#pragma once

#include <set>

#include "core/exact.hpp"
#include "solving/lower/calculator.hpp"

namespace sendmore::solving {

// This gathers the values of a question that asks for several at once. Past the limit of different
// answers it throws InputError.
class TupleSet {
 public:
  TupleSet(const model::Puzzle& puzzle, const model::Question& question);

  void add(lower::Calculator& calculator, AssignmentView digits);
  void absorb(TupleSet& other);
  // They ascend by the first value, then by the second, and stand in the question's frame.
  [[nodiscard]] std::vector<std::string> written() const;

 private:
  struct Less {
    bool operator()(const std::vector<Exact>& a, const std::vector<Exact>& b) const;
  };
  void check_limit() const;

  const model::Puzzle& puzzle_;
  model::Question question_;
  std::vector<model::Expression> items_;
  std::set<std::vector<Exact>, Less> tuples_;
};

}  // namespace sendmore::solving
