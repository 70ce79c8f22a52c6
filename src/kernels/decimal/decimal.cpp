// The decimal kernel: the commonest puzzle of all, handed to the subset search with next to no
// planning, which would take longer than the search.

#include "kernels/decimal/sum.hpp"
#include "kernels/kernel.hpp"
#include "kernels/placements.hpp"

namespace sendmore::kernels {
namespace {

using SubsetCounter = decltype(&count_by_subsets);

constexpr int work_per_node = 12;
constexpr int work_to_start = 500;

class DecimalSearch final : public Search {
 public:
  DecimalSearch(const DecimalSum& sum, SubsetCounter counter) : sum_(sum), counter_(counter) {}

  void run(const Domains& domains, Tally& tally) const override {
    DecimalSum sum = sum_;
    for (int letter = 0; letter < sum.letters; ++letter)
      sum.domain[letter] = static_cast<std::uint16_t>(domains[letter].bits());
    const DecimalVisitor visit = [&tally](AssignmentView digits) {
      if (!tally.stopped()) tally.found(digits);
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
    constexpr double placements = 3'628'800;
    std::int64_t heaviest = 1;
    for (const std::int64_t weight : sum_.weight) heaviest = std::max(heaviest, std::abs(weight));
    return usual + (per_solution * placements / (8 * static_cast<double>(heaviest)));
  }
  [[nodiscard]] std::vector<int> split_order() const override { return {}; }

 private:
  DecimalSum sum_;
  SubsetCounter counter_;
};

std::unique_ptr<Search> plan(const lower::Problem& problem, SubsetCounter counter) {
  const model::Puzzle& puzzle = *problem.puzzle;
  // With fewer letters, most of the work would go into the orders of the unused digits.
  constexpr int fewest_letters = 8;
  DecimalSum sum{.letters = size_of(puzzle.symbols)};
  if (problem.base() != 10 || sum.letters < fewest_letters ||
      sum.letters > DecimalSum::most_letters || size_of(problem.open) < sum.letters ||
      !problem.is_one_distinct_sum())
    return nullptr;
  std::int64_t addends = -1;
  for (const lower::Term& term : problem.sums[0]) {
    const auto cells = puzzle.cells_of(term.word);
    addends += std::abs(term.factor);
    if (size_of(cells) > DecimalSum::most_columns || addends > DecimalSum::most_addends)
      return nullptr;
    std::int64_t place = term.factor;
    for (auto cell = cells.rbegin(); cell != cells.rend(); ++cell, place *= 10) {
      if (!cell->is_symbol()) return nullptr;
      sum.weight[cell->symbol()] += place;
    }
  }
  return std::make_unique<DecimalSearch>(sum, counter);
}

}  // namespace

std::unique_ptr<Search> plan_decimal(const lower::Problem& problem) {
  return plan(problem, count_by_subsets);
}

std::unique_ptr<Search> plan_decimal_portable(const lower::Problem& problem) {
  return plan(problem, count_by_subsets_portable);
}

}  // namespace sendmore::kernels
