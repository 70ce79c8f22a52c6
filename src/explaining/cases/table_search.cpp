#include <cmath>
#include <numeric>

#include "explaining/cases/table.hpp"

namespace sendmore::explaining {
namespace {

// An opening is what has to be tried before some clue gives another value.
struct Opening {
  std::vector<int> tried;
  double rows = 1;
};

class TablePlanner {
 public:
  TablePlanner(const Knowledge& known, const TableSearch& search)
      : known_(known),
        setup_(known.setup()),
        search_(search),
        setting_(known),
        bound_(search.most_cost) {
    setting_.most_rows = search.most_rows;
  }

  std::optional<TablePlan> run(std::uint64_t& work) {
    explore(CaseTree(setting_, false), {}, search_.width + 1);
    work += setting_.work;
    return best_;
  }

 private:
  // A number has no more values than its range holds, or than its open digits allow.
  [[nodiscard]] double choices(const CaseTree& tree, int variable) const {
    double by_digits = 1;
    for (const model::Cell cell : setup_.variables[variable].cells)
      by_digits *= cell.is_symbol() && !tree.is_set(cell.symbol())
                       ? static_cast<double>(known_[cell.symbol()].count())
                       : 1;
    const auto in_range = static_cast<double>(known_[variable].count());
    return setup_.is_number(variable) && known_[variable].step == 1 ? std::min(by_digits, in_range)
                                                                    : in_range;
  }

  // A number with one open letter is tried by that letter, unless only some multiples are left.
  [[nodiscard]] int simplest_for(const CaseTree& tree, int variable) const {
    Polynomial open;
    for (const model::Cell cell : setup_.variables[variable].cells) {
      if (cell.is_symbol() && !tree.is_set(cell.symbol()))
        open.push_back(term_of(1, cell.symbol()));
    }
    const std::vector<int> symbols = variables_in(open);
    return symbols.size() == 1 && setup_.is_letter(symbols[0]) && known_[variable].step == 1
               ? symbols[0]
               : variable;
  }

  void add_opening(const CaseTree& tree, std::vector<int> tried, std::vector<Opening>& all,
                   bool last_is_found = false) const {
    for (int& variable : tried) variable = simplest_for(tree, variable);
    // People try digits and numbers. A carry is left to a supposition.
    if (std::ranges::any_of(tried, [&](int variable) { return setup_.is_carry(variable); })) return;
    std::ranges::sort(tried, {},
                      [&](int variable) { return std::pair(choices(tree, variable), variable); });
    Opening opening{std::move(tried)};
    for (const int variable : opening.tried) opening.rows *= choices(tree, variable);
    // The last digit is then worked out for each carry.
    if (last_is_found && !opening.tried.empty())
      opening.rows *= 2 / choices(tree, opening.tried.back());
    // Digits that are taken make the true number of rows smaller.
    constexpr double slack = 4;
    if (!opening.tried.empty() && opening.rows * tree.live() <= slack * search_.most_rows &&
        std::ranges::count(all, opening.tried, &Opening::tried) == 0)
      all.push_back(std::move(opening));
  }

  [[nodiscard]] std::vector<Opening> openings(const CaseTree& tree) const {
    std::vector<Opening> all;
    for (int index = 0; index < size_of(setting_.clues); ++index) {
      const Clue& clue = *setting_.clues[index];
      if (tree.is_used(index)) continue;
      std::vector<int> open = clue.kind == Clue::Kind::statement ? clue.variables : clue.leaves;
      if (clue.subject != none && !tree.is_set(clue.subject)) {
        // Such numbers are rare enough for a root of all the values to be a fair guess.
        all.push_back({{clue.subject}, 2 * std::sqrt(choices(tree, clue.subject))});
        continue;
      }
      if (clue.result != none) open = sources_of(setup_, clue);
      std::erase_if(
          open, [&](int variable) { return tree.is_set(variable) || variable == clue.carry_out; });
      const bool only_tests = clue.kind == Clue::Kind::condition || open.size() == 1 ||
                              clue.equation().kind == Equation::Kind::not_negative;
      if (only_tests) add_opening(tree, open, all);
      for (const int found : only_tests ? std::vector<int>() : open) {
        std::vector<int> tried = open;
        std::erase(tried, found);
        if (!setup_.is_carry(found) || (found == clue.carry_in && !setup_.is_skeleton()))
          add_opening(tree, tried, all, setup_.is_carry(found));
      }
    }
    for (int symbol = 0; symbol < setup_.symbols() && (all.empty() || !setup_.puzzle.has_blanks());
         ++symbol) {
      if (!tree.is_set(symbol) && size_of(all) < search_.candidates / 2)
        add_opening(tree, {symbol}, all);
    }
    std::ranges::stable_sort(all, {}, &Opening::rows);
    all.resize(std::min(size_of(all), search_.candidates));
    return all;
  }

  // Each letter that is still open is guessed to multiply the rows by this much on the way.
  [[nodiscard]] double outlook(const CaseTree& tree) const {
    constexpr double growth = 1.7;
    constexpr double row_cost = 6;
    double rows = tree.live();
    for (int symbol = 0, counted = 0; symbol < setup_.symbols() && counted < 12; ++symbol) {
      if (tree.is_set(symbol) || !setup_.is_letter(symbol)) continue;
      rows *= growth;
      ++counted;
    }
    return tree.cost() + (search_.is_enough(tree) ? 0 : row_cost * rows);
  }

  void explore(const CaseTree& tree, const std::vector<int>& tried, int width) {
    struct Way {
      CaseTree tree;
      std::vector<int> tried;
      double outlook;
    };
    std::vector<Way> ways;
    for (const Opening& opening : openings(tree)) {
      Way way{tree, tried, 0};
      const bool grown = std::ranges::all_of(opening.tried, [&](int variable) {
        if (way.tree.is_set(variable) || way.tree.live() == 0) return true;
        way.tried.push_back(variable);
        return way.tree.try_values(variable) && way.tree.cost() < bound_;
      });
      if (!grown) continue;
      if (search_.is_enough(way.tree)) {
        bound_ = way.tree.cost();
        best_ = {way.tried, bound_, way.tree.leaves()};
      } else {
        way.outlook = outlook(way.tree);
        ways.push_back(std::move(way));
      }
    }
    std::vector<std::size_t> order(ways.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::sort(order, {}, [&](std::size_t i) { return std::pair(ways[i].outlook, i); });

    for (const std::size_t i : std::span(order).first(std::min(size_of(order), width))) {
      // Every live row but one has still to fail.
      if (ways[i].tree.cost() + (4 * (ways[i].tree.live() - 1)) < bound_ &&
          setting_.work < search_.most_work)
        explore(ways[i].tree, ways[i].tried, search_.width);
    }
  }

  const Knowledge& known_;
  const Setup& setup_;
  const TableSearch& search_;
  CaseSetting setting_;
  int bound_;
  std::optional<TablePlan> best_;
};

}  // namespace

std::optional<TablePlan> plan_table(const Knowledge& known, const TableSearch& search,
                                    std::uint64_t& work) {
  return TablePlanner(known, search).run(work);
}

}  // namespace sendmore::explaining
