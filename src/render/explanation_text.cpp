#include <fmt/format.h>
#include <fmt/ranges.h>

#include <map>

#include "model/spelling.hpp"
#include "render/explanation.hpp"
#include "render/phrases.hpp"
#include "render/picture.hpp"
#include "text/unicode.hpp"

namespace sendmore::render {
namespace {

using proof::Verdict;

// After a sentence or a clause, so that an equation or a list of digits stays on one line.
bool may_break_at(std::string_view text, std::size_t space) {
  const std::string_view next = text.substr(space + 1, 2);
  const bool in_brackets = text.find(')', space) < text.find('(', space);
  const bool in_list = text[space - 1] == ',' && !next.empty() && next[0] >= '0' && next[0] <= '9';
  return !in_brackets && !in_list &&
         std::string_view(".,;:").find(text[space - 1]) != std::string_view::npos;
}

std::string wrapped(const std::string& text, const std::string& first_prefix) {
  constexpr int width = 100;
  const int indent = text::display_width(first_prefix);
  std::string out = first_prefix;
  int used = indent;
  for (std::size_t at = 0; at < text.size();) {
    std::size_t end = at;
    do {
      end = std::min(text.find(' ', end + 1), text.size());
    } while (end < text.size() && !may_break_at(text, end) && end - at < 2 * width / 3);
    const std::string piece = text.substr(at, end - at);
    const bool fits = used + 1 + text::display_width(piece) <= width;
    if (at > 0) out += fits ? " " : "\n" + std::string(indent, ' ');
    used = (at > 0 && fits ? used + 1 : indent) + text::display_width(piece);
    out += piece;
    at = end + 1;
  }
  return out + "\n";
}

std::string numbered_steps(const std::vector<proof::Step>& steps) {
  constexpr int indent = 4;
  std::string out;
  const std::size_t digits = std::to_string(steps.size()).size();
  for (std::size_t i = 0; i < steps.size(); ++i) {
    out +=
        wrapped(steps[i].text,
                fmt::format("{:>{}}. {}", i + 1, digits,
                            std::string(static_cast<std::size_t>(steps[i].depth) * indent, ' ')));
  }
  return out;
}

std::string drawing(const model::Puzzle& puzzle) {
  const auto picture = draw(puzzle);
  std::string out;
  for (const std::string& line :
       picture ? to_lines(puzzle, *picture) : std::vector<std::string>()) {
    out += "    " + line.substr(0, line.find_last_not_of(' ') + 1) + "\n";
  }
  return out.empty() ? out : out + "\n";
}

std::string markdown(std::string_view text) {
  std::string safe;
  for (const char character : text) {
    if (std::string_view("\\`*_[]<>#|~&$^!").find(character) != std::string_view::npos)
      safe += '\\';
    safe += character;
  }
  return safe;
}

// "c1 and c2 are 0 or 1; c3 is 0 to 2", for the carries that the steps speak of.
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
    if (std::ranges::count(explanation.puzzle.nodes, model::Op::subtract, &model::Node::op) > 0) {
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

std::string explanation_text(const Explained& explained, Style style) {
  const auto& [puzzle, proof, timed_out, solution] = explained.explanation;
  std::string out;
  for (const std::string& statement : spell_statements(puzzle)) out += style.bold(statement) + "\n";
  for (const std::string& note : puzzle.notes) out += wrapped(note, "");
  out += style.dim(describe_rules(puzzle)) + "\n\n" + drawing(puzzle);
  if (const auto names = describe_names(explained.explanation); !names.empty())
    out += wrapped(fmt::format("{}", fmt::join(names, " ")), "") + "\n";
  if (!proof.steps.empty()) out += numbered_steps(proof.steps) + "\n";
  out += style.bold(wrapped(describe_conclusion(explained), ""));
  for (const std::string& line : solution_lines(explained)) out += "  " + line + "\n";
  return timed_out ? out : out + describe_difficulty(proof) + "\n";
}

std::string explanation_markdown(const Explained& explained) {
  const auto& [puzzle, proof, timed_out, solution] = explained.explanation;
  std::string out =
      "## " + markdown(spell_briefly(puzzle)) + "\n\n" + drawing(puzzle) + describe_rules(puzzle);
  for (const std::string& note : puzzle.notes) out += " " + markdown(note);
  for (const std::string& sentence : describe_names(explained.explanation))
    out += " " + markdown(sentence);
  out += "\n\n";
  // A case is a list inside the step that opens it. Numbers are text, so that they run on.
  for (std::size_t i = 0; i < proof.steps.size(); ++i) {
    const proof::Step& step = proof.steps[i];
    const int level = step.depth - static_cast<int>(step.rule == proof::Rule::suppose);
    out += fmt::format("{}- **{}.** {}\n", std::string(static_cast<std::size_t>(level) * 2, ' '),
                       i + 1, markdown(step.text));
  }
  out +=
      (proof.steps.empty() ? "**" : "\n**") + markdown(describe_conclusion(explained)) + "**\n\n";
  const std::vector<std::string> lines = solution_lines(explained);
  for (const std::string& line : lines) out += "    " + line + "\n";
  return timed_out ? out : out + (lines.empty() ? "" : "\n") + describe_difficulty(proof) + "\n";
}

std::string explanation_line(const Explained& explained) {
  const proof::Proof& proof = explained.explanation.proof;
  const deduce::Difficulty difficulty = deduce::difficulty_of(proof);
  std::string conclusion = describe_conclusion(explained);
  conclusion.back() = '.';
  return fmt::format("{}\tlevel {}\tscore {}\t{} steps\t{}\n",
                     spell_briefly(explained.explanation.puzzle), difficulty.level,
                     difficulty.score, proof.steps.size(), conclusion);
}

std::string describe_standing(const checking::Hint& hint) {
  if (hint.judgement.outcome != checking::Outcome::unfinished) return hint.judgement.reason;
  if (!hint.explanation.proof.steps.empty()) return {};
  if (hint.explanation.proof.verdict == Verdict::several)
    return "No further digit is forced: there are several ways to finish.";
  return "No short way to another digit was found.";
}

std::string hint_text(const model::Puzzle& puzzle, const checking::Hint& hint, int strength,
                      Style style) {
  const deduce::Explanation& explanation = hint.explanation;
  std::string out = describe_standing(hint);
  if (!out.empty()) out = (hint.is_mistake() ? style.bad("A mistake.") + " " : "") + out + "\n";
  if (explanation.proof.steps.empty()) return out;
  if (puzzle.has_blanks())
    out += drawing(explanation.puzzle).empty() ? spell(explanation.puzzle) + "\n"
                                               : drawing(explanation.puzzle);
  out += style.bold("Where: ") + hint.where + "\n";
  if (strength > 1) out += style.bold("Rule:  ") + hint.idea + "\n";
  if (strength < 3) return out;
  const std::string names = fmt::format("{}", fmt::join(describe_names(explanation), " "));
  return out + "\n" + (names.empty() ? "" : wrapped(names, "")) +
         numbered_steps(explanation.proof.steps);
}

}  // namespace sendmore::render
