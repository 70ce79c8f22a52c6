#include "solving/strategies.hpp"

#include "sendmore/error.hpp"
#include "solving/textbook/strategies.hpp"

namespace sendmore::solving {
namespace {

class TextbookSearch final : public kernels::Search {
 public:
  TextbookSearch(const textbook::Strategy& strategy, const lower::Problem& problem)
      : strategy_(strategy), problem_(problem) {}

  void run(const Domains& domains, kernels::Tally& tally) const override {
    const textbook::Task task{problem_, domains, problem_.open};
    std::uint64_t reported = 0;
    textbook::Run run(task, {.solution =
                                 [&](AssignmentView digits) {
                                   tally.found(digits);
                                   return !tally.stopped();
                                 },
                             .go_on =
                                 [&](std::uint64_t states) {
                                   return tally.spend((states - std::exchange(reported, states)) *
                                                      work_per_state());
                                 }});
    strategy_.search(task, run);
  }

  [[nodiscard]] double cost() const override {
    return worst_case(strategy_.space, problem_) * static_cast<double>(work_per_state());
  }
  [[nodiscard]] std::vector<int> split_order() const override { return {}; }

 private:
  // A unit of work is about a nanosecond.
  [[nodiscard]] std::uint64_t work_per_state() const {
    return 1'000'000'000 / strategy_.states_a_second;
  }

  const textbook::Strategy& strategy_;
  const lower::Problem& problem_;
};

template <std::size_t index>
std::unique_ptr<kernels::Search> plan(const lower::Problem& problem) {
  const textbook::Strategy& strategy = textbook::strategies[index];
  return refusal(strategy, problem).empty() ? std::make_unique<TextbookSearch>(strategy, problem)
                                            : nullptr;
}

constexpr auto as_kernels = []<std::size_t... index>(std::index_sequence<index...>) {
  return std::array{kernels::Kernel{textbook::strategies[index].name, plan<index>}...};
}(std::make_index_sequence<textbook::strategies.size()>());

}  // namespace

std::span<const kernels::Kernel> textbook_kernels() { return as_kernels; }

std::vector<std::string> strategy_names() {
  std::vector<std::string> names;
  names.reserve(as_kernels.size() + 1);
  for (const kernels::Kernel& kernel : as_kernels) names.emplace_back(kernel.name);
  names.emplace_back(tuned_strategy);
  return names;
}

const kernels::Kernel* kernel_for(std::string_view strategy, const model::Puzzle& puzzle) {
  if (strategy == tuned_strategy) return nullptr;
  const auto index =
      std::ranges::find(as_kernels, strategy, &kernels::Kernel::name) - as_kernels.begin();
  if (index == size_of(as_kernels))
    throw InputError("there is no strategy called " + std::string(strategy));
  const lower::Problem problem = lower::make_problem(puzzle);
  const std::string why =
      problem.obstacle.empty() ? refusal(textbook::strategies[index], problem) : "";
  if (!why.empty()) throw InputError(std::string(strategy) + " cannot take this puzzle: " + why);
  return &as_kernels[index];
}

}  // namespace sendmore::solving
