#pragma once

#include "check/judge.hpp"
#include "render/write.hpp"

// The reports of `check`. Each ends with a line break.
namespace sendmore::render {

// For a person: the verdict and its reason.
std::string judgement_text(const checking::Judgement& judgement, Style style);

// For a batch: the same after the puzzle, on one line with no tabs.
std::string judgement_line(const model::Puzzle& puzzle, const checking::Judgement& judgement);

// One JSON object on one line.
std::string judgement_json(const model::Puzzle& puzzle, std::span<const reading::Entry> attempt,
                           const checking::Judgement& judgement);

}  // namespace sendmore::render
