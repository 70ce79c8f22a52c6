#include "solve/goal.hpp"

#include <set>

#include "base/exact.hpp"
#include "lower/big_calculator.hpp"
#include "lower/calculator.hpp"
#include "sendmore/error.hpp"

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
    if (!admit(value_of(digits))) return;
    ++accepted;
    if (kept.size() < most_kept_) kept.emplace_back(digits.begin(), digits.end());
  }

  void absorb(Part& other) {
    bool admitted = goal_.kind == Goal::Kind::answer;
    for (const Exact& value : other.values) admitted |= admit(value);
    undefined |= other.undefined;
    if (!admitted) return;
    accepted += other.accepted;
    other.kept.resize(std::min(other.kept.size(), most_kept_ - kept.size()));
    kept.insert(kept.end(), other.kept.begin(), other.kept.end());
  }

  struct Less {
    bool operator()(const Exact& a, const Exact& b) const { return compare(a, b) < 0; }
  };
  std::set<Exact, Less> values;
  bool undefined = false;
  std::uint64_t accepted = 0;
  std::vector<Assignment> kept;

 private:
  // Records a value. Returns whether solutions with it are wanted, as far as is known yet.
  bool admit(const Exact& value) {
    constexpr std::size_t most_values = 4'000'000;
    if (goal_.kind == Goal::Kind::answer) {
      undefined |= !value.defined();
      if (value.defined()) values.insert(value);
      if (values.size() > most_values)
        throw InputError("the answer has more than the limit of 4,000,000 different values");
      return true;
    }
    if (!value.defined()) return false;
    const int better = values.empty() ? 1
                                      : compare(value, *values.begin()) *
                                            (goal_.kind == Goal::Kind::maximum ? 1 : -1);
    if (better > 0) {
      values = {value};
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
  std::vector<std::string> texts;
  for (const Exact& value : parts_[0]->values) texts.push_back(value.to_string(puzzle_.rules.base));
  if (parts_[0]->undefined) texts.emplace_back("undefined");
  return texts;
}

bool GoalGatherer::accepts(AssignmentView digits) const {
  if (goal_.kind == Goal::Kind::answer) return true;
  const Exact value = parts_[0]->value_of(digits);
  return value.defined() && parts_[0]->values.contains(value);
}

std::uint64_t GoalGatherer::accepted() const { return parts_[0]->accepted; }

std::vector<Assignment> GoalGatherer::take_kept() { return std::move(parts_[0]->kept); }

}  // namespace sendmore::solving
