#pragma once

#include "solving/choose.hpp"

namespace sendmore::solving {

// This runs a search for at most that work, and says whether it finished. If it found few enough
// solutions to keep, the search is replaced by one that only repeats them.
bool finishes_within(std::unique_ptr<kernels::Search>& search, const lower::Problem& problem,
                     std::uint64_t work, const Purpose& purpose);

}  // namespace sendmore::solving
