#include "explaining/marking/hint.hpp"

namespace sendmore::marking {
namespace {

std::vector<proof::Values> values_of(std::span<const reading::Entry> entries) {
  std::vector<proof::Values> values;
  for (const reading::Entry& entry : entries)
    values.push_back({entry.symbol, DigitSet::of(entry.digit)});
  return values;
}

}  // namespace

Hint hint(const model::Puzzle& puzzle, std::span<const reading::Entry> attempt,
          const Budget& budget, int threads) {
  Hint result{judge(puzzle, attempt, budget, threads)};
  if (result.judgement.outcome == Outcome::dead_end) {
    result.explanation =
        deduce::explain(puzzle, budget, values_of(attempt.first(result.judgement.culprit + 1)));
    if (result.explanation.proof.verdict != proof::Verdict::impossible)
      result.explanation.proof.steps.clear();
  } else if (result.judgement.outcome == Outcome::unfinished) {
    result.explanation = deduce::next_steps(puzzle, values_of(attempt), budget);
  }
  const std::vector<proof::Step>& steps = result.explanation.proof.steps;
  if (steps.empty()) return result;

  // The hardest step is the one to help with. The easier ones before it set it up.
  const auto key = std::ranges::max_element(steps, {}, [](const proof::Step& step) {
    return std::pair(step.rule == proof::Rule::suppose && step.depth == 1,
                     step.depth == 0 ? deduce::facts_of(step.rule).weight : 0);
  });
  result.where = "Look at " + steps[0].where +
                 (key->where == steps[0].where ? "." : ", and then at " + key->where + ".");
  result.idea = deduce::facts_of(key->rule).idea;
  return result;
}

}  // namespace sendmore::marking
