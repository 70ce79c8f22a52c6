#pragma once

#include "showing/write.hpp"
#include "solving/comparing/comparison.hpp"

namespace sendmore::showing {

std::string comparison_text(const model::Puzzle& puzzle, const comparing::Comparison& comparison,
                            const Style& style);
std::string comparison_csv(const comparing::Comparison& comparison);

// The bars for states and for time have logarithmic scales.
std::string comparison_svg(const model::Puzzle& puzzle, const comparing::Comparison& comparison,
                           double tick = 0);

// "try S = 9", "strike 9 from E (taken)"
std::string describe_event(const model::Puzzle& puzzle, const textbook::Event& event);
// "to the first solution, mean of 5 runs"
std::string describe_runs(const comparing::Comparison& comparison);

struct Figures {
  std::string order;
  std::string letters;
  std::string states;         // "1,814,400", or "> 2.1e+19" if no run was finished
  std::string states_spread;  // "± 12"
  std::string worst_case;
  std::string time;
  std::string time_spread;
  std::string stopped;  // "stopped after 3 whole runs"
};

// `tick` is the shortest time that the clock can measure.
Figures figures_of(const model::Puzzle& puzzle, const comparing::Row& row, double tick = 0);

}  // namespace sendmore::showing
