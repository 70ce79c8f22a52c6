#pragma once

#include <functional>
#include <vector>

#include "exit_code.hpp"
#include "input.hpp"
#include "terminal.hpp"

namespace sendmore::cli {

// Where the answer to one line goes.
struct Reply {
  showing::Write write;
  std::vector<std::string> notes;  // For standard error.
};

struct BatchJob {
  // Answers one line, on any thread. Throws InputError, before writing anything, for a bad line.
  using Answer = std::function<Exit(std::string_view line, Reply& reply)>;

  Answer answer;
  int threads = 0;
  bool json = false;
};

// Answers each line that is not empty, and prints the answers in order as they become ready.
Exit run_batch(Input& input, Output& output, const BatchJob& job);

}  // namespace sendmore::cli
