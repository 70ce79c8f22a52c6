// The sentences around a proof's steps, which all its forms share.

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "core/model/spelling.hpp"
#include "core/text/unicode.hpp"
#include "explaining/setup/names.hpp"
#include "showing/answers.hpp"
#include "showing/explanation.hpp"
#include "showing/phrases.hpp"
#include "showing/picture.hpp"

namespace sendmore::showing {
namespace {

using proof::Verdict;

Domains digits_after(const model::Puzzle& puzzle, const proof::Step& step) {
  Domains digits;
  for (int symbol = 0; symbol < size_of(puzzle.symbols); ++symbol)
    digits.push_back(step.candidates[symbol].digits());
  return digits;
}

// "F = 1 and O = 4". Blanks have long names, so the puzzle is written out with their digits.
std::string digits_found(const explaining::Explanation& explanation) {
  const model::Puzzle& puzzle = explanation.puzzle;
  if (explanation.proof.steps.empty()) return {};
  Domains digits = digits_after(puzzle, explanation.proof.steps.back());
  for (const proof::Step& step : explanation.proof.steps) {
    if (step.role == proof::Step::Role::symmetry)
      digits[step.swapped[0]] = digits[step.swapped[1]] = {};
  }
  std::vector<std::string> found;
  for (int symbol = 0; symbol < size_of(digits); ++symbol) {
    if (!digits[symbol].single()) continue;
    if (puzzle.symbols[symbol].blank)
      return "the form " + spell_briefly(with_digits_shown(puzzle, digits));
    found.push_back(fmt::format("{} = {}", puzzle.symbols[symbol].name, digits[symbol].lowest()));
  }
  return explaining::listed(found);
}

}  // namespace

std::vector<std::string> table_lines(const proof::Table& table) {
  std::vector<std::vector<std::string>> rows = table.rows;
  if (rows.empty()) return {};
  // The long name of a blank takes two lines.
  std::vector<std::string> owners;
  std::vector<std::string> names = table.head;
  for (std::string& name : names) {
    const std::size_t end = name.find("'s ");
    owners.push_back(end == std::string::npos ? "" : name.substr(0, end + 2));
    if (end != std::string::npos) name.erase(0, end + 3);
  }
  rows.insert(rows.begin(), names);
  if (names != table.head) rows.insert(rows.begin(), owners);
  std::vector<std::string> lines(rows.size());
  for (std::size_t column = 0; column + 1 < table.head.size(); ++column) {
    int width = 0;
    for (const auto& row : rows) width = std::max(width, text::display_width(row[column]));
    for (std::size_t i = 0; i < rows.size(); ++i)
      lines[i].append(width - text::display_width(rows[i][column]), ' ') += rows[i][column] + " | ";
  }
  for (std::size_t i = 0; i < rows.size(); ++i) lines[i] = trimmed(lines[i] + rows[i].back());
  return lines;
}

std::string step_text(const proof::Step& step) {
  if (step.table.rows.empty()) return step.text;
  return fmt::format("{}\n{}\n{}", step.text, fmt::join(table_lines(step.table), "\n"),
                     step.after_table);
}

// A picture is worth its room once another third of the digits is known, or before a table.
std::map<int, model::Puzzle> milestones(const explaining::Explanation& explanation) {
  constexpr int least_steps_between = 3;
  constexpr std::size_t most_pictures = 3;
  const model::Puzzle& puzzle = explanation.puzzle;
  const std::vector<proof::Step>& steps = explanation.proof.steps;
  std::map<int, model::Puzzle> pictures;
  int last = -1;
  std::ptrdiff_t shown = std::ranges::count_if(puzzle.domains, &DigitSet::single);
  for (int index = 0; index + 1 < size_of(steps) && pictures.size() < most_pictures; ++index) {
    if (steps[index].depth > 0 || index - last < least_steps_between) continue;
    const Domains digits = digits_after(puzzle, steps[index]);
    const std::ptrdiff_t known = std::ranges::count_if(digits, &DigitSet::single);
    const bool before_cases = steps[index + 1].depth > 0 || !steps[index + 1].table.rows.empty();
    const bool has_news =
        before_cases ? known > shown
                     : 3 * (known - shown) >= size_of(digits) && index + 2 < size_of(steps);
    if (!has_news || !draw(puzzle)) continue;
    pictures.emplace(index, with_digits_shown(puzzle, digits));
    last = index;
    shown = known;
  }
  return pictures;
}

std::string describe_conclusion(const Explained& explained) {
  const model::Puzzle& puzzle = explained.explanation.puzzle;
  const Verdict verdict = explained.explanation.proof.verdict;
  if (verdict == Verdict::impossible) return "So there is no solution.";
  const std::string found = digits_found(explained.explanation);
  const bool is_equation =
      !puzzle.relations.empty() && puzzle.relations[0].test == model::Test::equal;
  if (verdict == Verdict::unique && !is_equation && !found.empty())
    return "Every digit was forced, so the only solution has " + found + ".";
  if (verdict == Verdict::unique)
    return "Every digit was forced, so the only solution is " +
           spell_briefly(with_digits_shown(puzzle, explained.solutions[0])) + ".";
  if (verdict == Verdict::answered) return "That is all that the question needs.";
  const std::string count = describe_count(explained.count, explained.counted) +
                            (explained.solutions.empty() ? "." : ":");
  if (verdict == Verdict::several) {
    const std::string& remainder = explained.explanation.remainder;
    return (found.empty() ? "No digit is forced. " : "So every solution has " + found + ". ") +
           (remainder.empty() ? "" : remainder + " ") + "There are " + count;
  }
  return std::string(explained.explanation.timed_out
                         ? "Time ran out before a proof was found."
                         : "No proof was found that is short enough for a person to follow.") +
         (found.empty() ? "" : " The steps show only that a solution has " + found + ".") +
         " A computer search gives " + count;
}

std::string describe_difficulty(explaining::Difficulty difficulty) {
  return fmt::format("Difficulty {} of 5 (score {}).", difficulty.level, difficulty.score);
}

std::vector<std::string> solution_lines(const Explained& explained) {
  const Verdict verdict = explained.explanation.proof.verdict;
  std::vector<std::string> lines;
  if (verdict == Verdict::unique || verdict == Verdict::answered) return lines;
  for (const Assignment& digits : explained.solutions)
    lines.push_back(spell_briefly(with_digits_shown(explained.explanation.puzzle, digits)));
  if (!lines.empty() && explained.count != lines.size()) lines.emplace_back("…");
  return lines;
}

std::vector<std::string> closing_lines(const Explained& explained) {
  constexpr std::size_t most_values = 100;
  const model::Puzzle& puzzle = explained.explanation.puzzle;
  std::vector<std::string> lines =
      answer_lines(puzzle, explained.answers, explained.count != 0, most_values);
  const std::string_view order = key_order_of(puzzle);
  if (!order.empty() && explained.counted && explained.count == 1 && !explained.solutions.empty())
    lines.insert(lines.begin(), describe_key(puzzle, explained.solutions[0], order));
  return lines;
}

std::string describe_standing(const marking::Hint& hint) {
  if (hint.judgement.outcome != marking::Outcome::unfinished) return hint.judgement.reason;
  if (!hint.explanation.proof.steps.empty()) return {};

  return "No short way to another digit was found.";
}

}  // namespace sendmore::showing
