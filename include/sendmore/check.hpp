#pragma once

#include "sendmore/explain.hpp"

namespace sendmore {

/// The first three are as in SolveOptions.
struct AttemptOptions {
  std::optional<std::chrono::duration<double>> timeout{};
  const std::atomic<bool>* cancel = nullptr;
  int threads = 1;
  /// For a hint: the carries written so far, from the ones on, such as "1,?,0".
  std::string carries{};
  /// For a check: the digits of a message that the attempt decodes, and the order of a keyword.
  std::string phrase{};
  std::string key{};
};

struct Judgement {
  enum class Outcome : std::uint8_t {
    right,
    unfinished,  ///< It is part of a solution.
    wrong,       ///< A rule is visibly broken.
    dead_end,    ///< Nothing is visibly broken, but no solution has these digits.
    undecided,   ///< The timeout or the cancel flag cut the work short.
  };

  Outcome outcome = Outcome::undecided;
  std::string reason;   ///< A sentence, which never tells the right digit of a letter.
  std::string culprit;  ///< The letter to blame, if there is one.
};

struct Hint {
  bool mistake = false;
  std::string message;  ///< What is wrong, or why there are no steps.
  /// Three ever stronger hints at the next digit.
  std::string where;
  std::string rule;
  std::vector<Step> steps;
  bool complete = true;  ///< False if the timeout or the cancel flag cut the work short.
};

/// An attempt is "S=9,E=5", or the puzzle wholly or partly in digits. `check` also finds it in
/// prose and markup. Both throw InputError if they cannot read it.
Judgement check(const Puzzle& puzzle, std::string_view attempt, const AttemptOptions& options = {});
Hint hint(const Puzzle& puzzle, std::string_view attempt = {}, const AttemptOptions& options = {});

}  // namespace sendmore
