#include "solving/questions/answerer.hpp"

namespace sendmore::solving {

bool asks_anything(const model::Puzzle& puzzle) {
  return !puzzle.questions.empty() || !puzzle.choices.empty();
}

bool needs_each_solution(const model::Puzzle& puzzle) {
  return std::ranges::any_of(puzzle.questions,
                             [](const model::Question& question) {
                               return question.kind != model::Question::Kind::solution_count;
                             }) ||
         std::ranges::count(puzzle.choices, model::Choice::Kind::entries, &model::Choice::kind) > 0;
}

Answerer::Answerer(const model::Puzzle& puzzle, std::size_t most_kept)
    : puzzle_(puzzle), choices_(puzzle) {
  // With choices alone, something still has to keep the solutions.
  const std::vector<model::Question> stand_in{{.kind = model::Question::Kind::solution_count}};
  for (const model::Question& question : puzzle.questions.empty() ? stand_in : puzzle.questions) {
    questions_.push_back(
        std::make_unique<QuestionGatherer>(puzzle, question, questions_.empty() ? most_kept : 0));
  }
}

kernels::Tally::Visitor Answerer::new_visitor() {
  std::vector<kernels::Tally::Visitor> visitors;
  visitors.reserve(questions_.size() + 1);
  for (const auto& question : questions_) visitors.push_back(question->new_visitor());
  if (!puzzle_.choices.empty()) visitors.push_back(choices_.new_visitor());
  if (visitors.size() == 1) return std::move(visitors[0]);
  return [visitors = std::move(visitors)](AssignmentView digits) {
    for (const kernels::Tally::Visitor& visit : visitors) visit(digits);
    return kernels::Tally::Want::solutions;
  };
}

void Answerer::reset() {
  for (const auto& question : questions_) question->reset();
  choices_.reset();
}

Answers Answerer::finish(const Total& total, const Budget& budget) {
  Answers answers{.to_questions = {}, .fits = {}, .complete = total.complete};
  for (const auto& question : questions_)
    answers.to_questions.push_back(question->finish(total, budget));
  answers.to_questions.resize(puzzle_.questions.size());
  for (std::size_t i = 0; i < puzzle_.questions.size(); ++i) {
    // A total is missing only if the budget ran out while it was added up.
    if (puzzle_.questions[i].kind == model::Question::Kind::value_total && total.count != 0 &&
        answers.to_questions[i].values.empty())
      answers.complete = false;
  }
  answers.fits = answers.complete ? choices_.finish(answers.to_questions)
                                  : std::vector(puzzle_.choices.size(), Fit::unknown);
  return answers;
}

Answers answers_from(const model::Puzzle& puzzle, std::span<const Assignment> solutions) {
  if (!asks_anything(puzzle)) return {};
  Answerer answerer(puzzle, 0);
  const kernels::Tally::Visitor visit = answerer.new_visitor();
  for (const Assignment& digits : solutions) visit(digits);
  return answerer.finish({.count = solutions.size()}, {});
}

}  // namespace sendmore::solving
