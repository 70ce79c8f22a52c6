#include <fmt/format.h>
#include <fmt/ranges.h>

#include "showing/html/escaped.hpp"
#include "showing/html/html.hpp"
#include "showing/html/schoolbook.hpp"

namespace sendmore::showing {
namespace {

std::string table_html(const proof::Table& table) {
  std::string html = "<table class='cases'><tr>";
  for (const std::string& name : table.head)
    html += name.empty() ? "<td></td>" : "<th>" + escaped(name) + "</th>";
  for (const std::vector<std::string>& row : table.rows) {
    html += row.back() == proof::Table::fits ? "</tr>\n<tr class='fits'>" : "</tr>\n<tr>";
    for (const std::string& cell : row) html += "<td>" + prose_html(cell) + "</td>";
  }
  return html + "</tr></table>\n";
}

// Each case is an element that starts with its supposition. The numbers run on through them.
std::string steps_html(const explaining::Explanation& explanation) {
  const std::map<int, model::Puzzle> pictures = milestones(explanation);
  std::string html;
  int open_cases = 0;
  const auto close_down_to = [&](int depth) {
    for (; open_cases > depth; --open_cases) html += "</div>\n";
  };
  int number = 0;
  for (const proof::Step& step : explanation.proof.steps) {
    close_down_to(step.role == proof::Step::Role::suppose ? step.depth - 1 : step.depth);
    for (; open_cases < step.depth; ++open_cases) html += "<div class='case'>\n";
    html += fmt::format("<p class='step'><b>{}.</b> <span>{}</span></p>\n", ++number,
                        prose_html(step.text));
    if (!step.table.rows.empty())
      html += table_html(step.table) + "<p class='step'><b></b> <span>" +
              prose_html(step.after_table) + "</span></p>\n";
    if (pictures.contains(number - 1)) html += puzzle_html(pictures.at(number - 1));
  }
  close_down_to(0);
  return html;
}

}  // namespace

std::string proof_html(const Explained& explained) {
  const explaining::Explanation& explanation = explained.explanation;
  std::string html = "<div class='proof'>\n" + puzzle_html(explanation.puzzle);
  if (!explanation.introduction.empty())
    html += "<p>" + escaped(fmt::format("{}", fmt::join(explanation.introduction, " "))) + "</p>\n";
  html += steps_html(explanation);
  html += "<p class='conclusion'>" + formula_html(describe_conclusion(explained)) + "</p>\n";
  for (const std::string& line : solution_lines(explained))
    html += "<p>" + formula_html(line) + "</p>\n";
  if (!explanation.timed_out)
    html += "<p class='difficulty'>" + describe_difficulty(explanation.difficulty) + "</p>\n";
  for (const std::string& line : closing_lines(explained))
    html += "<p class='conclusion'>" + formula_html(line) + "</p>\n";
  return html + "</div>\n";
}

}  // namespace sendmore::showing
