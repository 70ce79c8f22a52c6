#include "solving/trial.hpp"

namespace sendmore::solving {
namespace {

class Replay final : public kernels::Search {
 public:
  Replay(const lower::Problem& problem, std::vector<Assignment> solutions, std::uint64_t states)
      : problem_(problem), solutions_(std::move(solutions)), states_(states) {}

  void run(const Domains& domains, kernels::Tally& tally) const override {
    tally.tested(states_);
    for (const Assignment& digits : solutions_) {
      const auto fits = [&](int symbol) { return domains[symbol].has(digits[symbol]); };
      if (!tally.stopped() && std::ranges::all_of(problem_.open, fits)) tally.found(digits);
    }
  }
  [[nodiscard]] double cost() const override { return 0; }
  [[nodiscard]] std::vector<int> split_order() const override { return {}; }

 private:
  const lower::Problem& problem_;
  std::vector<Assignment> solutions_;
  std::uint64_t states_;  // Finding them took so many.
};

}  // namespace

bool finishes_within(std::unique_ptr<kernels::Search>& search, const lower::Problem& problem,
                     std::uint64_t work, const Purpose& purpose) {
  constexpr std::size_t most_kept = 200;
  std::vector<Assignment> solutions;
  kernels::Tally tally(purpose.budget, [&](AssignmentView digits) {
    solutions.emplace_back(digits.begin(), digits.end());
    if (solutions.size() >= purpose.enough) return kernels::Tally::Want::nothing;
    return solutions.size() < most_kept ? kernels::Tally::Want::solutions
                                        : kernels::Tally::Want::count;
  });
  tally.limit_work(work);
  search->run(problem.domains, tally);
  if (tally.cut_short()) return false;
  if (solutions.size() < most_kept)
    search = std::make_unique<Replay>(problem, std::move(solutions), tally.states());
  return true;
}

}  // namespace sendmore::solving
