#include "solve/choose.hpp"

#include "lower/weights.hpp"
#include "sendmore/error.hpp"

namespace sendmore::solving {

Choice choose(const lower::Problem& problem, const kernels::Kernel* forced) {
  if (!problem.obstacle.empty()) return {nullptr, problem.obstacle};
  if (forced != nullptr) {
    auto search = forced->plan(problem);
    if (!search)
      throw InputError("the " + std::string(forced->name) + " kernel cannot take this puzzle");
    return {std::move(search), {}};
  }

  // Planning the other kernels takes longer than a search of this size.
  constexpr double quick = 200'000;
  auto best = kernels::plan_weights(problem);
  if (best && best->cost() < quick) return {std::move(best), {}};
  if (const std::string obstacle = lower::cast_out(problem); !obstacle.empty())
    return {nullptr, obstacle};
  for (const auto plan : {kernels::plan_columns, kernels::plan_remainders}) {
    auto rival = plan(problem);
    if (rival && (!best || rival->cost() < best->cost())) best = std::move(rival);
    if (best && best->cost() < quick) break;
  }
  if (!best) throw InputError("only sums and differences can be solved");
  return {std::move(best), {}};
}

}  // namespace sendmore::solving
