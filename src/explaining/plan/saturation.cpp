#include <unordered_map>
#include <utility>

#include "explaining/plan/planner.hpp"

namespace sendmore::explaining {
namespace {

// A rule is not tried again on a clue until something in that clue has changed.
class Saturation {
 public:
  Saturation(Player& player, const Approach& approach)
      : player_(player), known_(player.known), order_(approach.order), by_rows_(approach.by_rows) {}

  std::optional<Move> next_move() {
    std::vector<std::pair<int, std::vector<int>*>> stale;
    std::vector<int> changes;
    for (const int id : known_.clue_ids()) {
      const Clue& clue = *known_.clue(id);
      if (by_rows_ && clue.kind == Clue::Kind::column && clue.is_working && clue.given.place > 0)
        continue;
      int changed = known_.stated_at(id);
      for (const std::vector<int>* variables : {&clue.variables, &clue.leaves}) {
        for (const int variable : *variables)
          changed = std::max(changed, known_.changed_at[variable]);
      }
      stale.emplace_back(id, &tried_at_.try_emplace(id, order_.size(), INT32_MIN).first->second);
      changes.push_back(changed);
    }
    player_.work += stale.size();
    for (std::size_t rule = 0; rule < order_.size(); ++rule) {
      const Rule::Reach reach = order_[rule]->reach;
      if (Move move{order_[rule]}; reach == Rule::Reach::puzzle && player_.play(move)) return move;
      for (std::size_t i = 0; i < stale.size() && reach != Rule::Reach::puzzle; ++i) {
        int& tried_at = (*stale[i].second)[rule];
        const bool is_open = known_.is_open(*known_.clue(stale[i].first));
        if ((changes[i] < tried_at && (reach == Rule::Reach::clue || !is_open)) ||
            (!is_open && order_[rule] != &arithmetic_rule))
          continue;
        if (Move move{order_[rule], {stale[i].first}}; player_.play(move)) return move;
        tried_at = known_.step;
      }
    }
    return std::nullopt;
  }

 private:
  Player& player_;
  const Knowledge& known_;
  std::span<const Rule* const> order_;
  bool by_rows_;
  std::unordered_map<int, std::vector<int>> tried_at_;
};

}  // namespace

void apply_rules(Player& player, const Approach& approach, const Goal& goal, Effort& effort,
                 const std::function<void(Move)>& take) {
  Saturation saturation(player, approach);
  while (!goal.is_reached(player.known) && !effort.is_spent()) {
    std::optional<Move> move = saturation.next_move();
    effort.work += std::exchange(player.work, 0);
    if (!move) return;
    take(std::move(*move));
  }
}

std::vector<const Rule*> usual_order() {
  std::vector<const Rule*> order(rules.begin(), rules.end());
  std::erase_if(order, [](const Rule* rule) { return rule->reach == Rule::Reach::planned; });
  return order;
}

}  // namespace sendmore::explaining
