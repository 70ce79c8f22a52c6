#pragma once

#include <memory>
#include <optional>

#include "creating/sources/source.hpp"
#include "creating/sources/word_sums/word_pool.hpp"

namespace sendmore::creating {

// Every sum, subtraction or product of the pool's words. With a seed there are two rounds: the
// first only glances at each unit, so that its puzzles differ, and the second takes
// the rest.
std::unique_ptr<Source> word_source(WordPool pool, std::optional<std::uint64_t> seed);

}  // namespace sendmore::creating
