#pragma once

#include "core/budget.hpp"
#include "sendmore/error.hpp"
#include "solving/comparing/comparison.hpp"

// How every front end turns text into work for the engine. These throw InputError.
namespace sendmore {

// Text with several readings takes a search, which throws OutOfTime once the budget is spent.
model::Puzzle load_puzzle(std::string_view typed, const Rules& rules = {},
                          const Budget& budget = {});

// Runs a reader of some text other than the puzzle. Its errors say what they are about, and have no
// line and column, which would seem to point into the puzzle.
template <class Reader>
auto about(const std::string& what, const Reader& read) {
  try {
    return read();
  } catch (const InputError& error) {
    throw InputError("in " + what + ": " + error.what(), 0, 0, error.excerpt());
  }
}

// Makes whichever of the three expressions is not empty the puzzle's question, in place of any that
// its text asks.
void load_question(model::Puzzle& puzzle, const std::string& answer, const std::string& maximize,
                   const std::string& minimize);

// Known digits for a comparison: "M=1,O=0", or "auto" for those that a leading column proves.
std::vector<comparing::Given> load_givens(const model::Puzzle& puzzle, const std::string& typed);

}  // namespace sendmore
