#pragma once

#include "explaining/marking/judge.hpp"
#include "reading/attempts/answer.hpp"

namespace sendmore::marking {

// This marks any answer. A bare number answers the puzzle's question, or else is its result. Words
// are the decoded message or the keyword, whose `key` order may be empty. The answer gets the
// entries that they stand for. It throws InputError if they can be none of these.
Judgement judge_answer(const model::Puzzle& puzzle, reading::Answer& answer, std::string_view key,
                       const Budget& budget, int threads);

}  // namespace sendmore::marking
