#pragma once

#include "engine/session.hpp"

namespace sendmore::engine {

// A batch answers many lines on several threads, and hands the answers over in order as they become
// ready. Its memory depends neither on the number of lines nor on the size of an answer.
struct Batch {
  struct Line {
    std::string text;
    std::uint64_t number = 0;
    bool awaited = false;  // No more may come until it has been answered.
  };
  // A long answer comes in several parts, and only the last has more than its output.
  struct Answer {
    std::uint64_t line = 0;
    bool awaited = false;
    bool last = false;
    std::string output{};
    Written written{};
    // The line was refused, or its status is incomplete because time ran out while it was read.
    std::shared_ptr<const InputError> error{};
    std::string refused_text{};
  };

  // One thread at a time calls it. It returns false at the end.
  std::function<bool(Line&)> next;
  // Any thread may call it. For a bad line it throws before it writes anything.
  std::function<Written(std::string_view line, const Write& out)> answer;
  // These two never run at the same time. The second runs many times a second.
  std::function<void(const Answer&)> take;
  std::function<void()> pulse{};
};

void run_batch(const Batch& batch, int threads);

// This moves an error to a line of a longer text.
InputError on_line(std::uint64_t line, const InputError& error);

// Inside a catch block, this gives the failure that was caught, as it is reported.
InputError caught_error();

}  // namespace sendmore::engine
