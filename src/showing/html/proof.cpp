#include <fmt/format.h>
#include <fmt/ranges.h>

#include "showing/html/escaped.hpp"
#include "showing/html/html.hpp"
#include "showing/html/schoolbook.hpp"

namespace sendmore::showing {
namespace {

// Each case is an element that starts with its supposition. The numbers run on through them.
std::string steps_html(const std::vector<proof::Step>& steps) {
  std::string html;
  int open_cases = 0;
  const auto close_down_to = [&](int depth) {
    for (; open_cases > depth; --open_cases) html += "</div>\n";
  };
  int number = 0;
  for (const proof::Step& step : steps) {
    close_down_to(step.rule == proof::Rule::suppose ? step.depth - 1 : step.depth);
    for (; open_cases < step.depth; ++open_cases) html += "<div class='case'>\n";
    html += fmt::format("<p class='step'><b>{}.</b> <span>{}</span></p>\n", ++number,
                        prose_html(step.text));
  }
  close_down_to(0);
  return html;
}

}  // namespace

std::string proof_html(const Explained& explained) {
  const deduce::Explanation& explanation = explained.explanation;
  std::string html =
      "<div class='proof'>\n" + puzzle_html(explanation.puzzle, {}, {.named_blanks = true});
  if (const auto names = describe_names(explanation); !names.empty())
    html += "<p>" + escaped(fmt::format("{}", fmt::join(names, " "))) + "</p>\n";
  html += steps_html(explanation.proof.steps);
  html += "<p class='conclusion'>" + formula_html(describe_conclusion(explained)) + "</p>\n";
  for (const std::string& line : solution_lines(explained))
    html += "<p>" + formula_html(line) + "</p>\n";
  if (!explanation.timed_out)
    html += "<p class='difficulty'>" + describe_difficulty(explanation.proof) + "</p>\n";
  for (const std::string& line : closing_lines(explained))
    html += "<p class='conclusion'>" + formula_html(line) + "</p>\n";
  return html + "</div>\n";
}

}  // namespace sendmore::showing
