#include "solving/choose.hpp"

#include <limits>
#include <utility>

#include "sendmore/error.hpp"
#include "solving/lower/weights.hpp"

namespace sendmore::solving {

Choice choose(const lower::Problem& problem, const kernels::Kernel* forced) {
  if (!problem.obstacle.empty()) return {nullptr, problem.obstacle};
  if (forced != nullptr) {
    auto search = forced->plan(problem);
    if (!search)
      throw InputError("the " + std::string(forced->name) + " kernel cannot take this puzzle");
    return {std::move(search), {}};
  }

  using Use = kernels::Kernel::Use;
  std::unique_ptr<kernels::Search> best;
  double best_cost = std::numeric_limits<double>::infinity();
  bool tried_casting_out = false;
  for (const kernels::Kernel& kernel : kernels::all_kernels) {
    if (kernel.use == Use::forced || (kernel.use == Use::others) == problem.only_sums()) continue;
    if (best_cost < kernels::quick_search) break;
    if (best_cost < kernel.planning(problem)) continue;
    if (kernel.use == Use::long_sums && !std::exchange(tried_casting_out, true)) {
      if (std::string obstacle = lower::cast_out(problem); !obstacle.empty())
        return {nullptr, std::move(obstacle)};
    }
    std::unique_ptr<kernels::Search> search = kernel.plan(problem);
    if (!search) continue;
    if (const double cost = search->cost(); !best || cost < best_cost) {
      best = std::move(search);
      best_cost = cost;
    }
    if (kernel.settles_one_relation && problem.relations.size() <= 1) break;
  }
  return {std::move(best), {}};
}

}  // namespace sendmore::solving
