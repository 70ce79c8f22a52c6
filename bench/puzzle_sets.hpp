#pragma once

#include <string>
#include <vector>

#include "sendmore/rules.hpp"

namespace sendmore::bench {

struct PuzzleSet {
  std::string name;
  Rules rules;
  std::vector<std::string> puzzles;
};

// Random true equations with their digits replaced by letters. They are the same on every machine.
std::vector<PuzzleSet> default_sets();

// For each kernel, puzzles of the kind that it is for.
struct KernelSet {
  std::string kernel;
  PuzzleSet set;
};
std::vector<KernelSet> kernel_sets();

// A puzzle a line.
PuzzleSet read_set(const std::string& path, int base);

}  // namespace sendmore::bench
