#include "solving/solver.hpp"

#include <atomic>
#include <mutex>
#include <utility>

#include "solving/parallel.hpp"
#include "solving/questions/optimum.hpp"
#include "solving/rule_notes.hpp"
#include "solving/spare.hpp"

namespace sendmore::solving {
namespace {

using Want = kernels::Tally::Want;

constexpr std::size_t most_kept_solutions = 1000;

// Keeping the first solutions that turn up saves a second search when they are all there is.
class Keeper final : public Gatherer {
 public:
  Keeper(const lower::Problem& problem, std::vector<Assignment>& kept)
      : problem_(problem), kept_(kept) {}

  kernels::Tally::Visitor new_visitor() override {
    return [this](AssignmentView digits) {
      const std::lock_guard lock(mutex_);
      const bool room = kept_.size() < most_kept_solutions &&
                        fill_spare(
                            problem_, digits,
                            [this](AssignmentView whole) {
                              kept_.emplace_back(whole.begin(), whole.end());
                              return kept_.size() < most_kept_solutions;
                            });
      return room ? Want::solutions : Want::count;
    };
  }
  void reset() override { kept_.clear(); }

 private:
  const lower::Problem& problem_;
  std::vector<Assignment>& kept_;
  std::mutex mutex_;
};

// Each thread hands over only its first solutions, and then just counts.
class Sampler final : public Gatherer {
 public:
  Sampler(Gatherer& whole, std::uint64_t most) : whole_(whole), most_(most) {}

  kernels::Tally::Visitor new_visitor() override {
    return [this, visit = whole_.new_visitor(), left = most_](AssignmentView digits) mutable {
      if (left-- > 0) return visit(digits);
      skipped_any_ = true;
      return Want::count;
    };
  }
  void reset() override {
    whole_.reset();
    skipped_any_ = false;
  }
  [[nodiscard]] bool skipped_any() const { return skipped_any_; }

 private:
  Gatherer& whole_;
  std::uint64_t most_;
  std::atomic<bool> skipped_any_ = false;
};

}  // namespace

Solver::Solver(const model::Puzzle& puzzle, const Request& request)
    : request_(request),
      problem_(lower::make_problem(puzzle, request.answer && needs_each_solution(puzzle)
                                               ? lower::Spare::search
                                               : lower::Spare::set_aside)),
      choice_(choose(problem_, request.kernel, {request.budget, request.most_work})) {
  if (choice_.search && request.answer && needs_each_solution(puzzle)) {
    answer_from_each_solution();
  } else {
    if (choice_.search) count_solutions();
    if (request.answer && asks_anything(puzzle))
      answers_ = Answerer(puzzle, 0).finish({count_, complete_}, request.budget);
  }
  std::ranges::sort(kept_);
  if (request.rule_notes && complete_)
    rule_notes_ = find_rule_notes(puzzle, count_, answers_, request.budget);
}

std::vector<model::Note> Solver::all_notes() const {
  std::vector<model::Note> notes = puzzle().notes;
  notes.insert(notes.end(), rule_notes_.begin(), rule_notes_.end());
  return notes;
}

Count Solver::run(const Domains& domains, Gatherer* gatherer) {
  const Total total =
      run_search(problem_, *choice_.search, domains, request_.budget, request_.threads, gatherer,
                 request_.most_work, std::exchange(request_.listener, nullptr));
  complete_ = complete_ && total.complete;
  work_ += total.work;
  return total.count;
}

void Solver::answer_from_each_solution() {
  answerer_ = std::make_unique<Answerer>(puzzle(), most_kept_solutions);
  if (puzzle().questions.size() == 1 && is_optimum(puzzle().questions[0]) &&
      puzzle().choices.empty() && !request_.most_work) {
    Sampler sampler(*answerer_, request_.most_compared);
    count_ = run(problem_.domains, &sampler);
    if (complete_ && sampler.skipped_any()) search_near_optimum();
  } else {
    count_ = run(problem_.domains, answerer_.get());
  }
  answers_ = answerer_->finish({count_, complete_}, request_.budget);
  complete_ = answers_.complete;
  kept_ = answerer_->first().take_kept();
}

void Solver::search_near_optimum() {
  answerer_->finish({count_, false}, request_.budget);
  std::vector<Assignment> best = answerer_->first().take_kept();
  const model::Puzzle narrower =
      best.empty() ? puzzle() : near_optimum(puzzle(), best[0], work_, request_.budget);
  const lower::Problem problem = lower::make_problem(narrower, lower::Spare::search);
  answerer_ = std::make_unique<Answerer>(puzzle(), most_kept_solutions);
  const Total total =
      run_search(problem, *choose(problem, nullptr, {request_.budget}).search, problem.domains,
                 request_.budget, request_.threads, answerer_.get());
  work_ += total.work;
  complete_ = total.complete;
  if (complete_ || best.empty()) return;
  answerer_->reset();
  answerer_->new_visitor()(best[0]);
}

void Solver::count_solutions() {
  Keeper keeper(problem_, kept_);
  const Count all = run(problem_.domains, request_.limit > 0 ? &keeper : nullptr);

  Count without_zero = all;
  if (complete_ && all != 0 && spare_ways_depend_on_zero(problem_)) {
    Domains domains = problem_.domains;
    for (const int symbol : problem_.open) {
      if (problem_.puzzle->distinct(symbol)) domains[symbol] -= DigitSet::of(0);
    }
    without_zero = run(domains, nullptr);
  }
  // Solutions that leave 0 free have the fewest ways, so taking all for such gives a lower bound.
  count_ = count_with_spare(problem_, all, complete_ ? without_zero : all);
  if (!complete_ && !exceeds(count_, kept_.size())) count_ = kept_.size();
}

bool Solver::list(const std::function<bool(AssignmentView)>& visit) const {
  if (request_.limit == 0) return true;
  std::uint64_t left = request_.limit;
  const auto visit_one = [&](AssignmentView digits) { return visit(digits) && --left > 0; };
  if (!complete_ || !exceeds(listable(), kept_.size())) {
    for (const Assignment& digits : kept_) {
      if (!visit_one(digits)) break;
    }
    return true;
  }

  bool in_time = true;
  kernels::Tally tally(request_.budget, [&](AssignmentView digits) {
    if (answerer_ && !answerer_->first().accepts(digits)) return Want::solutions;
    const bool more = fill_spare(problem_, digits, [&](AssignmentView whole) {
      if (!visit_one(whole)) return false;
      in_time = !request_.budget.spent();
      return in_time;
    });
    return more ? Want::solutions : Want::nothing;
  });
  choice_.search->run(problem_.domains, tally);
  return in_time && !tally.cut_short();
}

}  // namespace sendmore::solving
