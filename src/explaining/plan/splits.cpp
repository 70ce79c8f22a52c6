#include "explaining/plan/splits.hpp"

#include <cmath>

namespace sendmore::explaining {
namespace {

// This counts the open clues that each variable has a part in.
std::vector<int> involvement(const Knowledge& known) {
  std::vector<int> clues(known.values().size());
  for (const int id : known.clue_ids()) {
    const Clue& clue = *known.clue(id);
    if (clue.is_plain_sum || id == known.setup().all_digits) continue;
    for (const int leaf : clue.leaves)
      clues[leaf] +=
          clue.kind == Clue::Kind::column && clue.is_working && known.setup().puzzle.has_blanks()
              ? 0
              : 1;
    for (const int variable :
         clue.kind == Clue::Kind::statement ? clue.variables : std::vector<int>())
      clues[variable] += known.setup().is_symbol(variable) ? 4 : 0;
  }
  return clues;
}

Move supposition(int variable, Values supposed, Values instead) {
  return {.rule = &suppose_rule,
          .target = {.variable = variable},
          .supposed = supposed,
          .instead = {variable, instead}};
}

Script by_single_values(const Knowledge& known, const Goal& goal, int variable) {
  const Values start = known.setup().is_symbol(variable) ? Values{0, known.setup().base() - 1}
                                                         : known.setup().variables[variable].start;
  Script split;
  for (const int digit : known[variable].digits()) {
    if (goal.excludes(variable, Values::of(digit)))
      split.push_back(supposition(variable, Values::of(digit),
                                  Values::of(start.digits() - DigitSet::of(digit))));
  }
  // What is left after the last of all needs no supposition.
  if (size_of(split) == known[variable].count()) split.pop_back();
  return split;
}

// The values below all solutions are one case, and those above them another.
Script by_ranges(const Knowledge& known, const Goal& goal, int variable) {
  const Values& values = known[variable];
  std::int64_t low = goal.solutions.empty() ? (values.low + values.high + 1) / 2 : values.high;
  std::int64_t high = goal.solutions.empty() ? values.high : values.low;
  for (const auto& solution : goal.solutions) {
    low = std::min(low, solution[variable]);
    high = std::max(high, solution[variable]);
  }
  Script split;
  if (low > values.low && goal.excludes(variable, at_most(low - 1)))
    split.push_back(supposition(variable, at_most(low - 1), at_least(low)));
  if (high < values.high && goal.excludes(variable, at_least(high + 1)))
    split.push_back(supposition(variable, at_least(high + 1), at_most(high)));
  return split;
}

void add_prime_splits(const Knowledge& known, const Goal& goal, std::vector<Script>& splits) {
  for (const int id : known.clue_ids()) {
    const std::optional<PrimeSplit> split = prime_split_of(known, *known.clue(id));
    if (!split) continue;
    const Values multiples = with_residue(0, split->prime);
    for (const auto& [first, second] :
         {std::pair(split->first, split->second), std::pair(split->second, split->first)}) {
      if (goal.excludes(first, multiples))
        splits.push_back({{.rule = &suppose_rule,
                           .target = {.clue = id, .variable = first},
                           .supposed = multiples,
                           .instead = {second, multiples}}});
    }
  }
}

}  // namespace

std::vector<Script> splits_of(const Knowledge& known, const Goal& goal, int most_variables) {
  constexpr std::int64_t most_cases = 5;
  std::vector<Script> splits;
  add_prime_splits(known, goal, splits);
  const std::vector<int> clues = involvement(known);
  std::vector<int> open;
  for (int variable = 0; variable < size_of(clues); ++variable) {
    const bool is_small = !known.setup().is_number(variable) && known[variable].low >= 0 &&
                          known.setup().variables[variable].start.high < max_base;
    if (is_small && !known.knows(variable) && clues[variable] > 0 &&
        (goal.has_all_solutions || std::ranges::count(goal.wanted, variable) > 0))
      open.push_back(variable);
  }
  std::ranges::sort(open, {}, [&](int variable) {
    return std::pair(static_cast<double>(known[variable].count()) / clues[variable], variable);
  });
  int taken = 0;
  for (const int variable : open) {
    const std::size_t before = splits.size();
    if (known[variable].count() <= most_cases || taken < 2)
      splits.push_back(by_single_values(known, goal, variable));
    if (known[variable].count() > 3) splits.push_back(by_ranges(known, goal, variable));
    std::erase_if(splits, [](const Script& split) { return split.empty(); });
    if (splits.size() > before && ++taken == most_variables) break;
  }
  return splits;
}

double cost_without_table(const Knowledge& known) {
  // No table has cost more than about this, and a search grows as a root of all that is open.
  constexpr double least = 900;
  const Setup& setup = known.setup();
  double bits = 0;
  for (int symbol = 0; symbol < setup.symbols(); ++symbol)
    bits +=
        std::log2(static_cast<double>(known[symbol].count())) / (setup.is_letter(symbol) ? 3 : 12);
  for (const int number : setup.puzzle.has_blanks() ? setup.numbers : std::vector<int>())
    bits += std::log2(static_cast<double>(known[number].count())) / 40;
  return least + (20 * std::exp2(std::round(8 * bits) / 8));
}

}  // namespace sendmore::explaining
