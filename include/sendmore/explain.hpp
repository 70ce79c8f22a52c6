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
  std::string answer{};
};

struct Step {
  std::string rule;  ///< The name of its idea, such as "parity".
  std::string text;  ///< Any table stands in it, on lines of its own.
  int depth = 0;     ///< How many suppositions are in force.
  bool contradiction = false;
  /// What each letter can still be after the step.
  std::map<std::string, std::vector<int>> candidates;
  std::vector<int> uses;     ///< The earlier steps that it rests on, counted from 1.
  std::uint64_t trials = 0;  ///< How many possibilities it leaves the reader to try.
  std::vector<std::vector<std::string>> table;  ///< The cells of any table of cases, head first.
};

struct Explanation {
  enum class Verdict : std::uint8_t { unique, impossible, several, unfinished, answered };

  std::vector<Step> steps;
  Verdict verdict = Verdict::unfinished;
  std::string conclusion;
  std::vector<std::string> solutions;  ///< The first few, in digits.
  std::vector<std::string> answers;    ///< To `answer`, or to the first question in the text.
  int level = 0;                       ///< The difficulty, from 1 to 5.
  bool complete = true;                ///< False if the timeout or the cancel flag cut it short.
  std::vector<std::string> notes;
  std::string text;  ///< All of it, as the command prints it.
};

/// Proves the solution in short steps, as a person would, and grades the difficulty.
Explanation explain(const Puzzle& puzzle, const ExplainOptions& options = {});

}  // namespace sendmore
