// Once the digits of a group are known, its sum varies only as much as its weights differ from each
// other. So a good group is a stretch of neighbours among the sorted weights, whether they are
// large or small.

#include "solving/kernels/halves/plan.hpp"

#include <cmath>

#include "solving/kernels/halves/sorted_sums.hpp"
#include "solving/kernels/placements.hpp"

namespace sendmore::kernels {
namespace {

// A digit that goes unused is taken by a letter of no weight and no symbol.
struct Letter {
  Weight weight = 0;
  int symbol = model::none;
};
using Letters = std::vector<Letter>;

double mean_weight(std::span<const Letter> letters) {
  double sum = 0;
  for (const Letter& letter : letters) sum += static_cast<double>(letter.weight);
  return sum / size_of(letters);
}

// The scatter is in proportion to the variance of the letters' sum.
double scatter(std::span<const Letter> letters) {
  const double mean = mean_weight(letters);
  double squares = 0;
  for (const Letter& letter : letters)
    squares += std::pow(static_cast<double>(letter.weight) - mean, 2);
  return squares;
}

bool is_filler(const Letter& letter) { return letter.symbol == model::none; }

// This takes out the stretch of least scatter that leaves no filler behind.
Letters take_closest(Letters& sorted, int size) {
  const auto fillers = std::ranges::count_if(sorted, is_filler);
  int best = -1;
  double least = 0;
  for (int first = 0; first + size <= size_of(sorted); ++first) {
    const auto stretch = std::span(sorted).subspan(first, size);
    if (std::ranges::count_if(stretch, is_filler) < fillers) continue;
    if (const double own = scatter(stretch); best < 0 || own < least) {
      best = first;
      least = own;
    }
  }
  Letters taken(sorted.begin() + best, sorted.begin() + best + size);
  sorted.erase(sorted.begin() + best, sorted.begin() + best + size);
  return taken;
}

LetterGroup group_of(const Letters& letters) {
  LetterGroup group;
  for (const Letter& letter : letters) {
    if (is_filler(letter)) continue;
    group.symbols.push_back(letter.symbol);
    group.weights.push_back(letter.weight);
  }
  return group;
}

// `heavy` is the outer letters and then the inner ones. A node survives with about the chance that
// the sum so far lands within the reach of the later letters, taken as twice their spread.
double estimate(const HalvesPlan& plan, const Letters& heavy, const Letters& light, int base) {
  using Plan = HalvesPlan;
  Letters all = heavy;
  all.insert(all.end(), light.begin(), light.end());
  const int digits = size_of(all);
  const double whole = scatter(all) + 1;
  const double of_light = scatter(light) + 1;
  const auto surviving = [&](int depth) {
    const double later = depth < size_of(heavy) ? scatter(std::span(heavy).subspan(depth)) : 0;
    return std::min(1.0, 2 * std::sqrt((later + of_light) / whole));
  };

  const int taken = size_of(heavy);
  const double subsets = count_placements(digits, taken) / count_placements(taken, taken);
  const auto nodes = [&](int depth) {
    return subsets * count_placements(taken, depth) * surviving(depth);
  };
  const double light_sums = count_placements(size_of(light), plan.light.size());
  double work = subsets * Plan::work_per_subset;
  for (int depth = 0; depth < plan.outer.size(); ++depth)
    work += nodes(depth) * (taken - depth) * Plan::work_per_child;
  work += nodes(plan.outer.size()) * Plan::work_per_run;
  work += nodes(taken) * Plan::work_per_probe;
  work += std::min(subsets, nodes(taken)) * light_sums * Plan::work_per_light_sum;
  work += SortedSums::entries(base, plan.inner.size()) * Plan::work_per_inner_sum;
  // By estimate, the sums spread over `digits` times the root of their scatter.
  const double solutions = count_placements(digits, taken) * light_sums / std::sqrt(whole) / digits;
  return work + (solutions * Plan::work_per_match);
}

}  // namespace

std::optional<HalvesPlan> divide_letters(const lower::Problem& problem,
                                         std::span<const Weight> weight_of_symbol) {
  constexpr double most_light_sums = 400'000;  // These two bound the memory of the tables.
  constexpr double most_inner_sums = 10'000'000;
  const int digits = problem.open_digits().size();
  const int fillers = digits - size_of(problem.open);
  if (fillers < 0) return std::nullopt;
  Letters sorted(fillers);
  for (const int symbol : problem.open) sorted.push_back({weight_of_symbol[symbol], symbol});
  std::ranges::sort(sorted, {},
                    [](const Letter& each) { return std::pair(each.weight, each.symbol); });

  std::optional<HalvesPlan> best;
  const int most_light = std::min(digits - 2, PlacementSums<Weight>::most_digits);
  for (int size = fillers + 1; size <= most_light; ++size) {
    if (count_placements(size, size - fillers) > most_light_sums) break;
    Letters rest = sorted;
    const Letters light = take_closest(rest, size);
    const int fewest_inner = std::max(1, size_of(rest) - HalvesPlan::most_outer);
    for (int count = fewest_inner; count <= std::min(size_of(rest) - 1, SortedSums::most_letters);
         ++count) {
      if (SortedSums::entries(problem.base(), count) > most_inner_sums) break;
      Letters heavy = rest;
      const Letters inner = take_closest(heavy, count);
      std::ranges::stable_sort(heavy, std::greater(),
                               [mean = mean_weight(inner)](const Letter& each) {
                                 return std::abs(static_cast<double>(each.weight) - mean);
                               });
      HalvesPlan plan{group_of(heavy), group_of(inner), group_of(light)};
      heavy.insert(heavy.end(), inner.begin(), inner.end());
      plan.cost = estimate(plan, heavy, light, problem.base());
      if (!best || plan.cost < best->cost) best = std::move(plan);
    }
  }
  return best;
}

}  // namespace sendmore::kernels
