#include <fmt/format.h>
#include <fmt/ranges.h>

#include "core/model/spelling.hpp"
#include "showing/answers.hpp"
#include "showing/explanation.hpp"
#include "showing/phrases.hpp"
#include "showing/picture.hpp"
#include "showing/terminal/wrapped.hpp"

namespace sendmore::showing {
namespace {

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
    out += "    " + trimmed(line) + "\n";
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

}  // namespace

std::string explanation_text(const Explained& explained, const Style& style) {
  const auto& [puzzle, proof, timed_out, solution] = explained.explanation;
  std::string out;
  for (const std::string& statement : spell_statements(puzzle)) out += style.bold(statement) + "\n";
  for (const std::string& line : question_lines(puzzle)) out += line + "\n";
  for (const model::Note& note : puzzle.notes) out += wrapped(note.message.text(style.wording));
  out += style.dim(describe_rules(puzzle)) + "\n\n" + drawing(puzzle);
  if (const auto names = describe_names(explained.explanation); !names.empty())
    out += wrapped(fmt::format("{}", fmt::join(names, " "))) + "\n";
  if (!proof.steps.empty()) out += numbered_steps(proof.steps) + "\n";
  out += style.bold(wrapped(describe_conclusion(explained)));
  for (const std::string& line : solution_lines(explained)) out += "  " + line + "\n";
  if (!timed_out) out += describe_difficulty(proof) + "\n";
  for (const std::string& line : closing_lines(explained)) out += style.bold(line) + "\n";
  return out;
}

std::string explanation_markdown(const Explained& explained, const Style& style) {
  const auto& [puzzle, proof, timed_out, solution] = explained.explanation;
  std::string out = "## " + markdown(spell_briefly(puzzle)) + "\n\n" + drawing(puzzle);
  for (const std::string& line : question_lines(puzzle)) out += markdown(line) + "\n\n";
  out += describe_rules(puzzle);
  for (const model::Note& note : puzzle.notes)
    out += " " + markdown(note.message.text(style.wording));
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
  if (!timed_out) out += (lines.empty() ? "" : "\n") + describe_difficulty(proof) + "\n";
  for (const std::string& line : closing_lines(explained)) out += "\n**" + markdown(line) + "**\n";
  return out;
}

std::string explanation_line(const Explained& explained) {
  const proof::Proof& proof = explained.explanation.proof;
  const deduce::Difficulty difficulty = deduce::difficulty_of(proof);
  std::string conclusion = describe_conclusion(explained);
  conclusion.back() = '.';
  for (const std::string& line : closing_lines(explained)) conclusion += "\t" + line;
  return fmt::format("{}\tlevel {}\tscore {}\t{} steps\t{}\n",
                     spell_briefly(explained.explanation.puzzle), difficulty.level,
                     difficulty.score, proof.steps.size(), conclusion);
}

std::string hint_text(const model::Puzzle& puzzle, const marking::Hint& hint, int strength,
                      const Style& style) {
  const deduce::Explanation& explanation = hint.explanation;
  std::string out = describe_standing(hint);
  if (!out.empty()) out = (hint.is_mistake() ? style.bad("A mistake.") + " " : "") + out + "\n";
  if (explanation.proof.steps.empty()) return out;
  if (puzzle.has_blanks()) {
    const std::string drawn = drawing(explanation.puzzle);
    out += drawn.empty() ? spell(explanation.puzzle) + "\n" : drawn;
  }
  out += style.bold("Where: ") + hint.where + "\n";
  if (strength > 1) out += style.bold("Rule:  ") + hint.idea + "\n";
  if (strength < 3) return out;
  const std::string names = fmt::format("{}", fmt::join(describe_names(explanation), " "));
  return out + "\n" + (names.empty() ? "" : wrapped(names)) +
         numbered_steps(explanation.proof.steps);
}

}  // namespace sendmore::showing
