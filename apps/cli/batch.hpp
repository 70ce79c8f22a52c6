#pragma once

#include "engine/batch.hpp"
#include "system/exit_code.hpp"
#include "system/input.hpp"
#include "system/terminal.hpp"

namespace sendmore::cli {

using AnswerLine = decltype(engine::Batch::answer);

// This answers each line that is not empty, and prints the answers in order as they become ready.
Exit print_batch(Input& input, Output& output, const AnswerLine& answer, int threads, bool json);

}  // namespace sendmore::cli
