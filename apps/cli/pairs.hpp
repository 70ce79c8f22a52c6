#pragma once

#include <string>
#include <string_view>

namespace sendmore::cli {

struct Pair {
  std::string puzzle;
  std::string attempt;
};

// Reads a line of `check --batch`. Throws InputError if it has no attempt.
Pair split_pair(std::string_view line);

}  // namespace sendmore::cli
