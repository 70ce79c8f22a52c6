#pragma once

#include <array>

#include "solving/lower/columns.hpp"

namespace sendmore::kernels {

using Weight = std::int64_t;
using PerLetter = std::array<Weight, max_base>;

// The next letter, of this weight, takes each of the `count` free digits. The call `visit(digit,
// rest, in_reach)` says what the later letters must then add, and whether they can. `later` has
// their weights in ascending order, with a 0 for each digit that goes unused, and they may be off
// by anything in `slack`.
//
// The most that they can add pairs ascending weights with ascending digits, and the least pairs
// them with descending digits. From one child to the next, a single digit of that pairing changes,
// so exact bounds cost two multiplications a child.
template <class Visit>
[[gnu::always_inline]] inline void visit_children(DigitSet free, int count, Weight rest,
                                                  Weight weight, const PerLetter& later,
                                                  lower::Range slack, Visit visit) {
  const int last = count - 1;
  PerLetter digits;
  auto digit = free.begin();
  digits[0] = *digit;
  auto [least, most] = slack;
  for (int rank = 0; rank < last; ++rank) {
    digits[rank + 1] = *++digit;
    most += later[rank] * digits[rank + 1];
    least += later[last - 1 - rank] * digits[rank + 1];
  }
  for (int rank = 0; rank <= last; ++rank) {
    const Weight left = rest - (weight * digits[rank]);
    visit(static_cast<int>(digits[rank]), left,
          static_cast<std::uint64_t>(left - least) <= static_cast<std::uint64_t>(most - least));
    if (rank == last) break;
    most += later[rank] * (digits[rank] - digits[rank + 1]);
    least += later[last - 1 - rank] * (digits[rank] - digits[rank + 1]);
  }
}

}  // namespace sendmore::kernels
