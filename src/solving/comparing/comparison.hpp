#pragma once

#include <array>
#include <atomic>

#include "solving/textbook/run.hpp"

namespace sendmore::comparing {

inline constexpr std::array<std::string_view, 5> order_names{"as-written", "random",
                                                             "smallest-domain", "best", "worst"};

struct Given {
  int symbol = 0;
  int digit = 0;
};

struct Row;

struct Options {
  std::vector<std::string> strategies{};  // An empty list means all.
  std::vector<std::string> orders{};      // An empty list means all.
  std::vector<Given> givens{};  // If there are any, each row is run with and without them.
  bool find_all = false;
  int runs = 5;
  std::uint64_t seed = 1;
  double row_seconds = 10;
  int trace = 0;  // Each row records this many events.
  const std::atomic<bool>* cancel = nullptr;
  // It hears of each row before it is run, with the part of all rows that is done, and those rows.
  std::function<void(double done, const std::string& row, std::span<const Row> finished)>
      progress{};
};

struct Spread {
  double mean = 0;
  double deviation = 0;  // It is the sample standard deviation.
};

struct Row {
  std::string strategy;
  std::string order;  // It is "own" for the tuned kernel, which takes no other.
  std::string given;
  std::string refusal{};       // If the row was not run, this says why.
  std::vector<int> letters{};  // They are given where the order is fixed.
  bool heuristic = false;      // The best or worst order is not proved to be so.
  // Time ran out. The figures are of the runs that finished, or lower bounds if none did.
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

// It throws InputError for unknown names, and if the puzzle plainly leaves nothing to search.
Comparison compare(const model::Puzzle& puzzle, const Options& options);

// The leading column of a sum can prove a digit by itself, such as M = 1 in SEND + MORE = MONEY.
std::vector<Given> givens_from_leading_column(const model::Puzzle& puzzle);

}  // namespace sendmore::comparing
