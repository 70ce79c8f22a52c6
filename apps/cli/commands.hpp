#pragma once

#include "arguments.hpp"
#include "base/budget.hpp"
#include "exit_code.hpp"
#include "terminal.hpp"

namespace sendmore::cli {

Exit run(const SolveArguments& arguments, Output& output);
Exit run(const CompareArguments& arguments, Output& output);

// What the commands share.

// The text of the one puzzle: the argument, the file or standard input.
std::string puzzle_text(const CommonArguments& arguments);
// The file of a batch, or "-".
std::string batch_path(const CommonArguments& arguments);
// The timeout, starting now, and Ctrl-C.
Budget new_budget(const CommonArguments& arguments);

}  // namespace sendmore::cli
