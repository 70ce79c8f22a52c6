#pragma once

#include <cstdint>
#include <span>
#include <string>

#include "core/budget.hpp"
#include "reading/attempts/entries.hpp"

namespace sendmore::marking {

enum class Outcome : std::uint8_t {
  right,       // Any solution of the puzzle.
  unfinished,  // Part of a solution.
  wrong,       // A rule is visibly broken.
  dead_end,    // Nothing is visibly broken, but no solution has these digits.
  undecided,   // The budget ran out.
};

struct Judgement {
  Outcome outcome;
  std::string reason;         // A sentence. It never tells the right digit of a letter.
  int culprit = model::none;  // The index of the entry to blame, if there is one.
};

Judgement judge(const model::Puzzle& puzzle, std::span<const reading::Entry> attempt,
                const Budget& budget, int threads = 1);

}  // namespace sendmore::marking
