#pragma once

#include <memory>
#include <optional>

#include "creating/sources/source.hpp"
#include "creating/sources/word_sums/word_pool.hpp"

namespace sendmore::creating {

// This source gives every sum, subtraction or product of the pool's words. With a seed, a first
// round takes only a quick sample of each unit, so that its puzzles differ, and a second the rest.
std::unique_ptr<Source> word_source(WordPool pool, std::optional<std::uint64_t> seed);

}  // namespace sendmore::creating
