#include "solve/goal.hpp"

#include "base/exact.hpp"
#include "lower/big_calculator.hpp"
#include "lower/calculator.hpp"
#include "solve/value_set.hpp"

namespace sendmore::solving {

class GoalGatherer::Part {
 public:
  Part(const model::Puzzle& puzzle, Goal goal, std::size_t most_kept)
      : puzzle_(puzzle), goal_(goal), most_kept_(most_kept), calculator_(puzzle) {}

  Exact value_of(AssignmentView digits) {
    const auto small = calculator_.small_value(goal_.expression, digits);
    if (!small) return lower::big_value(puzzle_, goal_.expression, digits);
    return small->below == 1 ? Exact(small->above) : Exact(small->above) / Exact(small->below);
  }

  void see(AssignmentView digits) {
    if (goal_.kind == Goal::Kind::answer) {
      add_answer(digits);
    } else if (!admit(value_of(digits))) {
      return;
    }
    ++accepted;
    if (kept.size() < most_kept_) kept.emplace_back(digits.begin(), digits.end());
  }

  void absorb(Part& other) {
    answers.absorb(other.answers);
    if (goal_.kind != Goal::Kind::answer && !(other.best && admit(*other.best))) return;
    accepted += other.accepted;
    other.kept.resize(std::min(other.kept.size(), most_kept_ - kept.size()));
    kept.insert(kept.end(), other.kept.begin(), other.kept.end());
  }

  ValueSet answers;
  std::optional<Exact> best;
  std::uint64_t accepted = 0;
  std::vector<Assignment> kept;

 private:
  void add_answer(AssignmentView digits) {
    const auto small = calculator_.small_value(goal_.expression, digits);
    if (small && small->below == 1) {
      answers.add(small->above);
    } else {
      answers.add(value_of(digits));
    }
  }

  // Returns whether this value is the optimum, as far as is known yet.
  bool admit(const Exact& value) {
    if (!value.defined()) return false;
    const int better =
        best ? compare(value, *best) * (goal_.kind == Goal::Kind::maximum ? 1 : -1) : 1;
    if (better > 0) {
      best = value;
      accepted = 0;
      kept.clear();
    }
    return better >= 0;
  }

  const model::Puzzle& puzzle_;
  Goal goal_;
  std::size_t most_kept_;
  lower::Calculator calculator_;
};

GoalGatherer::GoalGatherer(const model::Puzzle& puzzle, Goal goal, std::size_t most_kept)
    : puzzle_(puzzle), goal_(goal), most_kept_(most_kept) {
  parts_.push_back(std::make_unique<Part>(puzzle_, goal_, most_kept_));
}

GoalGatherer::~GoalGatherer() = default;

kernels::Tally::Visitor GoalGatherer::new_visitor() {
  return [part = parts_.emplace_back(std::make_unique<Part>(puzzle_, goal_, most_kept_)).get()](
             AssignmentView digits) {
    part->see(digits);
    return kernels::Tally::Want::solutions;
  };
}

void GoalGatherer::reset() { parts_.resize(1); }

void GoalGatherer::finish() {
  for (; parts_.size() > 1; parts_.pop_back()) parts_[0]->absorb(*parts_.back());
}

std::vector<std::string> GoalGatherer::values() const {
  if (parts_[0]->best) return {parts_[0]->best->to_string(puzzle_.rules.base)};
  return parts_[0]->answers.written(puzzle_.rules.base);
}

bool GoalGatherer::accepts(AssignmentView digits) const {
  if (goal_.kind == Goal::Kind::answer) return true;
  const Exact value = parts_[0]->value_of(digits);
  return value.defined() && parts_[0]->best && compare(value, *parts_[0]->best) == 0;
}

std::uint64_t GoalGatherer::accepted() const { return parts_[0]->accepted; }

std::vector<Assignment> GoalGatherer::take_kept() { return std::move(parts_[0]->kept); }

}  // namespace sendmore::solving
