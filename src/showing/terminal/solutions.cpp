#include "showing/solutions.hpp"
#include "core/model/spelling.hpp"
#include "core/text/unicode.hpp"
#include "showing/answers.hpp"
#include "showing/phrases.hpp"
#include "showing/picture.hpp"

namespace sendmore::showing {
namespace {

using model::Puzzle;

// The digits stand beside the letters, or under them if a screen is too narrow for that.
std::string pictures(const Puzzle& puzzle, const Picture& picture, AssignmentView digits,
                     const Style& style) {
  constexpr int widest_pair = 100;
  const std::vector<std::string> letters = to_lines(puzzle, picture);
  const std::vector<std::string> numbers = to_lines(puzzle, picture, digits);
  const bool beside = text::display_width(letters[0] + numbers[0]) <= widest_pair;
  std::string left;
  std::string below;
  for (std::size_t i = 0; i < letters.size(); ++i) {
    const std::string solved = style.bold(trimmed(numbers[i])) + "\n";
    left += "  " + (beside ? letters[i] + "      " + solved : trimmed(letters[i]) + "\n");
    if (!beside) below += "  " + solved;
  }
  return left + "\n" + (beside ? "" : below + "\n");
}

std::string heading(const Puzzle& puzzle, const Style& style) {
  std::string text;
  for (const std::string& statement : spell_statements(puzzle))
    text += style.bold(statement) + "\n";
  for (const model::Note& note : puzzle.notes) text += note.message.text(style.wording) + "\n";
  return text + style.dim(describe_rules(puzzle)) + "\n\n";
}

std::vector<std::string> answer_lines_of(const solving::Solver& solver) {
  return answer_lines(solver.puzzle(), solver.answers(), solver.count() != 0);
}

std::string verdict(const solving::Solver& solver, std::uint64_t listed, bool listed_in_time,
                    const Style& style) {
  const std::string count = describe_count(solver.count(), solver.complete());
  std::string text =
      solver.complete() && solver.count() != 0 ? style.good(count) : style.bad(count);
  if (!solver.obstacle().empty()) text += ": " + solver.obstacle();
  if (listed > 0 && solver.listable() != listed) {
    text += ", " + with_commas(listed) + " listed" +
            (listed_in_time ? " (" + style.option("limit") + " sets how many)"
                            : " (the list is incomplete)");
  }
  for (const std::string& line : answer_lines_of(solver)) text += "\n" + style.bold(line);
  for (const model::Note& note : solver.rule_notes())
    text += "\n" + note.message.text(style.wording);
  return text + "\n";
}

}  // namespace

std::string_view key_in_force(const solving::Solver& solver, std::string_view key) {
  const bool unique = solver.complete() && solver.count() == 1;
  return key.empty() && unique ? key_order_of(solver.puzzle()) : key;
}

bool write_report(const solving::Solver& solver, std::string_view key, const Style& style,
                  const Write& write) {
  const Puzzle& puzzle = solver.puzzle();
  key = key_in_force(solver, key);
  write(heading(puzzle, style));
  const bool only_one = solver.complete() && solver.listable() == 1;
  std::uint64_t listed = 0;
  const bool in_time = solver.list([&](AssignmentView digits) {
    if (listed++ == 0) {
      if (const auto picture = draw(puzzle)) write(pictures(puzzle, *picture, digits, style));
    }
    const std::string letters = list_letters(puzzle, digits);
    const std::string gap = only_one ? "\n" : "    ";
    std::string key_text = key.empty() ? "" : gap + describe_key(puzzle, digits, key);
    if (!puzzle.message.empty()) key_text += gap + "Message: " + decoded_message(puzzle, digits);
    return write(spell_briefly(puzzle, digits) + (letters.empty() ? "" : gap + letters) + key_text +
                 "\n");
  });
  write((listed > 0 ? "\n" : "") + verdict(solver, listed, in_time, style));
  return solver.complete() && in_time;
}

bool write_line(const solving::Solver& solver, std::string_view key, const Write& write) {
  write(spell_briefly(solver.puzzle()) + "\t" + describe_count(solver.count(), solver.complete()));
  if (!solver.obstacle().empty()) write(": " + solver.obstacle());
  for (const std::string& line : answer_lines_of(solver)) write("\t" + line);
  key = key_in_force(solver, key);
  const bool in_time = solver.list([&](AssignmentView digits) {
    return write(
        "\t" + spell_briefly(solver.puzzle(), digits) +
        (key.empty() ? "" : "\t" + keyword(solver.puzzle(), digits, key)) +
        (solver.puzzle().message.empty() ? "" : "\t" + decoded_message(solver.puzzle(), digits)));
  });
  write(in_time ? "\n" : "\t(the list is incomplete)\n");
  return solver.complete() && in_time;
}

bool write_count(const solving::Solver& solver, const Write& write) {
  const std::string number = solver.count().to_string();
  write(solver.complete() ? number + "\n" : "at least " + number + " (incomplete)\n");
  return solver.complete();
}

}  // namespace sendmore::showing
