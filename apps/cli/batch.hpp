#pragma once

#include "engine/batch.hpp"
#include "system/exit_code.hpp"
#include "system/input.hpp"
#include "system/terminal.hpp"

namespace sendmore::cli {

using AnswerLine = decltype(engine::Batch::answer);

// A batch whose rows are not simply its lines needs these.
struct BatchRows {
  std::vector<std::string> read_ahead{};  // These lines have been taken from the input,
  std::size_t passed_over = 0;            // and so many of them are no rows.
  std::function<bool(std::string_view row)> goes_on{};
  std::function<std::string(std::string_view row, const InputError&)> refusal{};
};

// This answers each line that is not empty, and prints the answers in order as they become ready.
Exit print_batch(Input& input, Output& output, const AnswerLine& answer, int threads, bool json,
                 const BatchRows& rows = {});

}  // namespace sendmore::cli
