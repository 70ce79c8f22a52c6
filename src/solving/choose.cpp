#include "solving/choose.hpp"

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

  // Planning a kernel takes time too, so each is asked only while the best search so far is longer
  // than its threshold. This returns whether the kernel made a plan.
  constexpr double quick = 200'000;
  std::unique_ptr<kernels::Search> best;
  const auto consider = [&](auto plan, double threshold) {
    if (best && best->cost() < threshold) return false;
    auto rival = plan(problem);
    if (!rival) return false;
    if (!best || rival->cost() < best->cost()) best = std::move(rival);
    return true;
  };
  if (!problem.only_sums()) {
    consider(kernels::plan_products, quick);
    // The general kernel's cost is a guess. On a lone multiplication it prunes no better than
    // `ends`.
    if (!consider(kernels::plan_ends, 5 * quick) || problem.relations.size() > 1)
      consider(kernels::plan_general, quick);
    return {std::move(best), {}};
  }
  consider(kernels::plan_decimal, quick);
  consider(kernels::plan_weights, quick);
  if (best && best->cost() < quick) return {std::move(best), {}};
  if (const std::string obstacle = lower::cast_out(problem); !obstacle.empty())
    return {nullptr, obstacle};
  consider(kernels::plan_columns, quick);
  consider(kernels::plan_remainders, quick);
  consider(kernels::plan_halves, 5 * quick);
  const double square = size_of(problem.open) * size_of(problem.open);
  consider(kernels::plan_lattice, std::max(quick, 3 * square * square));
  return {std::move(best), {}};
}

}  // namespace sendmore::solving
