#pragma once

#include <array>
#include <memory>
#include <string_view>

#include "solving/kernels/tally.hpp"
#include "solving/lower/problem.hpp"

namespace sendmore::kernels {

// A kernel's plan for one problem, which must outlive it. Threads may share it.
class Search {
 public:
  Search() = default;
  Search(const Search&) = delete;
  Search& operator=(const Search&) = delete;
  virtual ~Search() = default;

  // Finds every solution for the open symbols within `domains`, a subset of the problem's.
  virtual void run(const Domains& domains, Tally& tally) const = 0;

  // An estimate of the work, in the tally's units.
  [[nodiscard]] virtual double cost() const = 0;

  // The symbols on which the work is best divided, first choice first. Empty if it should not be.
  [[nodiscard]] virtual std::vector<int> split_order() const = 0;

  // A search that symbols would divide badly may divide itself. Its slices together are the whole.
  struct Slice {
    std::uint64_t index = 0;
    std::uint64_t count = 1;
  };
  [[nodiscard]] virtual bool has_slices() const { return false; }
  virtual void run_slice(const Domains& domains, Slice slice, Tally& tally) const {
    if (slice.index == 0) run(domains, tally);
  }
};

// Each of these gives null for a problem that the kernel does not accept.
std::unique_ptr<Search> plan_decimal(const lower::Problem& problem);
std::unique_ptr<Search> plan_decimal_portable(const lower::Problem& problem);
std::unique_ptr<Search> plan_weights(const lower::Problem& problem);
std::unique_ptr<Search> plan_weights_portable(const lower::Problem& problem);
std::unique_ptr<Search> plan_halves(const lower::Problem& problem);
std::unique_ptr<Search> plan_columns(const lower::Problem& problem);
std::unique_ptr<Search> plan_remainders(const lower::Problem& problem);
std::unique_ptr<Search> plan_lattice(const lower::Problem& problem);
std::unique_ptr<Search> plan_products(const lower::Problem& problem);
std::unique_ptr<Search> plan_products_portable(const lower::Problem& problem);
std::unique_ptr<Search> plan_ends(const lower::Problem& problem);
std::unique_ptr<Search> plan_rows(const lower::Problem& problem);
std::unique_ptr<Search> plan_loops(const lower::Problem& problem);
std::unique_ptr<Search> plan_loops_portable(const lower::Problem& problem);
std::unique_ptr<Search> plan_general(const lower::Problem& problem);

// A search of this much work takes about 0.2 ms, and most kernels take about as long to plan one.
inline constexpr double quick_search = 200'000;

inline double usual_planning(const lower::Problem& /*problem*/) { return quick_search; }
// These kernels try out several ways to divide the puzzle before they settle on one.
inline double long_planning(const lower::Problem& /*problem*/) { return 5 * quick_search; }
// Reducing a lattice takes about three units of work for the fourth power of its dimension.
inline double lattice_planning(const lower::Problem& problem) {
  const double square = size_of(problem.open) * size_of(problem.open);
  return std::max(quick_search, 3 * square * square);
}

struct Kernel {
  enum class Use : std::uint8_t {
    forced,           // It is never chosen, but tests and benchmarks run it.
    sums,             // It is asked about a problem that has only sums.
    long_sums,        // So is this, but only if casting out nines has not refuted them.
    others,           // It is asked about any other problem.
    others_by_trial,  // So is this, but its cost is a guess, and so it is tried out.
  };

  std::string_view name;
  std::unique_ptr<Search> (*plan)(const lower::Problem&);
  Use use = Use::forced;
  // It is asked only while the best search so far would take longer than this.
  double (*planning)(const lower::Problem&) = usual_planning;
  // If it takes a problem of one relation, no later kernel is asked.
  bool settles_one_relation = false;
};

// `solving::choose` goes down this table. The kernels that plan soonest come first.
inline constexpr auto all_kernels = std::to_array<Kernel>({
    {"decimal", plan_decimal, Kernel::Use::sums},
    {"decimal-portable", plan_decimal_portable},
    {"weights", plan_weights, Kernel::Use::sums},
    {"weights-portable", plan_weights_portable},
    {"columns", plan_columns, Kernel::Use::long_sums},
    {"remainders", plan_remainders, Kernel::Use::long_sums},
    {"halves", plan_halves, Kernel::Use::long_sums, long_planning},
    {"lattice", plan_lattice, Kernel::Use::long_sums, lattice_planning},
    {"rows", plan_rows, Kernel::Use::others_by_trial},
    {"products", plan_products, Kernel::Use::others},
    {"products-portable", plan_products_portable},
    {"loops", plan_loops, Kernel::Use::others_by_trial},
    {"loops-portable", plan_loops_portable},
    // The cost of `general` is a guess, and on a lone multiplication it prunes no better than this.
    {"ends", plan_ends, Kernel::Use::others, long_planning, true},
    {"general", plan_general, Kernel::Use::others_by_trial},
});

}  // namespace sendmore::kernels
