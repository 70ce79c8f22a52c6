#pragma once

#include "creating/sources/word_sums/candidate.hpp"

namespace sendmore::creating {

// `Reach` asks of an unfinished sum whether any digits leave a gap below the total that further
// addends could fill. Where the long words already clash in the leading columns, one such question
// rules out every sum that starts with them.
class Reach {
 public:
  Reach(const WordPool& pool, const Candidate& candidate);

  // The answer is yes if the gap can be from 0 to `most_gap`, or if a short search cannot tell.
  bool allows(double most_gap);
  // The answer is no if a finished sum plainly has no solution, or several.
  bool may_be_unique();

 private:
  struct WeightedLetter {
    std::int64_t weight = 0;
    DigitSet domain;
    // The letters after this one can add from `least` to `most`.
    std::int64_t least = 0;
    std::int64_t most = 0;
  };
  void tighten(int highest_digit);
  [[nodiscard]] bool has_twins() const;
  // The search returns true once it has found the ways that are wanted, or has run out of nodes.
  bool search(int depth, std::int64_t gap, DigitSet free);

  std::array<WeightedLetter, max_base> ranked_;
  int letters_;
  bool usable_;
  // The last columns of very long words are left out. Then the gap is counted in units of the next
  // column, and may seem greater by what they would have carried into it.
  double unit_ = 1;
  int slack_ = 0;
  std::int64_t most_gap_ = 0;
  int ways_wanted_ = 0;
  int nodes_left_ = 0;
};

}  // namespace sendmore::creating
