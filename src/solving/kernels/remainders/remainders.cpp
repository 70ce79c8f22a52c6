// The remainder kernel: counts the solutions of one sum without visiting them.
//
// Letters are placed from the units up. How a branch can be finished depends only on which digits
// are taken and on the remainder that the other letters must still add, so branches that agree in
// both are counted once. Where letters seldom repeat, the remainder is little more than a carry,
// and millions of solutions pass through a few thousand states.
//
// The remaining weights share a growing factor (at least the place value of the next column). It is
// divided out at each step, which keeps the remainder small and rejects digits that do not fit.

#include <cmath>

#include "core/big_int.hpp"
#include "solving/kernels/kernel.hpp"
#include "solving/lower/columns.hpp"

namespace sendmore::kernels {
namespace {

// The work is estimated in nanoseconds. The limits bound planning time and the memos' memory.
constexpr int work_per_state = 40;
constexpr int work_per_digit = 6;
constexpr int most_columns = 400;
constexpr double most_slots = 1 << 22;

template <class Int>
struct Step {
  int symbol = 0;
  bool distinct = false;
  Int weight{};
  Int divisor{};  // The next remainder is (remainder - weight × digit) / divisor,
  Int least{};    // and the later letters can add from this much
  Int most{};     // to this much.
  std::vector<DigitSet> digits_by_residue;  // These leave a multiple of a small divisor.
  double states = 0;                        // About this many reach this step.
};

template <class Int>
struct Plan {
  Int target{};
  std::vector<Step<Int>> steps;
  double work = 0;
};

// When the memo is crowded it forgets some counts, which costs time but never exactness.
template <class Int>
class Memo {
 public:
  explicit Memo(double states) : most_(std::bit_ceil(static_cast<std::size_t>(2 * states) + 8)) {}

  [[nodiscard]] const Int* find(DigitSet used, const Int& rest) const {
    if (slots_.empty()) return nullptr;
    const std::size_t home = home_of(used, rest);
    for (std::size_t probe = 0; probe < probes; ++probe) {
      const Slot& slot = slots_[home ^ probe];
      if (slot.used == used && slot.rest == rest) return &slot.count;
    }
    return nullptr;
  }

  void store(DigitSet used, const Int& rest, const Int& count) {
    if (++stored_ > slots_.size() / 2 && slots_.size() < most_) grow();
    place({used, rest, count});
  }

 private:
  static constexpr DigitSet vacant{~std::uint64_t{0}};
  static constexpr std::size_t probes = 4;
  struct Slot {
    DigitSet used = vacant;
    Int rest{};
    Int count{};
  };

  [[nodiscard]] std::size_t home_of(DigitSet used, const Int& rest) const {
    constexpr std::int64_t prime = (std::int64_t{1} << 61) - 1;
    std::uint64_t hash = 0;
    if constexpr (std::is_integral_v<Int>) {
      hash = static_cast<std::uint64_t>(rest);
    } else {
      hash = static_cast<std::uint64_t>(static_cast<std::int64_t>(rest % prime));
    }
    // Odd multipliers with well mixed bits spread the key into the top bits, which pick the slot.
    hash = (hash * 0x9E3779B97F4A7C15U + used.bits()) * 0xD6E8FEB86659FD93U;
    return static_cast<std::size_t>(hash >> (64 - std::countr_zero(slots_.size())));
  }

  void place(Slot slot) {
    const std::size_t home = home_of(slot.used, slot.rest);
    std::size_t probe = probes - 1;
    while (probe > 0 && slots_[home ^ probe].used != vacant) --probe;
    slots_[home ^ probe] = std::move(slot);
  }

  void grow() {
    // The table starts at 64 slots and grows fourfold, so that it is seldom rebuilt.
    std::vector<Slot> old(std::min(most_, std::max<std::size_t>(64, slots_.size() * 4)));
    old.swap(slots_);
    for (Slot& slot : old) {
      if (slot.used != vacant) place(std::move(slot));
    }
  }

  std::size_t most_;
  std::size_t stored_ = 0;
  std::vector<Slot> slots_;
};

template <class Int>
class RemainderSearch final : public Search {
 public:
  RemainderSearch(const lower::Problem& problem, Plan<Int> plan)
      : problem_(problem), plan_(std::move(plan)) {}

  void run(const Domains& domains, Tally& tally) const override {
    Walk walk{plan_.steps, domains, tally, problem_.known, {}, {}};
    // The estimates are rough, so each table may grow to 16 times its own, within a total.
    double states = 1;
    for (const Step<Int>& step : plan_.steps) states += step.states;
    const double allowance = std::min(16.0, most_slots / cost_factor / 2 / states);
    for (const Step<Int>& step : plan_.steps) walk.memos.emplace_back(step.states * allowance);
    walk.count(0, plan_.target, {});
    tally.found_many(CountArithmetic::narrow(walk.unvisited));
  }

  [[nodiscard]] double cost() const override { return plan_.work * cost_factor; }
  // Threads could not share what they remember.
  [[nodiscard]] std::vector<int> split_order() const override { return {}; }

 private:
  static constexpr int cost_factor = std::is_integral_v<Int> ? 1 : 8;  // Big numbers cost more.

  struct Walk {
    const std::vector<Step<Int>>& steps;
    const Domains& domains;
    Tally& tally;
    Assignment digits;
    std::vector<Memo<Int>> memos;
    Int unvisited;  // The tally has not been shown these solutions.

    Int count(std::size_t depth, const Int& rest, DigitSet used) {
      if (depth == steps.size()) {
        if (tally.wants_solutions()) {
          tally.found(digits);
        } else {
          ++unvisited;
        }
        return 1;
      }
      // Near the end, counting again is quicker than looking up.
      const bool remembered = depth + 2 < steps.size();
      if (remembered) {
        tally.spend(work_per_state * cost_factor);
        const Int* known = memos[depth].find(used, rest);
        if (known != nullptr && (*known == 0 || !tally.wants_solutions())) {
          unvisited += *known;
          return *known;
        }
      }
      const Int total = branch(depth, rest, used);
      if (remembered && !tally.stopped()) memos[depth].store(used, rest, total);
      return total;
    }

    Int branch(std::size_t depth, const Int& rest, DigitSet used) {
      const Step<Int>& step = steps[depth];
      DigitSet candidates = step.distinct ? domains[step.symbol] - used : domains[step.symbol];
      if (!step.digits_by_residue.empty()) {
        const auto residue = static_cast<int>(rest % step.divisor);
        candidates &= step.digits_by_residue[residue < 0 ? residue + size_of(step.digits_by_residue)
                                                         : residue];
      }
      if constexpr (std::is_integral_v<Int>) {
        if (depth + 2 == steps.size() && step.divisor == 1 && std::abs(steps.back().weight) == 1 &&
            !tally.wants_solutions())
          return count_last_two(rest, candidates, used);
      }
      Int total = 0;
      for (const int digit : candidates) {
        if (!tally.spend(work_per_digit * cost_factor)) break;
        tally.tested(1);
        Int next = rest - (step.weight * digit);
        if (step.divisor != 1) {
          if (step.digits_by_residue.empty() && next % step.divisor != 0) continue;
          next /= step.divisor;
        }
        if (next < step.least || next > step.most) continue;
        digits[step.symbol] = static_cast<Digit>(digit);
        total += count(depth + 1, next, step.distinct ? used | DigitSet::of(digit) : used);
      }
      return total;
    }

    // Most of a long count is spent here. The remainder, or its negative, is the last digit.
    Int count_last_two(Int rest, DigitSet candidates, DigitSet used) {
      const Step<Int>& step = steps[steps.size() - 2];
      const Step<Int>& last = steps.back();
      const DigitSet lasts = last.distinct ? domains[last.symbol] - used : domains[last.symbol];
      const std::uint64_t clash = step.distinct && last.distinct ? 1 : 0;
      const Int from = rest * last.weight;
      const Int stride = step.weight * last.weight;
      Int total = 0;
      for (const int digit : candidates) {
        const auto needed = std::min<std::uint64_t>(from - (stride * digit), max_base);
        total += (lasts.bits() & ~(clash << digit)) >> needed & 1;
      }
      tally.tested(candidates.size());
      tally.spend(work_per_digit + candidates.size());
      unvisited += total;
      return total;
    }
  };

  const lower::Problem& problem_;
  Plan<Int> plan_;
};

// The steps go in order of each letter's lowest column, and have true weights.
Plan<BigInt> weigh(const lower::Problem& problem, const lower::ColumnSystem& system) {
  Plan<BigInt> plan;
  std::vector<int> step_of(problem.domains.size(), -1);
  const auto step = [&](int symbol) -> Step<BigInt>& {
    if (step_of[symbol] < 0) {
      step_of[symbol] = size_of(plan.steps);
      plan.steps.emplace_back();
      plan.steps.back().symbol = symbol;
      plan.steps.back().distinct = problem.puzzle->distinct(symbol);
    }
    return plan.steps[step_of[symbol]];
  };
  BigInt place = 1;
  for (int column = 0; column < size_of(system.columns); ++column, place *= system.base) {
    plan.target -= place * system.columns[column].constant;
    for (const lower::Entry& entry : system.entries_of(column))
      step(entry.symbol).weight += place * entry.coefficient;
  }
  for (const int symbol : problem.open) step(symbol);
  return plan;
}

// This divides each weight by the factor that it shares with all later ones, and finds the bounds.
void divide_out(Plan<BigInt>& plan, const lower::Problem& problem) {
  BigInt later_factor = 0;
  BigInt least = 0;
  BigInt most = 0;
  for (int depth = size_of(plan.steps) - 1; depth >= 0; --depth) {
    Step<BigInt>& step = plan.steps[depth];
    const BigInt factor = depth == 0 ? BigInt(1) : gcd(later_factor, abs(step.weight));
    const DigitSet domain = problem.domains[step.symbol];
    const BigInt weight = step.weight;
    if (factor != 0) step.weight /= factor;
    if (later_factor != 0) {
      step.divisor = later_factor / factor;
      step.least = least / later_factor;
      step.most = most / later_factor;
    } else {
      // Nothing may be left. Any divisor says so, and the base lets a table pick the digit.
      step.divisor = problem.base();
    }
    least += weight * (weight < 0 ? domain.highest() : domain.lowest());
    most += weight * (weight < 0 ? domain.lowest() : domain.highest());
    later_factor = factor;

    constexpr int largest_table = max_base * max_base;
    if (step.divisor == 1 || step.divisor > largest_table) continue;
    const auto divisor = static_cast<int>(step.divisor);
    step.digits_by_residue.resize(divisor);
    for (const int digit : domain) {
      step.digits_by_residue[floor_mod(static_cast<int>(step.weight * digit % divisor), divisor)] |=
          DigitSet::of(digit);
    }
  }
}

// States are limited both by the branches that lead to them and by the digit sets and remainders
// that exist. If they would fill the memos 4 times over, branches are taken not to merge. A table
// of residues is guessed to leave 2 digits to try.
void estimate(Plan<BigInt>& plan, const lower::Problem& problem) {
  const double digits = problem.open_digits().size();
  double states = 1;
  double digit_sets = 1;
  double spread = 0;  // The remainder varies by this much.
  int taken = 0;
  for (std::size_t depth = 0; depth < plan.steps.size(); ++depth) {
    Step<BigInt>& step = plan.steps[depth];
    step.states = std::min(states, most_slots);
    double choices = problem.domains[step.symbol].size();
    if (step.distinct) {
      const double left = std::max(1.0, digits - taken++);
      choices *= left / digits;
      digit_sets *= left / taken;
    }
    const auto divisor = static_cast<double>(step.divisor);
    const double branches = states * choices / divisor;
    const bool remembered = depth + 3 < plan.steps.size();
    plan.work += (states * work_per_digit * (step.digits_by_residue.empty() ? choices : 2)) +
                 (remembered ? branches * work_per_state : 0);
    spread = (spread + (std::abs(static_cast<double>(step.weight)) * digits)) / divisor;
    const double remainders = 1 + std::min(spread, static_cast<double>(step.most - step.least));
    const double merged = std::min(branches, digit_sets * remainders);
    states = remembered && merged < 4 * most_slots ? merged : branches;
  }
}

// The plan fits if every remainder and every count does. 2^55 leaves room to multiply by a digit.
std::optional<Plan<std::int64_t>> in_64_bits(const Plan<BigInt>& plan,
                                             const lower::Problem& problem) {
  const BigInt room = BigInt(1) << 55;
  double placements = 1;
  int taken = 0;
  Plan<std::int64_t> small;
  if (abs(plan.target) > room) return std::nullopt;
  small.target = static_cast<std::int64_t>(plan.target);
  small.work = plan.work;
  for (const Step<BigInt>& step : plan.steps) {
    placements *= step.distinct ? std::max(1, problem.base() - taken++) : problem.base();
    if (placements > 0x1p62 ||
        abs(step.weight) + step.divisor + abs(step.least) + abs(step.most) > room) {
      return std::nullopt;
    }
    small.steps.push_back(
        {step.symbol, step.distinct, static_cast<std::int64_t>(step.weight),
         static_cast<std::int64_t>(step.divisor), static_cast<std::int64_t>(step.least),
         static_cast<std::int64_t>(step.most), step.digits_by_residue, step.states});
  }
  return small;
}

}  // namespace

std::unique_ptr<Search> plan_remainders(const lower::Problem& problem) {
  if (!problem.only_sums() || problem.sums.size() != 1 || problem.open.empty()) return nullptr;
  const lower::ColumnSystem system = lower::make_columns(problem);
  if (size_of(system.columns) > most_columns) return nullptr;
  Plan<BigInt> plan = weigh(problem, system);
  divide_out(plan, problem);
  estimate(plan, problem);
  if (auto small = in_64_bits(plan, problem)) {
    return std::make_unique<RemainderSearch<std::int64_t>>(problem, std::move(*small));
  }
  return std::make_unique<RemainderSearch<BigInt>>(problem, std::move(plan));
}

}  // namespace sendmore::kernels
