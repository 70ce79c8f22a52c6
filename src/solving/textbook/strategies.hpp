#pragma once

#include <array>
#include <string_view>

#include "solving/textbook/run.hpp"

// The ways to solve a cryptarithm that courses on search teach, one to a file, written to be read.
namespace sendmore::textbook {

void brute_force(const Task& task, Run& run);
void permutations(const Task& task, Run& run);
void column_by_column(const Task& task, Run& run);
void forward_checking(const Task& task, Run& run);
void arc_consistency(const Task& task, Run& run);

// Which assignments a strategy might test, if nothing were ever cut off.
enum class Space : std::uint8_t { all_complete, distinct_complete, distinct_partial };

struct Strategy {
  std::string_view name;
  void (*search)(const Task&, Run&);
  Space space;
  std::uint64_t states_a_second;  // Roughly; it sizes the search for a best or worst order.
};

inline constexpr auto strategies = std::to_array<Strategy>({
    {"brute-force", brute_force, Space::all_complete, 300'000'000},
    {"permutations", permutations, Space::distinct_complete, 50'000'000},
    {"columns", column_by_column, Space::distinct_partial, 20'000'000},
    {"forward-checking", forward_checking, Space::distinct_partial, 8'000'000},
    {"arc-consistency", arc_consistency, Space::distinct_partial, 20'000},
});

// Why the strategy cannot take the problem, or nothing.
std::string refusal(const Strategy& strategy, const lower::Problem& problem);

// The number of states in the space.
double worst_case(Space space, const lower::Problem& problem);

}  // namespace sendmore::textbook
