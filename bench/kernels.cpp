#include "kernels.hpp"

#include <fmt/format.h>

#include "cpu_time.hpp"
#include "engine/puzzles.hpp"
#include "puzzle_sets.hpp"
#include "sendmore/error.hpp"
#include "solving/kernels/kernel.hpp"

namespace sendmore::bench {
namespace {

// A set of puzzles, read and ready for any kernel.
class Course {
 public:
  struct Outcome {
    std::vector<Count> counts;
    std::uint64_t nodes = 0;
  };

  // It keeps the puzzles that this kernel takes.
  Course(const PuzzleSet& set, const kernels::Kernel& kernel) {
    for (const std::string& text : set.puzzles)
      puzzles_.push_back(engine::load_puzzle(text, set.rules));
    for (const model::Puzzle& puzzle : puzzles_) problems_.push_back(lower::make_problem(puzzle));
    std::erase_if(problems_, [&](const auto& problem) { return !kernel.plan(problem); });
  }

  [[nodiscard]] bool suits(const kernels::Kernel& kernel) const {
    return std::ranges::all_of(
        problems_, [&](const auto& problem) { return kernel.plan(problem) != nullptr; });
  }

  // Plans and searches each. Nothing if the time runs out.
  [[nodiscard, gnu::noinline]] std::optional<Outcome> run(const kernels::Kernel& kernel,
                                                          const Budget& budget = {}) const {
    Outcome outcome;
    for (const lower::Problem& problem : problems_) {
      kernels::Tally tally(budget);
      kernel.plan(problem)->run(problem.domains, tally);
      if (tally.cut_short()) return std::nullopt;
      outcome.counts.push_back(tally.count());
      outcome.nodes += tally.states();
    }
    return outcome;
  }

 private:
  std::vector<model::Puzzle> puzzles_;
  std::vector<lower::Problem> problems_;
};

const kernels::Kernel& kernel_called(const std::string& name) {
  const auto* found = std::ranges::find(kernels::all_kernels, name, &kernels::Kernel::name);
  if (found == kernels::all_kernels.end()) throw InputError("there is no kernel called " + name);
  return *found;
}

// A virtual machine may have no counters, but each rotation in a chain takes one cycle.
double cycles_per_second() {
  constexpr int links = 10'000'000;
  return links / seconds_of([] {
           std::uint64_t value = 1;
#pragma GCC unroll 8
           for (int link = 0; link < links; ++link) {
             value = std::rotl(value, 1);
             asm volatile("" : "+r"(value));
           }
         });
}

void report_kernel(const KernelSet& home, double clock) {
  constexpr double most_ratio = 100;
  const kernels::Kernel& own = kernel_called(home.kernel);
  const Course course(home.set, own);
  const Course::Outcome outcome = course.run(own).value();
  const auto time = [&](const kernels::Kernel& kernel) {
    return seconds_of([&] { (void)course.run(kernel); });
  };
  const double seconds = time(own);

  std::string twin;
  std::string rival = "none within 100x";
  double least_ratio = most_ratio;
  for (const kernels::Kernel& other : kernels::all_kernels) {
    const bool is_twin = other.name == home.kernel + "-portable";
    if (&other == &own || (other.name.ends_with("-portable") && !is_twin)) continue;
    if (!course.suits(other)) continue;
    const auto theirs =
        course.run(other, Budget(Budget::Seconds(seconds * (is_twin ? most_ratio : least_ratio))));
    if (!theirs) continue;
    if (theirs->counts != outcome.counts)
      throw std::runtime_error(fmt::format("{} and {} disagree", own.name, other.name));
    const double ratio = time(other) / seconds;
    if (is_twin) {
      twin = fmt::format("{:.1f}x", ratio);
    } else if (ratio < least_ratio) {
      least_ratio = ratio;
      rival = fmt::format("{} {:.1f}x", other.name, ratio);
    }
  }
  const auto puzzles = static_cast<double>(outcome.counts.size());
  const auto nodes = static_cast<double>(outcome.nodes);
  fmt::print("{:<11}{:<38}{:>10.1f}{:>11.0f}{:>9.2f}{:>10}  {}\n", own.name, home.set.name,
             seconds / puzzles * 1e6, nodes / puzzles, seconds * clock / nodes, twin, rival);
}

}  // namespace

void report_kernels() {
  const double clock = cycles_per_second();
  fmt::print("\nAt {:.2f} GHz\n{:<49}{:>10}{:>11}{:>9}{:>10}  {}\n", clock / 1e9, "Kernel",
             "µs each", "nodes each", "cycles", "portable", "next best");
  for (const KernelSet& home : kernel_sets()) report_kernel(home, clock);
}

void run_kernel_once(const std::string& name) {
  const kernels::Kernel& kernel = kernel_called(name);
  for (const KernelSet& home : kernel_sets()) {
    if (name.starts_with(home.kernel))
      fmt::print("{} nodes\n", Course(home.set, kernel).run(kernel).value().nodes);
  }
}

void print_kernel_sets() {
  for (const KernelSet& home : kernel_sets()) {
    for (const std::string& text : home.set.puzzles)
      fmt::print("{}\t{}\t{}\n", home.kernel, home.set.rules.base, text);
  }
}

}  // namespace sendmore::bench
