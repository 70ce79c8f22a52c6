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

// This applies the first rule that tells anything, again and again, until the goal is reached or
// none does. It adds the moves to the script.
void apply_rules(Player& player, std::span<const Rule* const> order, const Goal& goal, Script& script, Effort& effort);

// These are the rules that look for themselves, in the order of the table.
std::vector<const Rule*> usual_order();

// This finds the shortest proof that it can. There is none if it finds none at all.
std::optional<Script> plan_proof(const Knowledge& start, const Goal& goal, Effort& effort);

// This leaves out every move that the script is better without, and gives what it then costs.
int trim(const Player& start, Script& script, const Goal& goal, Effort& effort);

}  // namespace sendmore::explaining
