#pragma once

#include "core/model/operators/operators.hpp"

namespace sendmore::lower {

struct Narrowing {
  int symbol = 0;
  DigitSet keep;
};

// `Bounds` prunes from the left. Bounds on the words go up through a relation's expressions, what
// the relation demands comes back down, and the leading unknown digit of each word is cut to fit.
// Each thread needs its own.
class Bounds {
 public:
  explicit Bounds(const model::Puzzle& puzzle);

  // This returns false if the relation cannot hold, and otherwise appends what it could narrow.
  bool narrow(const model::Relation& relation, const Domains& domains,
              std::vector<Narrowing>& narrowings);

  // After `narrow`, this says whether the bounds alone show that the relation holds.
  [[nodiscard]] bool proved() const { return proved_; }

 private:
  struct NodeState {
    model::Bounded bounds;
    const model::Operator* row = nullptr;  // A word and a list have none.
    bool defined = false;                  // It never has a division by 0 or the like.
  };

  [[nodiscard]] Interval word_bounds(int word, const Domains& domains) const;
  void gather(const model::Operator& row, int left, int right);
  Interval pass_up(const model::Operator& row, int left, int right, bool negated);
  void pass_down(const model::Operator& row, int left, int right, bool negated, Interval needed);
  void narrow_word(int word, Interval needed, const Domains& domains,
                   std::vector<Narrowing>& narrowings) const;

  const model::Puzzle* puzzle_;
  model::Setting setting_;
  std::vector<NodeState> nodes_;
  std::vector<int> indices_;  // These two are the operands of the node at hand.
  std::vector<model::Bounded> operands_;
  bool proved_ = false;
};

}  // namespace sendmore::lower
