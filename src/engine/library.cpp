// The public C++ interface is one more front end, which turns replies into standard types.
#include "core/model/spelling.hpp"
#include "engine/generation.hpp"
#include "engine/puzzles.hpp"
#include "sendmore/sendmore.hpp"
#include "showing/answers.hpp"
#include "showing/phrases.hpp"

namespace sendmore {
namespace {

using engine::model_of;

template <class Options>
engine::Session session_with(const Options& options) {
  return {Budget(options.timeout, options.cancel)};
}

Solution public_solution(const model::Puzzle& puzzle, AssignmentView digits) {
  Solution solution;
  for (int symbol = 0; symbol < size_of(puzzle.symbols); ++symbol) {
    if (puzzle.symbols[symbol].blank) {
      solution.blanks.push_back(digits[symbol]);
    } else {
      solution.letters[puzzle.symbols[symbol].name] = digits[symbol];
    }
  }
  solution.text = spell(puzzle, digits);
  if (!puzzle.message.empty()) solution.message = showing::decoded_message(puzzle, digits);
  return solution;
}

std::vector<Step> public_steps(const explaining::Explanation& explanation) {
  const std::vector<model::Symbol>& symbols = explanation.puzzle.symbols;
  std::vector<Step> steps;
  for (const proof::Step& step : explanation.proof.steps) {
    Step& shown = steps.emplace_back();
    shown.rule = step.rule;
    shown.text = showing::step_text(step);
    shown.depth = step.depth;
    shown.contradiction = step.contradiction;
    shown.trials = step.trials;
    for (const int earlier : step.uses) shown.uses.push_back(earlier + 1);
    shown.table = step.table.rows;
    if (!shown.table.empty()) shown.table.insert(shown.table.begin(), step.table.head);
    for (std::size_t symbol = 0; symbol < symbols.size(); ++symbol) {
      if (symbols[symbol].blank) continue;
      std::vector<int>& digits = shown.candidates[symbols[symbol].name];
      for (const int digit : step.candidates[symbol].digits()) digits.push_back(digit);
    }
  }
  return steps;
}

}  // namespace

std::string_view version() { return SENDMORE_VERSION; }

Puzzle::Puzzle(std::string_view text, const Rules& rules)
    : Puzzle(engine::read_puzzle(text, rules)) {}

Puzzle::Puzzle(std::shared_ptr<const model::Puzzle> model)
    : model_(std::move(model)), notes_(texts_of(model_->notes)) {}

std::string Puzzle::text() const { return spell(*model_); }

std::vector<std::string> Puzzle::letters() const {
  std::vector<std::string> names;
  for (const model::Symbol& symbol : model_->symbols) {
    if (!symbol.blank) names.push_back(symbol.name);
  }
  return names;
}

const std::vector<std::string>& Puzzle::notes() const { return notes_; }

const Rules& Puzzle::rules() const { return model_->rules; }

Result solve(const Puzzle& puzzle, const SolveOptions& options,
             const std::function<bool(const Solution&)>& visit) {
  engine::SolveRequest request{.common = {.threads = options.threads},
                               .limit = options.limit,
                               .question = {options.answer, options.maximize, options.minimize},
                               .phrase = options.phrase};
  // Whoever only counts may be counting millions of puzzles.
  request.remarks =
      options.limit != 0 || !request.question.empty() || solving::asks_anything(model_of(puzzle));
  const engine::Solved solved = engine::solve(puzzle, request, session_with(options));
  const solving::Solver& solver = *solved.solver;
  const model::Puzzle& model = solver.puzzle();
  const bool in_time =
      solver.list([&](AssignmentView digits) { return visit(public_solution(model, digits)); });

  Result result;
  result.count = solver.count();
  result.complete = solver.complete() && in_time;
  const solving::Answers& answers = solver.answers();
  for (std::size_t i = 0; i < answers.to_questions.size(); ++i) {
    result.questions.push_back(
        {showing::describe_question(model, model.questions[i]), answers.to_questions[i].values});
  }
  if (!result.questions.empty()) result.answers = result.questions[0].answers;
  result.fitting_choices = showing::labels_with(solving::Fit::yes, model, answers);
  result.possible_choices = showing::labels_with(solving::Fit::possible, model, answers);
  result.notes = texts_of(solver.all_notes());
  result.reason = solver.obstacle();
  return result;
}

Result solve(const Puzzle& puzzle, const SolveOptions& options) {
  std::vector<Solution> solutions;
  Result result = solve(puzzle, options, [&](const Solution& solution) {
    solutions.push_back(solution);
    return true;
  });
  result.solutions = std::move(solutions);
  return result;
}

std::map<int, Result> solve_in_bases(std::string_view text, int least, int most, const Rules& rules,
                                     const SolveOptions& options) {
  const engine::InBases found = engine::find_bases(
      {{.rules = rules, .threads = options.threads}, std::string(text), {{least, most}}},
      session_with(options));
  std::map<int, Result> results;
  for (const Puzzle& puzzle : found.puzzles) results[puzzle.rules().base] = solve(puzzle, options);
  if (found.stopped_at) results[*found.stopped_at].complete = false;
  return results;
}

Explanation explain(const Puzzle& puzzle, const ExplainOptions& options) {
  const engine::Explained reply = engine::explain(
      puzzle, {{.threads = options.threads}, options.answer}, session_with(options));
  const explaining::Explanation& found = reply.explanation;
  Explanation explanation;
  explanation.steps = public_steps(found);
  explanation.verdict = static_cast<Explanation::Verdict>(found.proof.verdict);
  explanation.conclusion = showing::describe_conclusion(reply);
  for (const Assignment& digits : reply.solutions)
    explanation.solutions.push_back(spell(found.puzzle, digits));
  if (!reply.answers.to_questions.empty())
    explanation.answers = reply.answers.to_questions[0].values;
  explanation.level = found.difficulty.level;
  explanation.complete = !found.timed_out;
  explanation.notes = texts_of(found.puzzle.notes);
  explanation.text = engine::written(reply, engine::Form::text);
  return explanation;
}

Judgement check(const Puzzle& puzzle, std::string_view attempt, const AttemptOptions& options) {
  const engine::Checked reply = engine::check(
      puzzle, {{.threads = options.threads}, {std::string(attempt)}, options.phrase, options.key},
      session_with(options));
  const auto& [outcome, reason, culprit] = reply.judgement;
  Judgement judgement{static_cast<Judgement::Outcome>(outcome), reason, {}};
  if (culprit == model::none) return judgement;
  const model::Symbol& symbol = model_of(puzzle).symbols[reply.attempt[culprit].symbol];
  if (!symbol.blank) judgement.culprit = symbol.name;
  return judgement;
}

Hint hint(const Puzzle& puzzle, std::string_view attempt, const AttemptOptions& options) {
  const marking::Hint found = engine::hint(puzzle,
                                           {.common = {.threads = options.threads},
                                            .attempt = {std::string(attempt)},
                                            .carries = options.carries},
                                           session_with(options))
                                  .hint;
  return {.mistake = found.is_mistake(),
          .message = showing::describe_standing(found),
          .where = found.where,
          .rule = found.idea,
          .steps = public_steps(found.explanation),
          .complete = !found.is_cut_short()};
}

bool generate(const Recipe& recipe, const std::function<bool(const std::string&)>& visit,
              const GenerateOptions& options) {
  const engine::Generation generation(
      {.common = {.rules = recipe.rules, .threads = options.threads}, .recipe = recipe});
  engine::Position position;
  engine::Stream stream{engine::Form::line, visit};
  if (options.notice) stream.notice = [&](const Message& notice) { options.notice(notice.text()); };
  return generation.run(stream, session_with(options), position) == engine::Status::done;
}

std::vector<std::string> clues(const Puzzle& puzzle, std::uint64_t ways,
                               const GenerateOptions& options) {
  return engine::clues(puzzle, {.common = {.threads = options.threads}, .limit = ways},
                       session_with(options))
      .lines;
}

}  // namespace sendmore
