#pragma once

#include "solving/kernels/loops/machine.hpp"

namespace sendmore::kernels {

// Columns are padded to a multiple of this.
inline constexpr int widest_vector = 4;

struct Pass {
  Instruction::Code code = Instruction::Code::constant;
  double factor = 0;
  Column a;
  Column b;
  double* result = nullptr;  // A requirement clears the lanes here that fail it.
  double* scratch = nullptr;
  int lanes = 0;
};

// These apply one instruction to all lanes. A requirement gives the number that are left alive.
int run_pass(const Pass& pass);
int run_pass_wide(const Pass& pass);

// This counts the values that lie in the range, of the lanes that are alive.
int count_within(std::span<const double> values, const double* alive, Interval range);

}  // namespace sendmore::kernels
