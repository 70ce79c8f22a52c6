#pragma once

#include "core/budget.hpp"
#include "explaining/cases/case_tree.hpp"

namespace sendmore::explaining {

// A goal says when a proof may stop. The solver's solutions tell the planner what is worth proving,
// and which suppositions will fail. No step rests on them.
struct Goal {
  enum class Kind : std::uint8_t {
    contradiction,
    digits,     // All the wanted symbols are known.
    any_digit,  // One of them is.
    solutions,  // They are all known, and it is plain how the solutions arise.
  };

  Kind kind = Kind::contradiction;
  std::vector<int> wanted{};
  // Each has a value for every variable.
  std::vector<std::vector<std::int64_t>> solutions{};
  bool has_all_solutions = true;

  [[nodiscard]] bool is_reached(const Knowledge& known) const;
  [[nodiscard]] bool is_met_by(const CaseTree& tree) const;
  // This says whether no solution has the variable among these values.
  [[nodiscard]] bool excludes(int variable, const Values& values) const;
};

// This gives the goal of a whole proof, from what is known at its start. There is none if the
// solver cannot finish.
std::optional<Goal> goal_of(const Knowledge& known, const Budget& budget);

// This drops the solutions that go against what a symmetry has assumed.
Goal keeping_to(Goal goal, const Knowledge& known);

// If the puzzle has come down to a few plain equations, these are their clues.
std::optional<std::vector<int>> remaining_clues(const Knowledge& known);

}  // namespace sendmore::explaining
