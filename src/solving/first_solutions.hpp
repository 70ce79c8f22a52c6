#pragma once

#include "core/budget.hpp"
#include "core/model/puzzle.hpp"

namespace sendmore::solving {

struct FirstSolutions {
  std::vector<Assignment> found;
  bool cut_short = false;  // The budget or the work ran out before the search had its answer.
  std::string obstacle;    // It says why there are none, if that was plain without a search.
};

FirstSolutions first_solutions(const model::Puzzle& puzzle, int wanted, const Budget& budget,
                               int threads = 1, std::optional<std::uint64_t> most_work = {});

}  // namespace sendmore::solving
