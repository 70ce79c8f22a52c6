#pragma once

#include <string>

namespace sendmore::bench {

// Each kernel on the puzzles that it is for, beside its portable twin and the best of the others.
void report_kernels();

// Runs one kernel once on its puzzles and prints its nodes, for a tool that counts instructions.
void run_kernel_once(const std::string& name);

// Prints those puzzles, each after its kernel and base, with tabs between.
void print_kernel_sets();

}  // namespace sendmore::bench
