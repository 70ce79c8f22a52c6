#pragma once

#include "solving/kernels/lattice/frame.hpp"

namespace sendmore::kernels {

// A problem's sums become a coset that holds every solution, and few other points of a ball around
// them. Here an open symbol goes by its position in `Problem::open`, in `system` too.
struct SumLattice {
  // The coset starts with all integer vectors.
  SumLattice(const lower::Problem& problem, lower::ColumnSystem columns, Ball ball);

  lower::ColumnSystem system;
  Coset coset;
  Frame frame;
};

// The problem must be of sums, with 1 to `Frame::most_rows` - 1 open symbols.
Ball ball_around_solutions(const lower::Problem& problem);

// This guesses `Frame::cost`, as if the columns were random. It errs on the low side.
double guess_listing_cost(const lower::Problem& problem, const lower::ColumnSystem& system,
                          const Ball& ball);

// This narrows a coset of all vectors by the columns. It returns whether the coset is then known to
// be empty, or is sound and has a trustworthy frame.
bool build_lattice(const lower::Problem& problem, SumLattice& lattice);

}  // namespace sendmore::kernels
