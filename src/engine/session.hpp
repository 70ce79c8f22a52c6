#pragma once

#include "core/budget.hpp"
#include "sendmore/puzzle.hpp"
#include "showing/write.hpp"

// These are the parts that the requests and the replies of all verbs share.
namespace sendmore::engine {

using showing::Style;
using showing::Write;

struct Common {
  Rules rules{};
  std::optional<double> timeout{};  // It is in seconds.
  int threads = 0;                  // 0 stands for one on each core.

  // The time starts now.
  [[nodiscard]] Budget budget(const std::atomic<bool>* cancel) const {
    return Budget(timeout ? std::optional(Budget::Seconds(*timeout)) : std::nullopt, cancel);
  }
};

// A reply writes the forms that make sense for it, and its text for any other.
enum class Form : std::uint8_t {
  text,
  line,  // It is one line of a batch.
  count,
  json,
  markdown,
  html,
  csv,
  svg,
  page,  // It is JSON that adds what the web page draws to the form `json`.
};

struct Progress {
  double done = 0;  // It runs from 0 to 1.
  std::string doing{};
  // It writes the reply as far as it has come, where there is anything to show.
  std::function<std::string(Form, const Style&)> so_far{};
};

// With a session the caller follows the work, and stops it.
struct Session {
  Budget budget{};
  std::function<void(const Progress&)> progress = [](const Progress&) {};
};

enum class Status : std::uint8_t {
  done,
  no_solution,  // Or the attempt is wrong.
  incomplete,   // The budget ran out.
};

struct Written {
  Status status = Status::done;
  std::vector<std::string> notes{};  // The form had no place for these.
};

// Text with several readings takes a search, which throws OutOfTime once the budget is spent.
Puzzle read_puzzle(std::string_view typed, const Rules& rules, const Budget& budget = {});

}  // namespace sendmore::engine
