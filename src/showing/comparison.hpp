#pragma once

#include "showing/write.hpp"
#include "solving/comparing/comparison.hpp"

// The reports of `compare`.
namespace sendmore::showing {

// The table, its footnotes and any traces.
std::string comparison_text(const model::Puzzle& puzzle, const comparing::Comparison& comparison,
                            Style style);
std::string comparison_csv(const comparing::Comparison& comparison);
std::string comparison_json(const model::Puzzle& puzzle, const comparing::Comparison& comparison);
// Bars for states and for time, on logarithmic scales.
std::string comparison_svg(const model::Puzzle& puzzle, const comparing::Comparison& comparison);

// What the forms share.

// "try S = 9", "strike 9 from E (taken)"
std::string describe_event(const model::Puzzle& puzzle, const textbook::Event& event);
// "to the first solution, mean of 5 runs"
std::string describe_runs(const comparing::Comparison& comparison);
// "1,814,400", or "2.1e+19" from 10^15 on.
std::string describe_states(double states);
// "38 ms". `like` picks the unit, so that a deviation can have its mean's.
std::string describe_seconds(double seconds, double like, bool with_unit = true);

}  // namespace sendmore::showing
