#pragma once

#include "solving/kernels/kernel.hpp"

// "W is square" is W = R^2 for just one R, its witness. So a search can walk the squares, cubes or
// multiples in place of the digits, and a multiple becomes a sum, which is counted by remainders.
namespace sendmore::solving {

// This is a problem whose conditions have become equations, with new blanks after its own symbols.
struct Witnessed {
  model::Puzzle puzzle;
  lower::Problem problem;
};

// There is none if no condition has a witness.
std::shared_ptr<const Witnessed> with_witnesses(const lower::Problem& problem);

// This makes a search of the witnessed problem serve for the one that it came from.
std::unique_ptr<kernels::Search> hide_witnesses(std::shared_ptr<const Witnessed> witnessed,
                                                std::unique_ptr<kernels::Search> search);

}  // namespace sendmore::solving
