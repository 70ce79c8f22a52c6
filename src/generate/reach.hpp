#pragma once

#include "generate/candidate.hpp"

namespace sendmore::generating {

// Asks of an unfinished sum whether any digits leave a gap below the total that further addends
// could fill. Where the long words already clash in the leading columns, one such question rules
// out every sum that starts with them.
class Reach {
 public:
  Reach(const WordPool& pool, const Candidate& candidate);

  // Whether the gap can be from 0 to `most_gap`. It says yes if a short search cannot tell.
  bool allows(double most_gap);

 private:
  struct Term {
    std::int64_t weight = 0;
    DigitSet domain;
    // What the letters after this one can add.
    std::int64_t least = 0;
    std::int64_t most = 0;
  };
  bool search(int depth, std::int64_t gap, DigitSet free);

  std::array<Term, max_base> terms_;
  int letters_;
  bool usable_;
  std::int64_t most_gap_ = 0;
  int nodes_left_ = 0;
};

}  // namespace sendmore::generating
