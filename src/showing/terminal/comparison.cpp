#include <fmt/format.h>
#include <fmt/ranges.h>

#include <cmath>

#include "core/model/spelling.hpp"
#include "core/text/csv.hpp"
#include "core/text/unicode.hpp"
#include "showing/comparison.hpp"
#include "showing/phrases.hpp"

namespace sendmore::showing {
namespace {

using comparing::Row;
using Cells = std::vector<std::string>;

bool was_run(const Row& row) { return row.refusal.empty(); }

Cells cells_of(const model::Puzzle& puzzle, const Row& row) {
  const Figures figures = figures_of(puzzle, row);
  return {row.strategy,   figures.order,         figures.letters,
          figures.states, figures.states_spread, figures.worst_case,
          figures.time,   figures.time_spread,   figures.stopped};
}

// The first cell of a line that has only one runs across the table.
std::string table(const std::vector<Cells>& lines, const Style& style) {
  constexpr std::string_view alignment = "lllrlrrll";
  std::vector<int> widths(alignment.size());
  for (const Cells& cells : lines) {
    for (std::size_t i = 0; i < cells.size() && cells.size() > 1; ++i)
      widths[i] = std::max(widths[i], text::display_width(cells[i]));
  }
  std::string out;
  for (const Cells& cells : lines) {
    std::string line;
    for (std::size_t i = 0; i < cells.size(); ++i) {
      const std::string padding(std::max(0, widths[i] - text::display_width(cells[i])), ' ');
      const bool deviation = i > 0 && alignment[i - 1] == 'r' && alignment[i] == 'l';
      if (i > 0) line += deviation ? " " : "  ";
      line += alignment[i] == 'l' ? cells[i] + padding : padding + cells[i];
    }
    out += (&cells == lines.data() ? style.bold(trimmed(line)) : trimmed(line)) + "\n";
  }
  return out;
}

std::string section(const model::Puzzle& puzzle, std::span<const Row> rows, const Style& style) {
  std::vector<Cells> lines;
  if (std::ranges::any_of(rows, was_run))
    lines.push_back({"Strategy", "Order", "Letters", "States", "", "Worst case", "Time"});
  const Row* above = nullptr;
  for (const Row& row : rows) {
    const bool repeated = above != nullptr && above->strategy == row.strategy;
    above = &row;
    if (!was_run(row)) {
      if (!repeated)
        lines.push_back({row.strategy + " cannot take this puzzle: " + row.refusal + "."});
      continue;
    }
    lines.push_back(cells_of(puzzle, row));
    if (repeated) lines.back()[0].clear();
  }
  return table(lines, style);
}

std::string describe_pruning(const textbook::Event& event, const std::string& names) {
  return fmt::format(
      "strike {} from {} ({})", fmt::join(event.values, " "), names,
      event.column == model::none ? "taken" : fmt::format("column {}", event.column + 1));
}

bool strikes_taken_digit(const textbook::Event& event) {
  return event.kind == textbook::Event::Kind::pruning && event.column == model::none;
}

// A digit that is taken is struck from all the other letters in one line.
std::string trace_lines(const model::Puzzle& puzzle, std::span<const textbook::Event> events) {
  std::string out;
  for (auto next = events.begin(); next != events.end();) {
    const textbook::Event& event = *next;
    std::vector<std::string> letters;
    for (; next != events.end() && strikes_taken_digit(*next) && next->values == event.values;
         ++next)
      letters.push_back(puzzle.symbols[next->symbol].name);
    out.append(2 + (2 * event.depth), ' ');
    out += letters.empty() ? describe_event(puzzle, *next++)
                           : describe_pruning(event, fmt::format("{}", fmt::join(letters, ", ")));
    out += "\n";
  }
  return out;
}

bool is_trace_cut(const Row& row, const comparing::Options& options) {
  return size_of(row.trace) == options.trace &&
         (options.find_all || row.trace.back().kind != textbook::Event::Kind::solution);
}

std::string traces(const model::Puzzle& puzzle, const comparing::Comparison& comparison,
                   const Style& style) {
  std::string out;
  for (const Row& row : comparison.rows) {
    if (row.trace.empty()) continue;
    out += "\n" +
           style.bold(fmt::format("Trace of {}, {}{}", row.strategy, row.order,
                                  row.given.empty() ? "" : ", given " + row.given)) +
           "\n" + trace_lines(puzzle, row.trace);
    // It may end half way through a line of letters, which would pass for the whole.
    if (is_trace_cut(row, comparison.options))
      out += "  … (cut here; a greater " + style.option("trace") + " shows more)\n";
  }
  return out;
}

std::string footnotes(const comparing::Comparison& comparison, const Style& style) {
  const std::span<const Row> rows = comparison.rows;
  if (std::ranges::none_of(rows, was_run)) return {};
  std::string out =
      "\nA state is one assignment, partial or complete, that is tested against the puzzle.\n";
  if (std::ranges::any_of(rows,
                          [](const Row& row) { return was_run(row) && row.strategy == "columns"; }))
    out += "The strategy columns starts at the units, so its order applies within each column.\n";
  if (std::ranges::any_of(rows, &Row::heuristic))
    out +=
        "* A heuristic: the most extreme order that a search found, not proved to be the best or "
        "worst.\n";
  if (std::ranges::any_of(rows, &Row::stopped))
    out += fmt::format("A row stops after {} s; {} changes that.\n", comparison.options.row_seconds,
                       style.option("timeout"));
  if (std::ranges::count(rows, "random", &Row::order) > 0)
    out += fmt::format("Random orders come from {} {}.\n", style.option("seed"),
                       comparison.options.seed);
  return out;
}

}  // namespace

std::string describe_event(const model::Puzzle& puzzle, const textbook::Event& event) {
  using Kind = textbook::Event::Kind;
  const std::string name = event.symbol == model::none
                               ? fmt::format("the carry into column {}", event.carry + 1)
                               : puzzle.symbols[event.symbol].name;
  const Assignment digits(event.values.begin(), event.values.end());
  switch (event.kind) {
    case Kind::candidate: return "try " + spell_briefly(puzzle, digits);
    case Kind::assignment: return fmt::format("try {} = {}", name, event.values[0]);
    case Kind::pruning: return describe_pruning(event, name);
    case Kind::failure:
      return event.column != model::none
                 ? fmt::format("column {} does not add up", event.column + 1)
                 : "nothing is left for " + name;
    case Kind::backtrack: return "back up: no more digits to try for " + name;
    case Kind::solution: return "solution: " + spell_briefly(puzzle, digits);
  }
  return {};
}

std::string comparison_text(const model::Puzzle& puzzle, const comparing::Comparison& comparison,
                            const Style& style) {
  const std::span<const Row> rows = comparison.rows;
  std::string out = style.bold(spell_briefly(puzzle)) + "\n";
  for (const model::Note& note : puzzle.notes) out += note.message.text(style.wording) + "\n";
  out +=
      style.dim(describe_rules(puzzle)) + "\nStates and time " + describe_runs(comparison) + ".\n";
  const auto without = std::ranges::find(rows, "", &Row::given);
  const std::span<const Row> with_givens(rows.begin(), without);
  if (without != rows.end())
    out += (with_givens.empty() ? "\n" : "\nNothing given:\n") +
           section(puzzle, {without, rows.end()}, style);
  if (!with_givens.empty())
    out += "\nGiven " + rows[0].given + ":\n" + section(puzzle, with_givens, style);

  return out + footnotes(comparison, style) + traces(puzzle, comparison, style);
}

std::string comparison_csv(const comparing::Comparison& comparison) {
  std::string out =
      "strategy,order,given,states_mean,states_stdev,seconds_mean,seconds_stdev,worst_case,runs,"
      "solutions,stopped,heuristic,refused\n";
  for (const Row& row : comparison.rows) {
    const std::string figures =
        was_run(row) ? fmt::format("{},{},{},{}", row.states.mean, row.states.deviation,
                                   row.seconds.mean, row.seconds.deviation)
                     : ",,,";
    out += fmt::format("{},{},{},{},{},{},{},{},{},{}\n", row.strategy, row.order,
                       text::written_cell(row.given, ','), figures, row.worst_case, row.runs,
                       row.solutions, row.stopped, row.heuristic,
                       text::written_cell(row.refusal, ','));
  }
  return out;
}

}  // namespace sendmore::showing
