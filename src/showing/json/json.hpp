#pragma once

#include <nlohmann/json.hpp>

#include "explaining/explain.hpp"
#include "showing/write.hpp"
#include "solving/questions/answers.hpp"

// The pieces of JSON that several reports share.
namespace sendmore::showing {

using Json = nlohmann::ordered_json;

// This leaves out whatever lies more than three levels deep, and gives no object for bad text.
Json parse_shallow(std::string_view text);

// It adds "notes", if there are any.
void add_notes(Json& object, const std::vector<model::Note>& notes, const Style& style);
// `key` is empty, or an order of digits for `keyword`.
Json solution_json(const model::Puzzle& puzzle, AssignmentView digits, std::string_view key);
// Adds "answers", "questions", "choices" and "choice", as far as the puzzle asks anything.
void add_answers(Json& object, const model::Puzzle& puzzle, const solving::Answers& answers);
Json steps_json(const explaining::Explanation& explanation);
// This says what is possible before the first step, in the members that a step has for it.
Json start_json(const explaining::Explanation& explanation);
// These are the names of the symbols, as the steps call them.
Json names_json(const explaining::Explanation& explanation);
Json verdict_json(const proof::Proof& proof);
Json difficulty_json(explaining::Difficulty difficulty);

}  // namespace sendmore::showing
