#pragma once

#include "core/budget.hpp"
#include "explaining/proof/proof.hpp"

// This is the way in to the prover.
namespace sendmore::explaining {

// The steps for a puzzle with more places than this would be too many to read.
inline constexpr std::size_t largest_puzzle = 400;

inline constexpr int hardest_level = 5;

struct Difficulty {
  int level = 1;
  int score = 0;
  bool needs_cases = true;  // The rules alone do not finish the puzzle.
};

struct Explanation {
  model::Puzzle puzzle{};
  proof::Proof proof{};
  bool timed_out = false;
  Assignment solution{};                    // It is there if the verdict is `unique`.
  std::vector<std::string> introduction{};  // It says how the steps are to be read.
  std::string remainder{};                  // It says how several solutions arise from the steps.
  Difficulty difficulty{};
};

// These are what a user has filled in. Carries are those out of the first sum's columns, from 0.
struct Start {
  std::vector<std::pair<int, int>> digits{};
  std::vector<std::pair<int, int>> carries{};
};

// This gives a short proof of all that can be said, or of as much as the puzzle's questions need.
Explanation explain(const model::Puzzle& puzzle, const Budget& budget = {});

// This gives the easiest steps to one more digit, or to a contradiction.
Explanation next_steps(const model::Puzzle& puzzle, const Start& start, const Budget& budget = {});

// This is the first of the carries that no solution has, together with the digits.
std::optional<int> wrong_carry(const model::Puzzle& puzzle, const Start& start,
                               const Budget& budget = {});

// It takes a fraction of the time of a proof, and depends neither on the names of the letters nor
// on the order of the addends. It stops early, with some higher level, once it is past
// `highest_level`, or once it needs cases that are not allowed.
Difficulty grade(const model::Puzzle& puzzle, const Budget& budget = {},
                 int highest_level = hardest_level, bool allows_cases = true);

int level_of(int score);

// A puzzle with more letters than this is past that level by its size alone.
int most_letters_at(int level);

// These say how hard a step's rule is, and what to think of in order to find the step.
int weight_of(const proof::Step& step);
std::string_view idea_of(const proof::Step& step);

}  // namespace sendmore::explaining
