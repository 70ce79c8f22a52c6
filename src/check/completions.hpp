#pragma once

#include "check/judge.hpp"

namespace sendmore::checking {

struct Completions {
  std::vector<Assignment> found;
  bool cut_short = false;  // The budget ran out before the search had its answer.
  std::string obstacle;    // Why there are none, if that was plain without a search.
};

// Searches for solutions that have the given digits, and stops as soon as it has `wanted` of them.
Completions complete(const model::Puzzle& puzzle, std::span<const text::Entry> entries, int wanted,
                     const Budget& budget, int threads);

}  // namespace sendmore::checking
