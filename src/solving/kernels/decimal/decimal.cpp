// The decimal kernel hands the commonest puzzle of all to the subset search with next to no
// planning, which would take longer than the search.

#include "solving/kernels/decimal/sum.hpp"
#include "solving/kernels/kernel.hpp"
#include "solving/kernels/placements.hpp"

namespace sendmore::kernels {
namespace {

using SubsetCounter = decltype(&count_by_subsets);

constexpr int work_per_node = 12;  // Here and in `cost`, work is estimated in nanoseconds.
constexpr int work_to_start = 500;

class DecimalSearch final : public Search {
 public:
  DecimalSearch(const lower::Problem& problem, const DecimalSum& sum, SubsetCounter counter)
      : problem_(problem), sum_(sum), counter_(counter) {}

  void run(const Domains& domains, Tally& tally) const override {
    DecimalSum sum = sum_;
    for (int letter = 0; letter < sum.letters; ++letter)
      sum.domain[letter] = static_cast<std::uint16_t>(domains[problem_.open[letter]].bits());
    const DecimalVisitor visit = [this, &tally](AssignmentView by_letter) {
      if (!tally.stopped())
        tally.found(tally.wants_solutions() ? by_symbol(by_letter) : Assignment());
    };
    const DecimalCount count = counter_(sum, INT32_MAX, &visit);
    // The first two letters take 90 pairs of digits, and below each that is left the next two
    // take 56.
    const auto per_sieved = static_cast<std::uint64_t>(count_placements(6, sum.letters - 4));
    tally.tested(90 + (56 * (count.nodes - count.sieved)) + (per_sieved * count.sieved));
    tally.spend(work_to_start + (static_cast<std::uint64_t>(count.nodes) * work_per_node));
  }

  // Small weights mean many solutions, and each of those is slow.
  [[nodiscard]] double cost() const override {
    constexpr double usual = 5000;
    constexpr double per_solution = 300;
    constexpr double placements = 3'628'800;  // This is 10!.
    constexpr double spread = 8;  // The sum takes about so many values per unit of top weight.
    std::int64_t heaviest = 1;
    for (const std::int64_t weight : sum_.weight) heaviest = std::max(heaviest, std::abs(weight));
    return usual + (per_solution * placements / (spread * static_cast<double>(heaviest)));
  }
  [[nodiscard]] std::vector<int> split_order() const override { return {}; }

 private:
  [[nodiscard]] Assignment by_symbol(AssignmentView by_letter) const {
    Assignment digits = problem_.known;
    for (int letter = 0; letter < sum_.letters; ++letter)
      digits[problem_.open[letter]] = by_letter[letter];
    return digits;
  }

  const lower::Problem& problem_;
  DecimalSum sum_;
  SubsetCounter counter_;
};

std::unique_ptr<Search> plan(const lower::Problem& problem, SubsetCounter counter) {
  // With fewer letters, most of the work would go into the orders of the unused digits.
  constexpr int fewest_letters = 8;
  DecimalSum sum{.letters = size_of(problem.open)};
  if (problem.base() != 10 || sum.letters < fewest_letters ||
      sum.letters > DecimalSum::most_letters || !problem.is_one_distinct_sum())
    return nullptr;
  // Within these limits, no weight has wrapped.
  std::int64_t addends = -1;
  for (const lower::ScaledWord& term : problem.sums[0]) {
    addends += std::abs(term.factor);
    if (problem.puzzle->words[term.word].length > DecimalSum::most_columns) return nullptr;
  }
  if (addends > DecimalSum::most_addends || problem.wrapped_weights.back() != 0) return nullptr;
  for (int letter = 0; letter < sum.letters; ++letter)
    sum.weight[letter] = static_cast<std::int64_t>(problem.wrapped_weights[problem.open[letter]]);
  return std::make_unique<DecimalSearch>(problem, sum, counter);
}

}  // namespace

std::unique_ptr<Search> plan_decimal(const lower::Problem& problem) {
  return plan(problem, count_by_subsets);
}

std::unique_ptr<Search> plan_decimal_portable(const lower::Problem& problem) {
  return plan(problem, count_by_subsets_portable);
}

}  // namespace sendmore::kernels
