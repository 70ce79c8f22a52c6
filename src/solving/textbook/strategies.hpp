#pragma once

#include <array>
#include <string_view>

#include "solving/textbook/run.hpp"

// Courses on search teach these ways to solve a cryptarithm. Each has a file, written to be read.
namespace sendmore::textbook {

void brute_force(const Task& task, Run& run);
void permutations(const Task& task, Run& run);
void column_by_column(const Task& task, Run& run);
void forward_checking(const Task& task, Run& run);
void arc_consistency(const Task& task, Run& run);

// A space is the assignments that a strategy might test, if nothing were ever cut off.
enum class Space : std::uint8_t { all_complete, distinct_complete, distinct_partial };

struct Strategy {
  std::string_view name;
  void (*search)(const Task&, Run&);
  Space space;
  std::uint64_t states_a_second;  // This rough rate sizes the search for a best or worst order.
};

inline constexpr auto strategies = std::to_array<Strategy>({
    {"brute-force", brute_force, Space::all_complete, 300'000'000},
    {"permutations", permutations, Space::distinct_complete, 50'000'000},
    {"columns", column_by_column, Space::distinct_partial, 20'000'000},
    {"forward-checking", forward_checking, Space::distinct_partial, 8'000'000},
    {"arc-consistency", arc_consistency, Space::distinct_partial, 20'000},
});

// The text says why the strategy cannot take the problem, and is empty if it can.
std::string refusal(const Strategy& strategy, const lower::Problem& problem);

double worst_case(Space space, const lower::Problem& problem);

}  // namespace sendmore::textbook
