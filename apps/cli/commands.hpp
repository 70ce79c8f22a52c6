#pragma once

#include "arguments.hpp"
#include "base/budget.hpp"
#include "batch.hpp"
#include "terminal.hpp"

namespace sendmore::cli {

Exit run(const SolveArguments& arguments, Output& output);
Exit run(const ExplainArguments& arguments, Output& output);
Exit run(const HintArguments& arguments, Output& output);
Exit run(const CheckArguments& arguments, Output& output);
Exit run(const CompareArguments& arguments, Output& output);
Exit run(const ExportArguments& arguments, Output& output);
Exit run(const GenerateArguments& arguments, Output& output);
Exit run(const WorksheetArguments& arguments, Output& output);

// What the commands share.

// The text of the one puzzle: the argument, the file or standard input.
std::string puzzle_text(const CommonArguments& arguments);
// Has `answer` reply to the one puzzle, or to each line of a batch.
Exit answer_puzzles(const CommonArguments& arguments, bool batch, bool json, Output& output,
                    const BatchJob::Answer& answer);
// The timeout, starting now, and Ctrl-C.
Budget new_budget(const CommonArguments& arguments);

}  // namespace sendmore::cli
