#pragma once

#include "core/model/puzzle.hpp"
#include "solving/lower/interval.hpp"

namespace sendmore::lower {

// A symbol, and the only digits that it may keep.
struct Narrowing {
  int symbol = 0;
  DigitSet keep;
};

// Prunes from the left. Bounds on the words go up through a relation's expressions, what the
// relation demands comes back down, and the leading unknown digit of each word is cut to fit.
// Each thread needs its own.
class Bounds {
 public:
  explicit Bounds(const model::Puzzle& puzzle);

  // Returns false if the relation cannot hold. Otherwise appends what it could narrow.
  bool narrow(const model::Relation& relation, const Domains& domains,
              std::vector<Narrowing>& narrowings);

  // After `narrow`: whether the bounds alone show that the relation holds.
  [[nodiscard]] bool proved() const { return proved_; }

 private:
  struct NodeState {
    Interval possible;     // From below.
    Interval needed;       // From above.
    bool whole = false;    // Always an integer.
    bool defined = false;  // Never a division by 0 or the like.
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
