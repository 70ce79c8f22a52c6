#include "showing/comparison.hpp"

#include <fmt/format.h>

#include <cmath>

#include "showing/phrases.hpp"

namespace sendmore::showing {
namespace {

std::string describe_states(double states) {
  // Far past this, a double no longer holds every digit.
  constexpr double most_in_full = 1e15;
  return states < most_in_full ? with_commas(static_cast<std::uint64_t>(std::llround(states)))
                               : fmt::format("{:.1e}", states);
}

// `like` picks the unit, so that a deviation can have that of its mean.
std::string describe_seconds(double seconds, double like, bool with_unit = true) {
  const auto [scale, unit] =
      like >= 1 ? std::pair(1.0, " s")
                : std::pair(like >= 1e-3 ? 1e3 : 1e6, like >= 1e-3 ? " ms" : " µs");
  return fmt::format("{:.{}f}{}", seconds * scale, like * scale < 100 ? 1 : 0,
                     with_unit ? unit : "");
}

}  // namespace

std::string describe_runs(const comparing::Comparison& comparison) {
  const comparing::Options& options = comparison.options;
  return std::string(options.find_all ? "to find all solutions" : "to the first solution") +
         (options.runs == 1 ? ", one run"
                            : fmt::format(", mean ± standard deviation of {} runs", options.runs));
}

Figures figures_of(const model::Puzzle& puzzle, const comparing::Row& row, double tick) {
  constexpr std::size_t most_letters = 16;
  Figures figures;
  figures.order = row.order + (row.heuristic ? "*" : "");
  for (const int symbol : row.letters)
    figures.letters += row.letters.size() <= most_letters ? puzzle.symbols[symbol].name : "";
  const std::string at_least = row.stopped && row.runs == 0 ? "> " : "";
  figures.states = at_least + describe_states(row.states.mean);
  figures.worst_case = describe_states(row.worst_case);
  const double seconds = row.seconds.mean;
  figures.time = seconds < tick ? fmt::format("< {:g} ms", 1000 * tick)
                                : at_least + describe_seconds(seconds, seconds);
  if (row.runs > 1) {
    figures.states_spread = "± " + describe_states(row.states.deviation);
    figures.time_spread = "± " + describe_seconds(row.seconds.deviation, seconds, false);
  }
  if (row.stopped)
    figures.stopped =
        fmt::format("stopped after {} whole run{}", row.runs, row.runs == 1 ? "" : "s");
  return figures;
}

}  // namespace sendmore::showing
