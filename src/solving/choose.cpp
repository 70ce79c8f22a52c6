#include "solving/choose.hpp"

#include <limits>
#include <utility>

#include "sendmore/error.hpp"
#include "solving/lower/weights.hpp"
#include "solving/trial.hpp"
#include "solving/witnesses.hpp"

namespace sendmore::solving {

namespace {

using kernels::Kernel;

struct Offer {
  std::unique_ptr<kernels::Search> search;
  double cost = 0;
  bool is_a_guess = false;
};

double least_cost(const std::vector<Offer>& offers) {
  return offers.empty() ? std::numeric_limits<double>::infinity()
                        : std::ranges::min_element(offers, {}, &Offer::cost)->cost;
}

// A search whose cost is a guess may end far sooner. Such searches take turns, four times as long
// in each round, until that would add more than a little to the least cost.
std::unique_ptr<kernels::Search> best_of(std::vector<Offer> offers, const lower::Problem& problem,
                                         const Purpose& purpose) {
  constexpr std::uint64_t first_turn = 100'000;
  constexpr std::uint64_t longest_turn = 30'000'000;
  constexpr double turns_in_the_cost = 12;
  const auto best = std::ranges::min_element(offers, {}, &Offer::cost);
  const double allowance = std::min(
      best->cost / turns_in_the_cost,
      static_cast<double>(std::min(longest_turn, purpose.most_work.value_or(longest_turn))));
  for (std::uint64_t turn = first_turn; offers.size() > 1 && static_cast<double>(turn) <= allowance;
       turn *= 4) {
    for (Offer& offer : offers) {
      if (offer.is_a_guess && finishes_within(offer.search, problem, turn, purpose))
        return std::move(offer.search);
    }
  }
  return std::move(best->search);
}

// This goes down the table of kernels, and adds their offers. It may find an obstacle instead.
std::string ask_kernels(const lower::Problem& problem, std::vector<Offer>& offers) {
  using Use = Kernel::Use;
  double best_cost = least_cost(offers);
  bool tried_casting_out = false;
  for (const Kernel& kernel : kernels::all_kernels) {
    if (kernel.use == Use::forced || (kernel.use >= Use::others) == problem.only_sums()) continue;
    if (best_cost < kernel.planning(problem)) continue;
    if (kernel.use == Use::long_sums && !std::exchange(tried_casting_out, true)) {
      if (std::string obstacle = lower::cast_out(problem); !obstacle.empty()) return obstacle;
    }
    std::unique_ptr<kernels::Search> search = kernel.plan(problem);
    if (!search) continue;
    const double cost = search->cost();
    best_cost = std::min(best_cost, cost);
    offers.push_back({std::move(search), cost, kernel.use == Use::others_by_trial});
    if (cost < kernels::quick_search ||
        (kernel.settles_one_relation && problem.relations.size() <= 1))
      break;
  }
  return {};
}

// An obstacle here would speak of blanks that the user never wrote, so the others search instead.
void ask_about_witnesses(const lower::Problem& problem, std::vector<Offer>& offers) {
  const std::shared_ptr<const Witnessed> witnessed = with_witnesses(problem);
  if (!witnessed) return;
  const std::size_t first = offers.size();
  ask_kernels(witnessed->problem, offers);
  for (Offer& offer : std::span(offers).subspan(first))
    offer.search = hide_witnesses(witnessed, std::move(offer.search));
}

}  // namespace

Choice choose(const lower::Problem& problem, const Kernel* forced, const Purpose& purpose) {
  constexpr double worth_witnesses = 25 * kernels::quick_search;
  if (!problem.obstacle.empty()) return {nullptr, problem.obstacle};
  if (forced != nullptr) {
    auto search = forced->plan(problem);
    if (!search)
      throw InputError("the " + std::string(forced->name) + " kernel cannot take this puzzle");
    return {std::move(search), {}};
  }
  std::vector<Offer> offers;
  if (std::string obstacle = ask_kernels(problem, offers); !obstacle.empty())
    return {nullptr, std::move(obstacle)};
  if (offers.empty()) return {};
  if (least_cost(offers) > worth_witnesses * size_of(problem.relations))
    ask_about_witnesses(problem, offers);
  return {best_of(std::move(offers), problem, purpose), {}};
}

}  // namespace sendmore::solving
