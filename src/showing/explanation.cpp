// The sentences around a proof's steps, which all its forms share.

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <map>

#include "core/model/own_parts.hpp"
#include "core/model/spelling.hpp"
#include "showing/answers.hpp"
#include "showing/explanation.hpp"
#include "showing/phrases.hpp"

namespace sendmore::showing {
namespace {

using proof::Verdict;

// "c1, c2 can be 0 or 1; c3 can be 0 to 2", for the carries that the steps speak of.
std::string carry_ranges(const deduce::Explanation& explanation) {
  std::vector<bool> used(explanation.proof.variables.size());
  for (const proof::Step& step : explanation.proof.steps) {
    for (const proof::Values& values : step.premises) used[values.variable] = true;
  }
  std::map<std::pair<int, int>, std::vector<std::string>> by_range;
  for (std::size_t i = explanation.puzzle.symbols.size(); i < used.size(); ++i) {
    const proof::Variable& carry = explanation.proof.variables[i];
    if (used[i]) by_range[{carry.low, carry.low + carry.start.highest()}].push_back(carry.name);
  }
  std::vector<std::string> parts;
  for (const auto& [range, names] : by_range) {
    const std::string values = fmt::format(
        "{} {} {}", range.first, range.second == range.first + 1 ? "or" : "to", range.second);
    parts.push_back(by_range.size() == 1
                        ? "each is " + values
                        : fmt::format("{} can be {}", fmt::join(names, ", "), values));
  }
  return fmt::format("{}", fmt::join(parts, "; "));
}

}  // namespace

std::vector<std::string> describe_names(const deduce::Explanation& explanation) {
  std::vector<std::string> sentences;
  if (explanation.proof.steps.empty()) return sentences;
  if (explanation.puzzle.has_blanks()) sentences.emplace_back("Each blank has been given a name.");
  if (const std::string ranges = carry_ranges(explanation); !ranges.empty()) {
    sentences.push_back(std::string("Columns are counted from the right. ") +
                        (explanation.proof.chains.size() == 1
                             ? "c1 is the carry out of column 1, and so on; "
                             : "c1, c2 and so on are carries; ") +
                        ranges + ".");
    if (std::ranges::count(own_nodes(explanation.puzzle), model::Op::subtract, &model::Node::op) >
        0) {
      sentences.emplace_back("A subtraction is worked as the addition that checks it.");
    }
  }
  if (explanation.puzzle.letter_count() > 1 && !explanation.puzzle.rules.repeat_digits) {
    sentences.emplace_back("Once a letter is found, its digit is ruled out for the others.");
  }
  if (explanation.puzzle.rules.base != 10)
    sentences.emplace_back(
        "Single digits and columns are worked in decimal, whole words in the base.");
  return sentences;
}

std::string describe_conclusion(const Explained& explained) {
  const model::Puzzle& puzzle = explained.explanation.puzzle;
  const proof::Proof& proof = explained.explanation.proof;
  if (proof.verdict == Verdict::impossible) return "So there is no solution.";
  if (proof.verdict == Verdict::unique)
    return "Every digit was forced, so the only solution is " +
           spell_briefly(puzzle, explained.solutions[0]) + ".";
  std::vector<std::string> forced;
  for (int symbol = 0; symbol < size_of(puzzle.symbols) && !proof.steps.empty(); ++symbol) {
    const DigitSet digits = proof.steps.back().candidates[symbol];
    if (digits.single())
      forced.push_back(fmt::format("{} = {}", puzzle.symbols[symbol].name, digits.lowest()));
  }
  const std::string count = describe_count(explained.count, explained.counted) +
                            (explained.solutions.empty() ? "." : ":");
  if (proof.verdict == Verdict::several) {
    return (forced.empty() ? "No digit is forced"
                           : fmt::format("So every solution has {}, and no other digit is forced",
                                         fmt::join(forced, ", "))) +
           ". There are " + count;
  }
  return std::string(explained.explanation.timed_out
                         ? "Time ran out before a proof was found."
                         : "No proof was found that is short enough for a person to follow.") +
         (forced.empty() ? ""
                         : fmt::format(" The steps show only that {}.", fmt::join(forced, ", "))) +
         " A computer search gives " + count;
}

std::string describe_difficulty(const proof::Proof& proof) {
  const deduce::Difficulty difficulty = deduce::difficulty_of(proof);
  return fmt::format("Difficulty {} of 5 (score {}).", difficulty.level, difficulty.score);
}

std::vector<std::string> solution_lines(const Explained& explained) {
  std::vector<std::string> lines;
  if (explained.explanation.proof.verdict == Verdict::unique) return lines;
  for (const Assignment& digits : explained.solutions)
    lines.push_back(spell_briefly(explained.explanation.puzzle, digits));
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
  if (hint.explanation.proof.verdict == Verdict::several)
    return "No further digit is forced: there are several ways to finish.";
  return "No short way to another digit was found.";
}

}  // namespace sendmore::showing
