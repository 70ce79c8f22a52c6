#include <fmt/format.h>

#include <cmath>

#include "core/model/spelling.hpp"
#include "core/text/unicode.hpp"
#include "showing/comparison.hpp"
#include "showing/html/escaped.hpp"

namespace sendmore::showing {
namespace {

using comparing::Row;

// All sizes and positions in this file are in pixels.
constexpr int chart_width = 1000;
constexpr int top = 96;
constexpr int row_height = 19;
constexpr int group_gap = 11;

std::string label(double x, double y, std::string_view text, std::string_view attributes = "") {
  return fmt::format("<text x='{:.1f}' y='{:.1f}' {}>{}</text>\n", x, y, attributes, escaped(text));
}

std::string line(double x1, double y1, double x2, double y2, std::string_view colour,
                 double width = 1) {
  return fmt::format(
      "<line x1='{:.1f}' y1='{:.1f}' x2='{:.1f}' y2='{:.1f}' stroke='{}' stroke-width='{}'/>\n", x1,
      y1, x2, y2, colour, width);
}

// The axis is logarithmic, and runs from 10^low to 10^high.
struct Axis {
  double left;
  double width;
  int low;
  int high;

  [[nodiscard]] double x(double value) const {
    return left + (width *
                   std::clamp((std::log10(std::max(value, 1e-12)) - low) / (high - low), 0.0, 1.0));
  }

  [[nodiscard]] std::string draw(std::string_view title, int bottom, double least_gap,
                                 std::string (*name)(int)) const {
    const int step = static_cast<int>(std::ceil(least_gap * (high - low) / width));
    std::string svg = label(left, top - 14, title, "font-weight='bold'");
    for (int power = low; power <= high; power += step) {
      const double at = x(std::pow(10.0, power));
      svg += line(at, top - 6, at, bottom, "#dde1e6") +
             label(at, bottom + 15, name(power), "text-anchor='middle' fill='#555' font-size='11'");
    }
    return svg;
  }

  [[nodiscard]] std::string bar(int y, comparing::Spread value, std::string_view colour,
                                const std::string& text) const {
    std::string svg = fmt::format("<rect x='{}' y='{}' width='{:.1f}' height='13' fill='{}'/>\n",
                                  left, y + 3, std::max(1.0, x(value.mean) - left), colour);
    const double end = x(value.mean + value.deviation);
    if (end - x(value.mean) > 1)
      svg += line(x(value.mean - value.deviation), y + 9.5, end, y + 9.5, "#222");
    return svg + label(left + width + 84, y + 14, text, "text-anchor='end' font-size='11'");
  }
};

std::string power_name(int power) {
  constexpr std::array<std::string_view, 10> raised{"⁰", "¹", "²", "³", "⁴",
                                                    "⁵", "⁶", "⁷", "⁸", "⁹"};
  if (power < 2) return power == 0 ? "1" : "10";
  std::string name = "10";
  for (const char digit : std::to_string(power)) name += raised[digit - '0'];
  return name;
}

std::string time_name(int power) {
  // The unit is a power of 1,000 seconds, from -2 for µs to 0 for s.
  const int thousands = std::clamp(static_cast<int>(floor_div(power, 3)), -2, 0);
  return fmt::format("{:g} {}", std::pow(10.0, power - (3 * thousands)),
                     std::array{"µs", "ms", "s"}[thousands + 2]);
}

int power_above(double value) { return static_cast<int>(std::ceil(std::log10(value))); }

std::string row_of_bars(const Row& row, const Figures& figures, int y, const Axis& states,
                        const Axis& seconds, std::string_view colour) {
  if (!row.refusal.empty())
    return label(states.left + 6, y + 14, "not run: " + row.refusal, "fill='#555'");
  const std::string partial = row.stopped && row.runs > 0 ? "† " : "";
  return label(states.left - 8, y + 14, figures.order, "text-anchor='end'") +
         states.bar(y, row.states, colour, partial + figures.states) +
         line(states.x(row.worst_case), y + 1, states.x(row.worst_case), y + row_height - 1, "#222",
              2) +
         seconds.bar(y, row.seconds, colour, partial + figures.time);
}

}  // namespace

std::string comparison_svg(const model::Puzzle& puzzle, const comparing::Comparison& comparison,
                           double tick) {
  // Okabe and Ito's colours stay apart for colour-blind readers.
  constexpr std::array<std::string_view, 6> colours{"#d55e00", "#e69f00", "#009e73",
                                                    "#56b4e9", "#0072b2", "#cc79a7"};
  double most_states = 10;
  double most_seconds = 1e-3;
  std::vector<std::string> strategies;
  for (const Row& row : comparison.rows) {
    if (!row.refusal.empty()) continue;
    most_states = std::max({most_states, row.worst_case, row.states.mean});
    most_seconds = std::max(most_seconds, row.seconds.mean + row.seconds.deviation);
  }
  const Axis states{250, 340, 0, power_above(most_states)};
  const Axis seconds{700, 200, -6, power_above(most_seconds)};

  std::string bars;
  int y = top - group_gap;
  const Row* above = nullptr;
  for (const Row& row : comparison.rows) {
    const bool new_group =
        above == nullptr || above->strategy != row.strategy || above->given != row.given;
    if (!new_group && !row.refusal.empty()) continue;
    if (new_group) y += group_gap;
    if (!comparison.options.givens.empty() && (above == nullptr || above->given != row.given)) {
      bars += label(20, y + 14, row.given.empty() ? "Nothing given" : "Given " + row.given,
                    "font-style='italic'");
      y += row_height;
    }
    above = &row;
    if (new_group) bars += label(20, y + 14, row.strategy, "font-weight='bold'");
    if (std::ranges::count(strategies, row.strategy) == 0) strategies.push_back(row.strategy);
    const std::string_view colour =
        colours[(std::ranges::find(strategies, row.strategy) - strategies.begin()) %
                colours.size()];
    bars += row_of_bars(row, figures_of(puzzle, row, tick), y, states, seconds, colour);
    y += row_height;
  }

  constexpr int longest_title = 80;
  const std::string whole_title = spell_briefly(puzzle);
  const std::string title =
      text::display_width(whole_title) <= longest_title ? whole_title : "Search strategies";
  const int height = y + 62;
  return fmt::format(
             "<svg xmlns='http://www.w3.org/2000/svg' width='{0}' height='{1}' viewBox='0 0 {0} "
             "{1}' role='img' "
             "font-family='Helvetica, Arial, sans-serif' font-size='12' "
             "fill='#222'>\n<title>{2}</title>\n"
             "<rect width='{0}' height='{1}' fill='white'/>\n",
             chart_width, height, escaped(title)) +
         label(20, 32, title, "font-size='18' font-weight='bold'") +
         label(20, 52,
               "States and time " + describe_runs(comparison) + ". Both scales are logarithmic.",
               "fill='#555'") +
         states.draw("States tested", y + 4, 32, power_name) +
         seconds.draw("Time", y + 4, 48, time_name) + bars +
         label(20, y + 46,
               "The upright mark is the worst case, and a thin line spans one standard deviation "
               "each way. "
               "* An order found by a heuristic.  > Stopped.  † Stopped after some runs.",
               "fill='#555' font-size='11'") +
         "</svg>\n";
}

}  // namespace sendmore::showing
