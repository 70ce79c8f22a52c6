#pragma once

#include "explaining/marking/judge.hpp"
#include "showing/write.hpp"

// The reports of `check`. Each ends with a line break.
namespace sendmore::showing {

// For a person: the verdict and its reason.
std::string judgement_text(const marking::Judgement& judgement, Style style);

// For a batch: the same after the puzzle, on one line with no tabs.
std::string judgement_line(const model::Puzzle& puzzle, const marking::Judgement& judgement);

// One JSON object on one line.
std::string judgement_json(const model::Puzzle& puzzle, std::span<const reading::Entry> attempt,
                           const marking::Judgement& judgement);

}  // namespace sendmore::showing
