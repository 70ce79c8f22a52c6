#pragma once

#include "explaining/plan/script.hpp"

namespace sendmore::explaining {

// A split is a few suppositions that no solution meets, and that are refuted one after another.
// These are the likeliest to shorten a proof.
std::vector<Script> splits_of(const Knowledge& known, const Goal& goal, int most_variables);

// This guesses the cost of a proof where no table is small enough, from how much is still open.
double cost_without_table(const Knowledge& known);

}  // namespace sendmore::explaining
