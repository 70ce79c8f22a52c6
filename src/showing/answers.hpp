#pragma once

#include "core/model/puzzle.hpp"
#include "solving/questions/answers.hpp"

namespace sendmore::showing {

// It is empty for the number of solutions.
std::string asked_expression(const model::Puzzle& puzzle, const model::Question& question);
// "What is the largest possible value of Q?"
std::string describe_question(const model::Puzzle& puzzle, const model::Question& question);
// Each question has a line, and the choices share the last.
std::vector<std::string> question_lines(const model::Puzzle& puzzle);

// Each question gets a line such as "W = 3 (the answer is unique)", and "Choice (b) fits." follows.
// A question about a puzzle that has no solution gets a line only if it asks for a count.
std::vector<std::string> answer_lines(const model::Puzzle& puzzle, const solving::Answers& answers,
                                      bool solvable, std::size_t most_values = SIZE_MAX);

std::vector<std::string> labels_with(solving::Fit fit, const model::Puzzle& puzzle,
                                     const solving::Answers& answers);

// The order is as `keyword` takes it, or empty if the text asks for no key.
std::string_view key_order_of(const model::Puzzle& puzzle);
// "Key 0-9: BLACKSMITH"
std::string describe_key(const model::Puzzle& puzzle, AssignmentView digits,
                         std::string_view order);

}  // namespace sendmore::showing
