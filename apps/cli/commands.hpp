#pragma once

#include "arguments.hpp"
#include "batch.hpp"
#include "core/model/puzzle.hpp"
#include "stopping.hpp"
#include "terminal.hpp"

namespace sendmore::cli {

Exit run(const SolveArguments& arguments, Output& output);
Exit run(const ExplainArguments& arguments, Output& output);
Exit run(const HintArguments& arguments, Output& output);
Exit run(const CheckArguments& arguments, Output& output);
Exit run(const CompareArguments& arguments, Output& output);
Exit run(const ExportArguments& arguments, Output& output);
Exit run(const GenerateArguments& arguments, Output& output);
Exit run(const JoinArguments& arguments, Output& output);
Exit run(const WorksheetArguments& arguments, Output& output);

// What the commands share.

// The file that holds the puzzles, "-" for standard input, or nothing if an argument does.
std::optional<std::string> puzzle_path(const CommonArguments& arguments);
std::string puzzle_argument(const CommonArguments& arguments);
// Opens the input for `read`. At a terminal it asks for `what`, and typing is not timed.
std::string read_input(const CommonArguments& arguments, const std::string& path,
                       const std::string& what, const std::function<std::string(Input&)>& read);

// A puzzle, and what may be spent on it.
struct Task {
  model::Puzzle puzzle;
  Budget budget;
  int threads = 1;
};
// Reads the command's one puzzle, and starts the work.
Task start_task(const CommonArguments& arguments);
Task task_of_line(const CommonArguments& arguments, std::string_view line);

using AnswerTask = std::function<Exit(Task& task, Reply& reply)>;
Exit answer_one(const CommonArguments& arguments, Output& output, const AnswerTask& answer);
Exit answer_lines(const CommonArguments& arguments, bool json, Output& output,
                  const BatchJob::Answer& answer);
// The one puzzle, or a batch with a puzzle a line.
Exit answer_puzzles(const CommonArguments& arguments, bool batch, bool json, Output& output,
                    const AnswerTask& answer);

}  // namespace sendmore::cli
