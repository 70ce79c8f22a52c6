#include "solving/questions/optimum.hpp"

#include "solving/first_solutions.hpp"
#include "solving/lower/calculator.hpp"
#include "solving/lower/extension.hpp"

namespace sendmore::solving {
namespace {

// A score is the value rounded down to a whole number, after a change of sign for a minimum.
class Scores {
 public:
  explicit Scores(const model::Puzzle& puzzle)
      : puzzle_(puzzle),
        expression_(puzzle.questions[0].expression),
        sign_(puzzle.questions[0].kind == model::Question::Kind::maximum ? 1 : -1),
        calculator_(puzzle) {}

  // There is none if sums of a few scores could overflow.
  std::optional<std::int64_t> of(AssignmentView digits) {
    constexpr std::int64_t largest = std::int64_t{1} << 59;
    const auto value = calculator_.small_value(expression_, digits);
    if (!value || value->above > largest || value->above < -largest) return std::nullopt;
    const std::int64_t above = sign_ * value->above;
    return (above / value->below) - (above % value->below < 0 ? 1 : 0);
  }

  [[nodiscard]] model::Puzzle at_least(std::int64_t score) const {
    model::Puzzle narrower = puzzle_;
    lower::Extension with(narrower);
    const int value = with.copy(expression_);
    narrower.relations.push_back(
        with.relation(sign_ > 0 ? model::Test::greater_equal : model::Test::less_equal, value,
                      with.number(sign_ * score)));
    return narrower;
  }

 private:
  const model::Puzzle& puzzle_;
  model::Expression expression_;
  int sign_;
  lower::Calculator calculator_;
};

}  // namespace

// The aim doubles until it is missed, and then the gap is halved. A probe that runs out of work
// counts as a miss, which only leaves more solutions to look at.
model::Puzzle near_optimum(const model::Puzzle& puzzle, Assignment& best,
                           std::uint64_t work_of_count, const Budget& budget) {
  constexpr int most_long_probes = 8;
  constexpr std::uint64_t least_probe = 5'000'000;
  const std::uint64_t probe_work = std::max(least_probe, work_of_count / most_long_probes);
  Scores scores(puzzle);
  const std::optional<std::int64_t> first = scores.of(best);
  if (!first) return puzzle;
  std::int64_t reached = *first;
  std::optional<std::int64_t> missed;
  for (int long_probes = 0; long_probes < most_long_probes && !budget.spent();) {
    const std::int64_t step = missed ? (*missed - reached) / 2 : std::abs(reached) + 1;
    if (step <= 0) break;
    FirstSolutions probe =
        first_solutions(scores.at_least(reached + step), 1, budget, 1, probe_work);
    long_probes += probe.cut_short ? 1 : 0;
    if (probe.found.empty()) {
      missed = reached + step;
      continue;
    }
    best = std::move(probe.found[0]);
    const std::optional<std::int64_t> score = scores.of(best);
    if (!score) return scores.at_least(reached + step);
    reached = *score;
  }
  return scores.at_least(reached);
}

}  // namespace sendmore::solving
