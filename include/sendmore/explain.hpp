#pragma once

#include <atomic>
#include <chrono>
#include <cstdint>
#include <map>
#include <optional>

#include "sendmore/puzzle.hpp"

namespace sendmore {

/// These are as in SolveOptions.
struct ExplainOptions {
  std::optional<std::chrono::duration<double>> timeout{};
  const std::atomic<bool>* cancel = nullptr;
  int threads = 1;
};

struct Step {
  std::string rule;  ///< The name of its idea, such as "parity".
  std::string text;
  int depth = 0;  ///< How many suppositions are in force.
  bool contradiction = false;
  /// What each letter can still be after the step.
  std::map<std::string, std::vector<int>> candidates;
};

struct Explanation {
  enum class Verdict : std::uint8_t { unique, impossible, several, unfinished };

  std::vector<Step> steps;
  Verdict verdict = Verdict::unfinished;
  std::string conclusion;
  std::vector<std::string> solutions;  ///< The first few, in digits.
  std::vector<std::string> answers;    ///< To the first question in the text.
  int level = 0;                       ///< The difficulty, from 1 to 5.
  bool complete = true;                ///< False if the timeout or the cancel flag cut it short.
  std::vector<std::string> notes;
  std::string text;  ///< All of it, as the command prints it.
};

/// Proves the solution in short steps, as a person would, and grades the difficulty.
Explanation explain(const Puzzle& puzzle, const ExplainOptions& options = {});

}  // namespace sendmore
