#pragma once

#include "core/model/puzzle.hpp"
#include "solving/lower/interval.hpp"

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
    Interval possible;     // It comes from below.
    Interval needed;       // It comes from above.
    bool whole = false;    // The value is always an integer.
    bool defined = false;  // It never has a division by 0 or the like.
  };

  [[nodiscard]] Interval word_bounds(int word, const Domains& domains) const;
  [[nodiscard]] Interval apply(const model::Node& node) const;
  void demand(const model::Relation& relation);
  void pass_down(const model::Node& node, Interval needed);
  void need(int node, Interval bounds);
  void narrow_word(int word, Interval needed, const Domains& domains,
                   std::vector<Narrowing>& narrowings) const;

  const model::Puzzle* puzzle_;
  std::vector<NodeState> nodes_;
  bool proved_ = false;
};

}  // namespace sendmore::lower
