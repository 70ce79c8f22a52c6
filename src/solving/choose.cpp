#include "solving/choose.hpp"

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
  bool tried_casting_out = false;
  for (const kernels::Kernel& kernel : kernels::all_kernels) {
    if (kernel.use == Use::forced || (kernel.use == Use::others) == problem.only_sums()) continue;
    if (best && best->cost() < kernel.planning(problem)) continue;
    if (kernel.use == Use::long_sums && !std::exchange(tried_casting_out, true)) {
      if (std::string obstacle = lower::cast_out(problem); !obstacle.empty())
        return {nullptr, std::move(obstacle)};
    }
    std::unique_ptr<kernels::Search> search = kernel.plan(problem);
    if (!search) continue;
    if (!best || search->cost() < best->cost()) best = std::move(search);
    if (kernel.settles_one_relation && problem.relations.size() <= 1) break;
  }
  return {std::move(best), {}};
}

}  // namespace sendmore::solving
