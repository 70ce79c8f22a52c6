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
std::unique_ptr<Search> plan_general(const lower::Problem& problem);

struct Kernel {
  std::string_view name;
  std::unique_ptr<Search> (*plan)(const lower::Problem&);
};

// For tests and benchmarks, which force each in turn.
inline constexpr auto all_kernels = std::to_array<Kernel>({
    {"decimal", plan_decimal},
    {"decimal-portable", plan_decimal_portable},
    {"weights", plan_weights},
    {"weights-portable", plan_weights_portable},
    {"halves", plan_halves},
    {"columns", plan_columns},
    {"remainders", plan_remainders},
    {"lattice", plan_lattice},
    {"products", plan_products},
    {"products-portable", plan_products_portable},
    {"ends", plan_ends},
    {"general", plan_general},
});

}  // namespace sendmore::kernels
