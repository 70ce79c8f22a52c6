// Going from the units up is a poor order for long words in a large base: each column brings new
// letters until the alphabet runs out. Some columns elsewhere share their letters, and a few
// guesses complete many of them. A beam search over sets of letters finds such columns.

#include "solving/kernels/columns/order.hpp"

#include <cmath>

namespace sendmore::kernels {
namespace {

using Letters = std::uint64_t;  // Bit i stands for `Problem::open[i]`.
constexpr int most_letters = 64;

struct PartialOrder {
  Letters placed = 0;
  double placements = 1;  // The letters can take digits in this many ways.
  double alive = 1;       // This many of those should pass the complete columns.
  double nodes = 0;
  int distinct = 0;
  std::vector<int> order;

  // Each survivor has a search below it still to come, which is guessed at 8 nodes.
  [[nodiscard]] double rank() const { return nodes + (8 * alive); }
};

class Planner {
 public:
  Planner(const lower::Problem& problem, const lower::ColumnSystem& system, const Domains& domains)
      : problem_(problem),
        domains_(domains),
        base_(system.base),
        digits_(problem.open_digits().size()) {
    std::vector<int> index(domains.size());
    for (int i = 0; i < size_of(problem.open); ++i) index[problem.open[i]] = i;
    // So many columns give choice enough, and bound the time spent here.
    constexpr int most_columns = 160;
    for (int j = 0; j < std::min(size_of(system.columns), most_columns); ++j) {
      Column column{.carry_in = static_cast<double>(system.carries[j].size()), .outcomes = base_};
      // A column whose carry out is known must hit one total, not one residue. Totals bunch in the
      // middle of their range, so an estimated share of it counts.
      if (system.carries[j + 1].size() == 1) {
        constexpr double bunching = 0.6;
        column.outcomes =
            std::max(1.0, bunching * static_cast<double>(column_range(system, j, domains).size()));
      }
      for (const lower::Entry& entry : system.entries_of(j))
        column.letters |= Letters{1} << index[entry.symbol];
      columns_.push_back(column);
    }
  }

  [[nodiscard]] PartialOrder search(std::size_t width) const {
    const int letters = size_of(problem_.open);
    const Letters all = letters == most_letters ? ~Letters{0} : (Letters{1} << letters) - 1;
    std::vector<std::vector<PartialOrder>> beams(letters + 1);  // Beam n has n letters placed.
    beams[0].emplace_back();
    for (int placed = 0; placed < letters; ++placed) {
      for (const PartialOrder& from : beams[placed]) {
        for (const Column& column : columns_) {
          if ((column.letters & ~from.placed) == 0) continue;
          keep(beams[std::popcount(from.placed | column.letters)], extend(from, column.letters),
               width);
        }
        keep(beams[letters], extend(from, all), 1);
      }
    }
    return *std::ranges::min_element(beams[letters], {}, &PartialOrder::rank);
  }

 private:
  struct Column {
    Letters letters = 0;
    double carry_in = 1;  // The carry into it can have this many values.
    double outcomes = 1;  // With a given carry in, it adds up one time in so many.
  };

  // A complete column has one chance to pass for each carry into it that is possible. Next to
  // another complete column, only one is.
  [[nodiscard]] double survival(Letters placed) const {
    double chance = 1;
    bool chained = false;
    for (const Column& column : columns_) {
      if ((column.letters & ~placed) != 0) {
        chained = false;
        continue;
      }
      const double carries = chained ? 1 : column.carry_in;
      chained = carries < base_;
      if (column.letters != 0) chance *= std::min(1.0, carries / column.outcomes);
    }
    return chance;
  }

  [[nodiscard]] PartialOrder extend(PartialOrder partial, Letters letters) const {
    const double chance_before = partial.alive / partial.placements;
    for (Letters rest = letters & ~partial.placed; rest != 0; rest &= rest - 1) {
      const int symbol = problem_.open[std::countr_zero(rest)];
      partial.nodes += partial.placements * chance_before;
      double choices = domains_[symbol].size();
      if (problem_.puzzle->distinct(symbol)) {
        choices *= std::max(1, digits_ - partial.distinct++) / static_cast<double>(digits_);
      }
      partial.placements *= choices;
      partial.order.push_back(symbol);
    }
    partial.placed |= letters;
    partial.alive = partial.placements * survival(partial.placed);
    return partial;
  }

  static void keep(std::vector<PartialOrder>& beam, PartialOrder next, std::size_t width) {
    auto rival = std::ranges::find(beam, next.placed, &PartialOrder::placed);
    if (rival == beam.end() && beam.size() < width) {
      beam.push_back(std::move(next));
      return;
    }
    if (rival == beam.end()) rival = std::ranges::max_element(beam, {}, &PartialOrder::rank);
    if (next.rank() < rival->rank()) *rival = std::move(next);
  }

  const lower::Problem& problem_;
  const Domains& domains_;
  double base_;
  int digits_;
  std::vector<Column> columns_;
};

ColumnOrder units_first(const lower::Problem& problem, const lower::ColumnSystem& system,
                        const Domains& domains) {
  ColumnOrder order;
  std::vector<bool> placed(domains.size());
  double alive = 1;
  const auto place = [&](int symbol) {
    if (placed[symbol]) return;
    placed[symbol] = true;
    order.symbols.push_back(symbol);
    order.nodes += alive;
    alive *= domains[symbol].size();
  };
  for (int column = 0; column < size_of(system.columns); ++column) {
    for (const lower::Entry& entry : system.entries_of(column)) place(entry.symbol);
    if (!system.entries_of(column).empty()) alive /= system.base;
  }
  for (const int symbol : problem.open) place(symbol);
  return order;
}

}  // namespace

ColumnOrder choose_column_order(const lower::Problem& problem, const lower::ColumnSystem& system,
                                const Domains& domains) {
  if (size_of(problem.open) > most_letters) return units_first(problem, system, domains);
  const Planner planner(problem, system, domains);
  PartialOrder best = planner.search(1);
  // A wide beam takes some milliseconds, so it is only for searches that take longer.
  constexpr double worth_more_planning = 1e6;
  constexpr std::size_t wide = 24;
  if (best.nodes > worth_more_planning) best = planner.search(wide);
  return {std::move(best.order), best.nodes + best.alive};
}

}  // namespace sendmore::kernels
