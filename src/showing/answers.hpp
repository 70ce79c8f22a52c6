#pragma once

#include "core/model/puzzle.hpp"
#include "solving/questions/answers.hpp"

// A puzzle's questions and choices, and their answers, in words.
namespace sendmore::showing {

// Empty for the number of solutions.
std::string asked_expression(const model::Puzzle& puzzle, const model::Question& question);
// "What is the largest possible value of Q?"
std::string describe_question(const model::Puzzle& puzzle, const model::Question& question);
// Each question, and then the choices on one line.
std::vector<std::string> question_lines(const model::Puzzle& puzzle);

// "W = 3 (the answer is unique)" for each question, and then "Choice (b) fits." A question about a
// puzzle that has no solution gets a line only if it asks for a count.
std::vector<std::string> answer_lines(const model::Puzzle& puzzle, const solving::Answers& answers,
                                      bool solvable, std::size_t most_values = SIZE_MAX);

// The labels of the choices that fit so.
std::vector<std::string> labels_with(solving::Fit fit, const model::Puzzle& puzzle,
                                     const solving::Answers& answers);

// The order of the key that the text asks for, as `keyword` takes it, or else nothing.
std::string_view key_order_of(const model::Puzzle& puzzle);
// "Key 0-9: BLACKSMITH"
std::string describe_key(const model::Puzzle& puzzle, AssignmentView digits,
                         std::string_view order);

}  // namespace sendmore::showing
