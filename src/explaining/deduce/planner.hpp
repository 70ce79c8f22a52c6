#pragma once

#include "core/budget.hpp"
#include "explaining/deduce/ladder.hpp"
#include "explaining/deduce/script.hpp"

namespace sendmore::deduce {

struct Plan {
  Script script;
  proof::Verdict verdict = proof::Verdict::unfinished;
};

enum class Aim : std::uint8_t { everything, next_symbol };

// Finds a short script from `start`. It knows nothing of the solutions but what its own reasoning
// runs into. With `next_symbol` it stops once any further symbol is found, and the verdict is then
// `unfinished`. It gives up after a fixed amount of work, so that every machine finds the same
// script.
Plan plan(const Board& board, const Position& start, Aim aim, const Budget& budget);

// How much reasoning by cases to put up with.
struct Patience {
  int questions = INT32_MAX;
  int steps = INT32_MAX;  // An outermost question must be expected to take fewer.
};

// Whether `plan` would come to a verdict within that. It is quick to say no.
bool settles_within(const Board& board, const Position& start, Patience patience,
                    const Budget& budget);

}  // namespace sendmore::deduce
