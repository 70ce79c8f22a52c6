#include "explaining/marking/hint.hpp"

#include "explaining/marking/faults.hpp"
#include "explaining/setup/names.hpp"

namespace sendmore::marking {
namespace {

explaining::Start start_from(std::span<const reading::Entry> entries) {
  explaining::Start start;
  for (const reading::Entry& entry : entries) start.digits.emplace_back(entry.symbol, entry.digit);
  return start;
}

// The hardest step is the one to help with. The easier ones before it only set it up.
const proof::Step& key_step(const std::vector<proof::Step>& steps) {
  return *std::ranges::max_element(steps, {}, [](const proof::Step& step) {
    return std::pair(step.role == proof::Step::Role::suppose && step.depth == 1,
                     step.depth == 0 ? explaining::weight_of(step) : 0);
  });
}

// A mistake shows at the first place where the steps work with the wrong entry.
const proof::Step& step_with(const model::Puzzle& puzzle, const std::vector<proof::Step>& steps,
                             int symbol) {
  const auto found = std::ranges::find_if(steps, [&](const proof::Step& step) {
    return std::ranges::any_of(
        step.cells, [&](int cell) { return puzzle.cells[cell] == model::Cell::of_symbol(symbol); });
  });
  return found == steps.end() ? key_step(steps) : *found;
}

}  // namespace

Hint hint(const model::Puzzle& puzzle, std::span<const reading::Entry> attempt,
          const std::vector<std::pair<int, int>>& carries, const Budget& budget, int threads) {
  Hint result{judge(puzzle, attempt, budget, threads)};
  auto& [outcome, reason, culprit] = result.judgement;
  // Blanks that only follow from the rest do not spoil an answer, but they still have to be found.
  if (outcome == Outcome::right && std::ranges::count(fill_in(puzzle, attempt).given, false) > 0)
    outcome = Outcome::unfinished;
  if (outcome != Outcome::dead_end && outcome != Outcome::unfinished) return result;
  explaining::Start start =
      start_from(outcome == Outcome::dead_end ? attempt.first(culprit + 1) : attempt);
  if (outcome == Outcome::unfinished) start.carries = carries;
  if (const std::optional<int> column = explaining::wrong_carry(puzzle, start, budget)) {
    std::erase_if(start.carries, [&](const auto& carry) { return carry.first > *column; });
    const std::string place = explaining::place_name(puzzle.rules.base, *column);
    outcome = Outcome::wrong;
    reason = "No solution carries " + std::to_string(start.carries.back().second) + " from " +
             (place.starts_with("column") ? "" : "the ") + place + ", with what else is filled in.";
  }
  result.explanation = explaining::next_steps(puzzle, start, budget);
  std::vector<proof::Step>& steps = result.explanation.proof.steps;
  if (outcome != Outcome::unfinished &&
      result.explanation.proof.verdict != proof::Verdict::impossible)
    steps.clear();
  if (steps.empty()) return result;
  result.key_step = static_cast<int>(&(culprit == model::none
                                           ? key_step(steps)
                                           : step_with(puzzle, steps, attempt[culprit].symbol)) -
                                     steps.data());
  result.where = "Look at " + steps[result.key_step].where + ".";
  result.idea = explaining::idea_of(steps[result.key_step]);
  return result;
}

}  // namespace sendmore::marking
