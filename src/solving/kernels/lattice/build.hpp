#pragma once

#include "solving/kernels/lattice/frame.hpp"

namespace sendmore::kernels {

// A problem's sums as a coset that holds every solution, and few other points of a ball around
// them. Here an open symbol goes by its position in `Problem::open`, in `system` too.
struct SumLattice {
  // Starts with all integer vectors.
  SumLattice(const lower::Problem& problem, lower::ColumnSystem columns, Ball ball);

  lower::ColumnSystem system;
  Coset coset;
  Frame frame;
};

// For a problem of sums with 1 to `Frame::most_rows` - 1 open symbols.
Ball ball_around_solutions(const lower::Problem& problem);

// What `Frame::cost` is likely to be, if the columns are like random ones. It errs on the low side.
double guess_listing_cost(const lower::Problem& problem, const lower::ColumnSystem& system,
                          const Ball& ball);

// Narrows a coset of all vectors by the columns. Returns whether it is then known to be empty, or
// is sound and has a trustworthy frame.
bool build_lattice(const lower::Problem& problem, SumLattice& lattice);

}  // namespace sendmore::kernels
