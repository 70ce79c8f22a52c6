#include "solving/questions/question_gatherer.hpp"

#include "solving/questions/exact_value.hpp"
#include "solving/questions/tuple_set.hpp"
#include "solving/questions/value_set.hpp"

namespace sendmore::solving {

class QuestionGatherer::Part {
 public:
  Part(const model::Puzzle& puzzle, const model::Question& question, std::size_t most_kept)
      : tuples(puzzle, question),
        puzzle_(puzzle),
        question_(question),
        most_kept_(most_kept),
        calculator_(puzzle) {}

  Exact value_of(AssignmentView digits) {
    return exact_value(puzzle_, calculator_, question_.expression, digits);
  }

  void see(AssignmentView digits) {
    if (is_optimum(question_)) {
      if (!admit(value_of(digits))) return;
    } else if (!question_.frame.empty()) {
      tuples.add(calculator_, digits);
    } else if (question_.kind != model::Question::Kind::solution_count) {
      add_answer(digits);
    }
    ++accepted;
    if (kept.size() < most_kept_) kept.emplace_back(digits.begin(), digits.end());
  }

  void absorb(Part& other) {
    answers.absorb(other.answers);
    tuples.absorb(other.tuples);
    if (is_optimum(question_) && !(other.best && admit(*other.best))) return;
    accepted += other.accepted;
    other.kept.resize(std::min(other.kept.size(), most_kept_ - kept.size()));
    kept.insert(kept.end(), other.kept.begin(), other.kept.end());
  }

  ValueSet answers;
  TupleSet tuples;
  std::optional<Exact> best;
  std::uint64_t accepted = 0;
  std::vector<Assignment> kept;

 private:
  void add_answer(AssignmentView digits) {
    const auto small = calculator_.small_value(question_.expression, digits);
    if (small && small->below == 1) {
      answers.add(small->above);
    } else {
      answers.add(value_of(digits));
    }
  }

  // It returns whether this value is the optimum, as far as is known yet.
  bool admit(const Exact& value) {
    if (!value.defined()) return false;
    const int better =
        best ? compare(value, *best) * (question_.kind == model::Question::Kind::maximum ? 1 : -1)
             : 1;
    if (better > 0) {
      best = value;
      accepted = 0;
      kept.clear();
    }
    return better >= 0;
  }

  const model::Puzzle& puzzle_;
  model::Question question_;
  std::size_t most_kept_;
  lower::Calculator calculator_;
};

QuestionGatherer::QuestionGatherer(const model::Puzzle& puzzle, model::Question question,
                                   std::size_t most_kept)
    : puzzle_(puzzle), question_(std::move(question)), most_kept_(most_kept) {
  parts_.push_back(std::make_unique<Part>(puzzle_, question_, most_kept_));
}

QuestionGatherer::~QuestionGatherer() = default;

kernels::Tally::Visitor QuestionGatherer::new_visitor() {
  return [part = parts_.emplace_back(std::make_unique<Part>(puzzle_, question_, most_kept_)).get()](
             AssignmentView digits) {
    part->see(digits);
    return kernels::Tally::Want::solutions;
  };
}

void QuestionGatherer::reset() { parts_.resize(1); }

Answer QuestionGatherer::finish(const Total& total, const Budget& budget) {
  for (; parts_.size() > 1; parts_.pop_back()) parts_[0]->absorb(*parts_.back());
  return {values(total, budget), accepted()};
}

std::vector<std::string> QuestionGatherer::values(const Total& total, const Budget& budget) const {
  using Kind = model::Question::Kind;
  Part& all = *parts_[0];
  const int base = puzzle_.rules.base;
  if (all.best) return {all.best->to_string(base)};
  if (!question_.frame.empty()) return all.tuples.written();
  if (question_.kind == Kind::values) return all.answers.written(base);
  if (is_optimum(question_) || !total.complete) return {};
  if (question_.kind == Kind::solution_count) return {total.count.to_string()};
  if (question_.kind == Kind::value_count) return {std::to_string(all.answers.count())};
  const std::optional<Exact> sum = all.answers.total(budget);
  if (!sum || total.count == 0) return {};
  return {sum->to_string(base)};
}

bool QuestionGatherer::accepts(AssignmentView digits) const {
  if (!is_optimum(question_)) return true;
  const Exact value = parts_[0]->value_of(digits);
  return value.defined() && parts_[0]->best && compare(value, *parts_[0]->best) == 0;
}

std::uint64_t QuestionGatherer::accepted() const { return parts_[0]->accepted; }

std::vector<Assignment> QuestionGatherer::take_kept() { return std::move(parts_[0]->kept); }

}  // namespace sendmore::solving
