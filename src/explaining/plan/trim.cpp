#include <utility>

#include "explaining/plan/planner.hpp"

namespace sendmore::explaining {
namespace {

constexpr int endless = INT32_MAX;

int cost_from(Player player, std::span<const Move> moves, const Goal& goal, Effort& effort,
              int most = endless) {
  player.work = 0;
  for (; !moves.empty() && player.cost <= most && !goal.is_reached(player.known);
       moves = moves.subspan(1))
    player.play(moves[0]);
  const bool reached = goal.is_reached(player.known);
  effort.work += player.work + (player.known.values().size() / 8);
  return reached ? player.cost : endless;
}

// This goes from the last move to the first, so that what has to be replayed is already short.
void trim_once(const Player& start, Script& script, const Goal& goal, Effort& effort) {
  std::vector<Player> before;
  Script played;
  Player player = start;
  for (Move& move : script) {
    if (goal.is_reached(player.known)) break;
    before.push_back(player);
    if (player.play(std::as_const(move))) {
      played.push_back(std::move(move));
    } else {
      before.pop_back();
    }
  }
  script = std::move(played);
  int best = goal.is_reached(player.known) ? player.cost : endless;
  for (std::size_t i = script.size(); i-- > 0 && !effort.is_spent();) {
    const int without = cost_from(before[i], std::span(script).subspan(i + 1), goal, effort, best);
    if (without <= best && without != endless) {
      best = without;
      script.erase(script.begin() + static_cast<std::ptrdiff_t>(i));
    } else if (Player inside = before[i];
               script[i].rule == &suppose_rule && inside.suppose(script[i])) {
      trim_once(inside, script[i].refutation, {}, effort);
      best = cost_from(before[i], std::span(script).subspan(i), goal, effort);
    }
  }
}

}  // namespace

int trim(const Player& start, Script& script, const Goal& goal, Effort& effort) {
  int cost = endless;
  for (int last = 0; cost != last;) {
    last = cost;
    trim_once(start, script, goal, effort);
    cost = cost_from(start, script, goal, effort);
  }
  return cost;
}

}  // namespace sendmore::explaining
