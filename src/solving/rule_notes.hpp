#pragma once

#include "core/budget.hpp"
#include "core/model/puzzle.hpp"
#include "sendmore/count.hpp"
#include "solving/questions/answers.hpp"

namespace sendmore::solving {

// A rule is never changed on a guess, but a setter may have meant another. These notes say where
// repeated digits or leading zeros would give a solution to a puzzle that has none, and where
// repeated digits would change the result of one that is mostly written digits. The count and the
// answers must be complete. There is no note if it would take more than a little work.
std::vector<model::Note> find_rule_notes(const model::Puzzle& puzzle, const Count& count,
                                         const Answers& answers, const Budget& budget);

}  // namespace sendmore::solving
