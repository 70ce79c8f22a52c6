#pragma once

#include <atomic>
#include <chrono>
#include <functional>
#include <optional>
#include <string>

#include "sendmore/error.hpp"
#include "sendmore/puzzle.hpp"
#include "sendmore/recipe.hpp"

namespace sendmore {

/// These are as in SolveOptions. None of them changes the puzzles or their order.
struct GenerateOptions {
  std::optional<std::chrono::duration<double>> timeout{};
  const std::atomic<bool>* cancel = nullptr;
  int threads = 1;
  /// It is told once, with what to change, if some seconds go by without a puzzle.
  std::function<void(const std::string&)> notice{};
};

/// Creates puzzles with exactly one solution. Each goes to `visit` as text that `Puzzle` reads with
/// the recipe's rules, on the calling thread and for as long as it returns true. Returns false if
/// the timeout or the cancel flag cut the work short. Throws InputError for a bad recipe.
bool generate(const Recipe& recipe, const std::function<bool(const std::string&)>& visit,
              const GenerateOptions& options = {});

/// Gives the puzzle with the fewest givens that leave it one solution, in up to `ways` ways. There
/// are none if it has no solution, or if the timeout or the cancel flag came first.
std::vector<std::string> clues(const Puzzle& puzzle, std::uint64_t ways = 1,
                               const GenerateOptions& options = {});

}  // namespace sendmore
