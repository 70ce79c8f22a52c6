#pragma once

#include "explaining/cases/table.hpp"
#include "explaining/plan/script.hpp"

namespace sendmore::explaining {

// Effort is counted in work and not in time, so that every machine finds the same proof.
struct Effort {
  Budget budget{};
  std::uint64_t limit = 0;
  std::uint64_t work = 0;

  [[nodiscard]] bool is_spent() const { return work > limit || budget.spent(); }
};

// An approach says which rules are tried, and in what order.
struct Approach {
  std::vector<const Rule*> order;
  bool by_rows = false;  // It looks at no column of a long form's working but the ones.
};

// This applies the first rule that tells anything, again and again, until the goal is reached or
// none does. It hands over each move once that is made.
void apply_rules(Player& player, const Approach& approach, const Goal& goal, Effort& effort,
                 const std::function<void(Move)>& take);
inline auto adding_to(Script& script) {
  return [&script](Move move) { script.push_back(std::move(move)); };
}

// These are the rules that look for themselves, in the order of the table.
std::vector<const Rule*> usual_order();

// This finds the shortest proof that it can. There is none if it finds none at all.
std::optional<Script> plan_proof(const Knowledge& start, const Goal& goal, Effort& effort);

// This leaves out every move that the script is better without, and gives what it then costs.
int trim(const Player& start, Script& script, const Goal& goal, Effort& effort);

}  // namespace sendmore::explaining
