// A proof is drafted in a few ways: with the rules in different orders, and with or without
// suppositions. Each draft is trimmed, and the one that costs the reader least is kept.
#include "explaining/plan/planner.hpp"

#include <cmath>
#include <map>
#include <utility>

#include "explaining/plan/splits.hpp"

namespace sendmore::explaining {
namespace {

// A table that costs less than this is not worth splitting.
constexpr int small_table = 150;
constexpr int deepest_supposition = 4;
// Once there is a proof, the search for a shorter one stops at this much work in all, which takes
// about a tenth of a second. A draft that is not done by half of it looks at fewer ways on.
constexpr std::uint64_t work_for_polish = 3'000'000;

struct Drafter {
  const Approach& approach;
  bool may_suppose = true;
  Effort& effort;
  int passed_over =
      none;  // Unless it is `none`, the first split is made even if a table looks better.

  [[nodiscard]] bool is_hurried() const { return effort.work > work_for_polish / 2; }

  std::optional<TablePlan> best_table(const Knowledge& known, const Goal& goal, bool thorough,
                                      int most_cost = INT32_MAX) {
    const auto is_enough = [&](const CaseTree& tree) { return goal.is_met_by(tree); };
    const TableSearch search =
        thorough ? TableSearch{is_enough, is_hurried() ? 2 : 3, 16, 300, most_cost, 500'000}
                 : TableSearch{is_enough, 1, 6, 150, most_cost};
    return plan_table(known, search, effort.work);
  }

  // This guesses what a proof from here on will cost, once the rules have been applied.
  double outlook(Player player, const Goal& goal) {
    // Trimming leaves about this many words for each move that the rules make.
    constexpr double move_cost = 8;
    Script moves;
    apply_rules(player, approach, goal, effort, adding_to(moves));
    const double so_far = move_cost * std::min(size_of(moves), 12);
    if (goal.is_reached(player.known)) return so_far;
    const std::optional<TablePlan> table = best_table(player.known, goal, false);
    return so_far + (table ? table->cost : cost_without_table(player.known));
  }

  double outlook(const Player& player, const Script& split, const Goal& goal, double most) {
    constexpr double supposition_cost = 14;
    double cost = 0;
    Player rest = player;
    for (const Move& move : split) {
      Player inside = player;
      if (inside.suppose(move)) cost += supposition_cost + outlook(inside, {});
      std::vector<Fact> follows;
      rest.known.narrow(move.instead.variable, move.instead.values, follows);
      if (cost >= most) return cost;
    }
    rest.known.refuted = rest.known.emptied != none;
    return cost + outlook(rest, goal);
  }

  // This passes over as many of the best splits as `passed_over` says, once.
  std::optional<Script> best_split(const Player& player, const Goal& goal, double most) {
    std::multimap<double, Script> best;
    const int wanted = 1 + std::max(0, passed_over);
    if (std::exchange(passed_over, none) != none) most = HUGE_VAL;
    for (Script& split : splits_of(player.known, goal, is_hurried() ? 2 : 8)) {
      const double cost = effort.is_spent() ? most : outlook(player, split, goal, most);
      if (cost >= most) continue;
      best.emplace(cost, std::move(split));
      if (size_of(best) >= wanted) most = std::next(best.begin(), wanted - 1)->first;
    }
    if (size_of(best) < wanted) return std::nullopt;
    return std::move(std::next(best.begin(), wanted - 1)->second);
  }

  bool refute_each(Player& player, Script split, Script& script, int depth) {
    for (Move& move : split) {
      Player inside = player;
      if (player.known.refuted || !inside.suppose(move)) continue;
      const Player opened = inside;
      if (!draft(inside, {}, move.refutation, depth + 1)) return false;
      trim(opened, move.refutation, {}, effort);
      if (!player.play(move)) return false;
      script.push_back(std::move(move));
    }
    return true;
  }

  bool draft(Player& player, const Goal& goal, Script& script, int depth) {
    while (!effort.is_spent()) {
      apply_rules(player, approach, goal, effort, adding_to(script));
      if (goal.is_reached(player.known)) return true;
      const std::optional<TablePlan> table = best_table(player.known, goal, true);
      const bool wants_split =
          may_suppose && depth < deepest_supposition && (!table || table->cost > small_table);
      std::optional<Script> split =
          wants_split ? best_split(player, goal, table ? table->cost : HUGE_VAL) : std::nullopt;
      if (split) {
        const int step = player.known.step;
        if (!refute_each(player, std::move(*split), script, depth) || player.known.step == step)
          return false;
      } else {
        if (!table || !player.play(script.emplace_back(Move{&table_rule, {.tried = table->tried}})))
          return false;
      }
    }
    return false;
  }
};

// This order reaches for algebra before it narrows any digit down.
std::vector<const Rule*> algebra_first() {
  std::vector<const Rule*> order = usual_order();
  std::erase(order, &substitution_rule);
  std::erase(order, &place_value_rule);
  order.insert(std::ranges::find(order, &carry_bound_rule), &substitution_rule);
  order.insert(order.begin() + 1, &place_value_rule);
  std::erase(order, &size_rule);
  order.insert(std::ranges::find(order, &arithmetic_rule), &size_rule);
  return order;
}

// This one keeps to the columns for as long as it can.
std::vector<const Rule*> columns_first() {
  std::vector<const Rule*> order = usual_order();
  for (const Rule* rule : {&place_value_rule, &size_rule, &column_range_rule}) {
    std::erase(order, rule);
    order.push_back(rule);
  }
  return order;
}

class Planner {
 public:
  Planner(const Knowledge& start, const Goal& goal, Effort& effort)
      : start_(start),
        goal_(goal),
        effort_(effort),
        usual_(for_goal(usual_order(), start.setup().is_skeleton())) {}

  std::optional<Script> run() {
    consider({}, usual_, false);
    if (!best_) consider({}, usual_, true);
    if (!best_ && usual_.by_rows) consider({}, for_goal(usual_order()), true);
    if (!best_) return best_;
    const std::uint64_t limit = std::exchange(effort_.limit, work_for_polish);
    const bool needs_suppositions = std::ranges::count(*best_, &suppose_rule, &Move::rule) > 0;
    if (!has_large_table(*best_)) {
      consider({}, for_goal(columns_first()), needs_suppositions);
      consider({}, for_goal(algebra_first()), needs_suppositions);
    }
    try_earlier_tables();
    // A split often turns out better than its outlook, which is only a guess.
    constexpr int splits_tried = 3;
    for (int rank = 0; rank < splits_tried && has_large_table(*best_); ++rank)
      consider({}, usual_, true, rank);
    try_earlier_tables();
    effort_.limit = limit;
    return best_;
  }

 private:
  // A hint works out one row, and not all of them.
  [[nodiscard]] Approach for_goal(std::vector<const Rule*> order, bool by_rows = false) const {
    if (goal_.kind == Goal::Kind::any_digit) std::erase(order, &whole_working_rule);
    return {std::move(order), by_rows};
  }

  [[nodiscard]] bool has_large_table(const Script& script) const {
    Player player(start_);
    return std::ranges::any_of(script, [&](const Move& move) {
      const int before = player.cost;
      return player.play(move) && player.cost - before > small_table;
    });
  }

  void consider(Script script, const Approach& approach, bool may_suppose, int passed_over = none) {
    if (effort_.is_spent()) return;
    Player player(start_);
    player.play(script, goal_);
    if (!Drafter{approach, may_suppose, effort_, passed_over}.draft(player, goal_, script, 0))
      return;
    // A draft is of no use untrimmed, so trimming has work of its own.
    Effort trimming{effort_.budget, best_ ? work_for_polish / 4 : work_for_polish};
    const int cost = trim(Player(start_), script, goal_, trimming);
    effort_.work += trimming.work;
    if (cost >= cost_) return;
    cost_ = cost;
    best_ = std::move(script);
  }

  // The best table for the trimmed steps may be another, and may be worth starting sooner.
  void try_earlier_tables() {
    if (std::exchange(cost_with_tables_, cost_) == cost_) return;
    const Script steps = best_.value_or(Script());
    for (std::size_t kept = steps.size(); kept-- > 0 && !effort_.is_spent();) {
      Script script(steps.begin(), steps.begin() + static_cast<std::ptrdiff_t>(kept));
      Player player(start_);
      player.play(script, goal_);
      const auto table = Drafter{usual_, false, effort_}.best_table(player.known, goal_, true,
                                                                    cost_ - player.cost);
      if (!table) continue;
      script.push_back({&table_rule, {.tried = table->tried}});
      consider(std::move(script), usual_, false);
    }
  }

  const Knowledge& start_;
  const Goal& goal_;
  Effort& effort_;
  Approach usual_;
  std::optional<Script> best_;
  int cost_ = INT32_MAX;
  int cost_with_tables_ = 0;  // The best script cost this when tables were last tried in it.
};

}  // namespace

std::optional<Script> plan_proof(const Knowledge& start, const Goal& goal, Effort& effort) {
  return Planner(start, goal, effort).run();
}

}  // namespace sendmore::explaining
