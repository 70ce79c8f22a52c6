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

std::string drawing(const model::Puzzle& puzzle) {
  const auto picture = draw(puzzle);
  std::string out;
  for (const std::string& line :
       picture ? to_lines(puzzle, *picture) : std::vector<std::string>()) {
    out += "    " + trimmed(line) + "\n";
  }
  return out;
}

std::string paragraph(const std::string& lines) { return lines.empty() ? lines : lines + "\n"; }

std::string numbered_steps(const explaining::Explanation& explanation) {
  constexpr std::size_t indent = 4;
  const std::vector<proof::Step>& steps = explanation.proof.steps;
  const std::map<int, model::Puzzle> pictures = milestones(explanation);
  const std::size_t digits = std::to_string(steps.size()).size();
  std::string out;
  for (int i = 0; i < size_of(steps); ++i) {
    const proof::Step& step = steps[i];
    const std::string number =
        fmt::format("{:>{}}. {}", i + 1, digits, std::string(step.depth * indent, ' '));
    out += wrapped(step.text, number);
    for (const std::string& line : table_lines(step.table))
      out += std::string(number.size() + indent, ' ') + line + "\n";
    if (!step.after_table.empty())
      out += wrapped(step.after_table, std::string(number.size(), ' '));
    if (pictures.contains(i)) out += "\n" + paragraph(drawing(pictures.at(i)));
  }
  return out;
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

std::string markdown_table(const proof::Table& table, const std::string& margin) {
  const auto line = [&](const std::vector<std::string>& cells) {
    std::string out = margin + "|";
    for (const std::string& cell : cells) out += " " + markdown(cell) + " |";
    return out + "\n";
  };
  std::vector<std::string> alignments(table.head.size(), "--:");
  alignments.back() = "---";
  std::string out = line(table.head) + line(alignments);
  for (const std::vector<std::string>& row : table.rows) out += line(row);
  return out;
}

// A case is a list inside the step that opens it. Numbers are text, so that they run on.
std::string markdown_steps(const explaining::Explanation& explanation) {
  const std::map<int, model::Puzzle> pictures = milestones(explanation);
  std::string out;
  for (int i = 0; i < size_of(explanation.proof.steps); ++i) {
    const proof::Step& step = explanation.proof.steps[i];
    const int level = step.depth - static_cast<int>(step.role == proof::Step::Role::suppose);
    const std::string margin(static_cast<std::size_t>(level) * 2, ' ');
    out += fmt::format("{}- **{}.** {}\n", margin, i + 1, markdown(step.text));
    if (!step.table.rows.empty())
      out += "\n" + markdown_table(step.table, margin + "  ") + "\n  " + margin +
             markdown(step.after_table) + "\n";
    if (pictures.contains(i)) out += "\n```\n" + drawing(pictures.at(i)) + "```\n\n";
  }
  return out;
}

}  // namespace

std::string explanation_text(const Explained& explained, const Style& style) {
  const auto& [puzzle, proof, timed_out, solution, introduction, remainder, difficulty] =
      explained.explanation;
  std::string out;
  // The rows of a long form are read more easily from its drawing.
  const bool shows_working = puzzle.layout.form > model::Form::sum && draw(puzzle);
  for (const std::string& statement :
       shows_working ? std::vector{spell_briefly(puzzle)} : spell_statements(puzzle))
    out += style.bold(statement) + "\n";
  for (const std::string& line : question_lines(puzzle)) out += line + "\n";
  for (const model::Note& note : puzzle.notes) out += wrapped(note.message.text(style.wording));
  out += style.dim(describe_rules(puzzle)) + "\n\n" + paragraph(drawing(puzzle));
  if (!introduction.empty()) out += wrapped(fmt::format("{}", fmt::join(introduction, " "))) + "\n";
  if (!proof.steps.empty()) out += numbered_steps(explained.explanation) + "\n";
  out += style.bold(wrapped(describe_conclusion(explained)));
  for (const std::string& line : solution_lines(explained)) out += "  " + line + "\n";
  if (!timed_out) out += describe_difficulty(difficulty) + "\n";
  for (const std::string& line : closing_lines(explained)) out += style.bold(line) + "\n";
  return out;
}

std::string explanation_markdown(const Explained& explained, const Style& style) {
  const auto& [puzzle, proof, timed_out, solution, introduction, remainder, difficulty] =
      explained.explanation;
  std::string out = "## " + markdown(spell_briefly(puzzle)) + "\n\n" + paragraph(drawing(puzzle));
  for (const std::string& line : question_lines(puzzle)) out += markdown(line) + "\n\n";
  out += describe_rules(puzzle);
  for (const model::Note& note : puzzle.notes)
    out += " " + markdown(note.message.text(style.wording));
  for (const std::string& sentence : introduction) out += " " + markdown(sentence);
  out += "\n\n";
  out += markdown_steps(explained.explanation);
  out +=
      (proof.steps.empty() ? "**" : "\n**") + markdown(describe_conclusion(explained)) + "**\n\n";
  const std::vector<std::string> lines = solution_lines(explained);
  for (const std::string& line : lines) out += "    " + line + "\n";
  if (!timed_out) out += (lines.empty() ? "" : "\n") + describe_difficulty(difficulty) + "\n";
  for (const std::string& line : closing_lines(explained)) out += "\n**" + markdown(line) + "**\n";
  return out;
}

std::string explanation_line(const Explained& explained) {
  const proof::Proof& proof = explained.explanation.proof;
  const explaining::Difficulty difficulty = explained.explanation.difficulty;
  std::string conclusion = describe_conclusion(explained);
  conclusion.back() = '.';
  for (const std::string& line : closing_lines(explained)) conclusion += "\t" + line;
  return fmt::format("{}\tlevel {}\tscore {}\t{} steps\t{}\n",
                     spell_briefly(explained.explanation.puzzle), difficulty.level,
                     difficulty.score, proof.steps.size(), conclusion);
}

std::string hint_text(const marking::Hint& hint, int strength, const Style& style) {
  const explaining::Explanation& explanation = hint.explanation;
  std::string out = describe_standing(hint);
  if (!out.empty()) out = (hint.is_mistake() ? style.bad("A mistake.") + " " : "") + out + "\n";
  if (explanation.proof.steps.empty()) return out;
  out += style.bold("Where: ") + hint.where + "\n";
  if (strength > 1) out += style.bold("Rule:  ") + hint.idea + "\n";
  if (strength < 3) return out;
  const std::string names = fmt::format("{}", fmt::join(explanation.introduction, " "));
  return out + "\n" + (names.empty() ? "" : wrapped(names)) + numbered_steps(explanation);
}

}  // namespace sendmore::showing
