#pragma once

#include <array>
#include <atomic>

#include "solving/textbook/run.hpp"

// Runs search strategies side by side on one puzzle.
namespace sendmore::comparing {

inline constexpr std::array<std::string_view, 5> order_names{"as-written", "random",
                                                             "smallest-domain", "best", "worst"};

struct Given {
  int symbol = 0;
  int digit = 0;
};

struct Row;

struct Options {
  std::vector<std::string> strategies{};  // All if empty.
  std::vector<std::string> orders{};      // All if empty.
  std::vector<Given> givens{};  // If there are any, each row is run with and without them.
  bool find_all = false;
  int runs = 5;
  std::uint64_t seed = 1;
  double row_seconds = 10;
  int trace = 0;  // How many events to record for each row.
  const std::atomic<bool>* cancel = nullptr;
  // Hears of each row before it is run, with the part of all rows that is done, and those rows.
  std::function<void(double done, const std::string& row, std::span<const Row> finished)>
      progress{};
};

struct Spread {
  double mean = 0;
  double deviation = 0;  // The sample standard deviation.
};

struct Row {
  std::string strategy;
  std::string order;  // "own" for the tuned kernel, which takes no other.
  std::string given;
  std::string refusal{};       // If not empty, why it was not run.
  std::vector<int> letters{};  // The order, where it is one fixed order.
  bool heuristic = false;      // A best or worst order that is not proved to be so.
  // Out of time. The figures are of the runs that finished; if none did, they are lower bounds.
  bool stopped = false;
  int runs = 0;
  Spread states{};
  Spread seconds{};
  double worst_case = 0;
  std::uint64_t solutions = 0;
  std::vector<textbook::Event> trace{};
};

struct Comparison {
  Options options;
  std::vector<Row> rows;
};

// Throws InputError for unknown names, and if the puzzle plainly leaves nothing to search.
Comparison compare(const model::Puzzle& puzzle, const Options& options);

// What the leading column of each sum proves by itself, such as M = 1 in SEND + MORE = MONEY.
std::vector<Given> givens_from_leading_column(const model::Puzzle& puzzle);

}  // namespace sendmore::comparing
