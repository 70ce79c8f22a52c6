#include "explaining/plan/goal.hpp"

#include "solving/first_solutions.hpp"

namespace sendmore::explaining {
namespace {

// More solutions than this make too long a table.
constexpr int most_listed_solutions = 24;
constexpr int most_solutions_kept = 200;
// The solver gets about a second. A puzzle that takes longer has no proof for a person.
constexpr std::uint64_t work_for_solutions = 1'000'000'000;

void choose_wanted(Goal& goal, const Setup& setup) {
  goal.wanted.clear();
  for (int symbol = 0; symbol < setup.symbols() && !goal.solutions.empty(); ++symbol) {
    if (std::ranges::all_of(goal.solutions, [&](const auto& values) {
          return values[symbol] == goal.solutions[0][symbol];
        }))
      goal.wanted.push_back(symbol);
  }
  const bool listable = goal.has_all_solutions && goal.solutions.size() > 1 &&
                        goal.solutions.size() <= most_listed_solutions;
  goal.kind = listable ? Goal::Kind::solutions : Goal::Kind::digits;
  if (goal.solutions.empty()) goal.kind = Goal::Kind::contradiction;
}

bool is_simple(const Knowledge& known, const Clue& clue) {
  constexpr std::size_t most_unknowns = 3;
  const Equation equation = known.reduced(clue.equation());
  const std::vector<int> unknowns = variables_in(equation.terms);
  return clue.kind != Clue::Kind::condition && is_linear(equation.terms) &&
         unknowns.size() <= most_unknowns && equation.kind == Equation::Kind::zero &&
         std::ranges::none_of(unknowns, [&](int variable) {
           return known.setup().is_carry(variable) ||
                  known.setup().name(variable).starts_with("the ");
         });
}

// A relation comes down to one clue that says it all, or else to its open columns.
std::optional<std::vector<int>> remaining_clues_of(const Knowledge& known, int relation) {
  std::optional<std::vector<int>> columns;
  std::optional<std::vector<int>> whole;
  bool columns_are_simple = true;
  for (int id = 0; id < size_of(known.setup().clues); ++id) {
    const Clue& clue = known.setup().clues[id];
    if (clue.given.relation != relation || known.clue(id) == nullptr) continue;
    const bool is_met = !known.is_open(clue) || (clue.kind != Clue::Kind::condition &&
                                                 known.reduced(clue.equation()).terms.empty());
    if (clue.kind == Clue::Kind::column && clue.given.origin == proof::Given::Origin::relation) {
      columns_are_simple = columns_are_simple && (is_met || is_simple(known, clue));
      if (!columns) columns.emplace();
      if (!is_met) columns->push_back(id);
    } else if (clue.says_it_all &&
               (is_met || ((!clue.rule.empty() || clue.leaves == clue.variables) &&
                           is_simple(known, clue)))) {
      whole = is_met ? std::vector<int>() : std::vector{id};
    }
  }
  return !whole && columns_are_simple ? columns : whole;
}

}  // namespace

bool Goal::is_reached(const Knowledge& known) const {
  if (known.refuted || kind == Kind::contradiction) return known.refuted;
  const auto is_known = [&](int symbol) { return known.knows(symbol); };
  if (kind == Kind::any_digit) return std::ranges::any_of(wanted, is_known);
  if (!std::ranges::all_of(wanted, is_known)) return false;
  if (kind == Kind::digits || known.listed) return true;
  // A reader can see the solutions of an equation in two unknowns, but needs a few of any other
  // found.
  constexpr std::size_t few_solutions = 6;
  const std::optional<std::vector<int>> clues = remaining_clues(known);
  return clues &&
         (solutions.size() > few_solutions || std::ranges::all_of(*clues, [&](int id) {
            return variables_in(known.reduced(known.clue(id)->equation()).terms).size() <= 2;
          }));
}

bool Goal::is_met_by(const CaseTree& tree) const {
  if (tree.live() == 0 || kind == Kind::contradiction) return tree.live() == 0;
  if (kind == Kind::solutions) return tree.is_complete();
  const auto agree = [&](int symbol) { return tree.all_agree_on(symbol); };
  if (kind == Kind::any_digit) return std::ranges::any_of(wanted, agree);
  const bool finds_a_digit = std::ranges::any_of(wanted, [&](int symbol) {
    return tree.is_set(symbol) && !tree.setting().known.knows(symbol);
  });
  return (tree.live() == 1 && finds_a_digit) || std::ranges::all_of(wanted, agree);
}

bool Goal::excludes(int variable, const Values& values) const {
  return (has_all_solutions || std::ranges::count(wanted, variable) > 0) &&
         std::ranges::none_of(solutions,
                              [&](const auto& solution) { return values.has(solution[variable]); });
}

std::optional<Goal> goal_of(const Knowledge& known, const Budget& budget) {
  const Setup& setup = known.setup();
  model::Puzzle puzzle = setup.puzzle;
  for (int symbol = 0; symbol < setup.symbols(); ++symbol)
    puzzle.domains[symbol] = known[symbol].digits();
  Goal goal;
  const auto gather = [&](int wanted) {
    const solving::FirstSolutions first =
        solving::first_solutions(puzzle, wanted, budget, 1, work_for_solutions);
    for (const Assignment& digits : first.found) goal.solutions.push_back(setup.values_in(digits));
    choose_wanted(goal, setup);
    return !first.cut_short;
  };
  if (!gather(most_solutions_kept)) return std::nullopt;
  goal.has_all_solutions = goal.solutions.size() < most_solutions_kept;
  // A digit that the first solutions share may differ in a later one.
  for (int symbol = 0; symbol < setup.symbols() && !goal.has_all_solutions; ++symbol) {
    if (known.knows(symbol) || std::ranges::count(goal.wanted, symbol) == 0) continue;
    puzzle.domains[symbol] -= DigitSet::of(static_cast<int>(goal.solutions[0][symbol]));
    if (!gather(1)) return std::nullopt;
    puzzle.domains[symbol] = known[symbol].digits();
  }
  // The solver knows nothing of carries that a user has written.
  return goal.has_all_solutions && size_of(goal.solutions) > 0 ? keeping_to(std::move(goal), known)
                                                               : goal;
}

Goal keeping_to(Goal goal, const Knowledge& known) {
  std::erase_if(goal.solutions, [&](const std::vector<std::int64_t>& solution) {
    std::vector<Values> exact;
    for (int variable = 0; variable < size_of(solution); ++variable) {
      if (!known[variable].has(solution[variable])) return true;
      exact.push_back(Values::of(solution[variable]));
    }
    return std::ranges::any_of(known.derived(), [&](const Knowledge::Derived& derived) {
      Wide total = 0;
      for (const Term& term : derived.clue->equation().terms) total += span_of(term, exact).low;
      return !allows(derived.clue->equation(), {total, total});
    });
  });
  choose_wanted(goal, known.setup());
  return goal;
}

std::optional<std::vector<int>> remaining_clues(const Knowledge& known) {
  constexpr std::size_t most_clues = 3;
  std::vector<int> remaining;
  for (int relation = 0; relation < size_of(known.setup().puzzle.relations); ++relation) {
    const std::optional<std::vector<int>> own = remaining_clues_of(known, relation);
    if (!own) return std::nullopt;
    remaining.insert(remaining.end(), own->begin(), own->end());
  }
  return remaining.size() <= most_clues ? std::optional(remaining) : std::nullopt;
}

}  // namespace sendmore::explaining
