#pragma once

#include "solving/kernels/loops/program.hpp"

namespace sendmore::kernels {

// One equation may give the last symbols, so that they are never tried.
struct Finish {
  enum class Kind : std::uint8_t {
    nothing,
    read_off,  // The key is the value of `word`.
    look_up,   // The key is that of `table`, a program whose tail is the symbols.
  };

  Kind kind = Kind::nothing;
  std::vector<int> symbols{};
  int word = model::none;
  Program table{};
  double rows = 0;
};

struct LoopPlan {
  std::vector<int> order;  // It has the head and then the tail.
  Program program;
  Finish finish;
  // The calculator tests these relations at each depth of the head, and `late` for each solution.
  std::vector<std::vector<int>> calculated;
  std::vector<int> late;
  std::vector<int> known_from;  // Each relation of the problem has all its symbols at this depth.
  double lanes = 0;             // These two take it that bounds prune nothing.
  double cost = 0;
};

// Making a row of a table takes about this work.
inline constexpr int work_per_table_row = 60;

std::optional<LoopPlan> plan_of_loops(const lower::Problem& problem);

}  // namespace sendmore::kernels
