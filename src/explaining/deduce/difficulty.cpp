// How hard each rule is, and so how hard a proof is. Checkpoints depend on these figures.

#include <array>

#include "explaining/deduce/explain.hpp"

namespace sendmore::deduce {

using proof::Rule;

RuleFacts facts_of(Rule rule) {
  switch (rule) {
    case Rule::given: return {"given", 0, "Start with what the puzzle tells you outright."};
    case Rule::arithmetic: return {"arithmetic", 1, "Enough is known there to simply work it out."};
    case Rule::leading_digit:
      return {"leading-digit", 1,
              "The leftmost column carries nothing out, and a word does not start with 0."};
    case Rule::carry_bound: return {"carry-bound", 2, "Ask how large or small the carry can be."};
    case Rule::column_range:
      return {"column-range", 2,
              "Compare the most that one side can be with the least that the other can."};
    case Rule::letters_differ:
      return {"letters-differ", 2,
              "Two different letters would be equal unless something is carried."};
    case Rule::cancelling:
      return {"cancelling", 2, "The same letter stands above and below the line, so it cancels."};
    case Rule::parity: return {"parity", 3, "Think about odd and even."};
    case Rule::last_digit:
      return {"last-digit", 3, "Think about which digits the product can end in."};
    case Rule::size:
      return {"size", 3, "Compare how large the numbers can be with the places that they have."};
    case Rule::last_place:
      return {
          "last-place", 3,
          "Look for a digit that only one letter can take, or a letter with only one digit left."};
    case Rule::pairs:
      return {"pairs", 4, "Look for letters that need all of a few digits between them."};
    case Rule::few_ways:
      return {"few-ways", 4, "List the few ways that it can go with the digits left."};
    case Rule::trial: return {"trial", 4, "Few digits are left there: try each."};
    case Rule::substitution:
      return {"substitution", 6, "The two columns share a letter: put one into the other."};
    case Rule::two_columns:
      return {"two-columns", 6, "List the ways of the first column, and try each in the second."};
    case Rule::casting_out:
      return {"casting-out", 8,
              "Compare the digit sums of the two sides, as in casting out nines."};
    case Rule::suppose:
      return {
          "suppose", 4,
          "No rule applies now. Suppose one of its values, and follow it until something fails."};
    case Rule::cases: return {"cases", 0, "Keep what the cases have not ruled out."};
  }
  return {};
}

Difficulty difficulty_of(const proof::Proof& proof) {
  constexpr std::array<int, 4> level_starts{20, 45, 90, 200};
  int total = 0;
  int hardest = 0;
  for (const proof::Step& step : proof.steps) {
    const int weight = facts_of(step.rule).weight * (step.rule == Rule::suppose ? step.depth : 1);
    total += weight;
    hardest = std::max(hardest, weight);
  }
  constexpr int beyond_proof = 5000;
  const int score = proof.verdict == proof::Verdict::unfinished
                        ? beyond_proof
                        : std::min(beyond_proof, total + (2 * hardest));
  return {1 + static_cast<int>(
                  std::ranges::count_if(level_starts, [&](int start) { return score >= start; })),
          score};
}

}  // namespace sendmore::deduce
