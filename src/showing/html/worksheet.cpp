#include "showing/html/worksheet.hpp"

#include <fmt/format.h>

#include <cmath>

#include "core/key_order.hpp"
#include "core/model/spelling.hpp"
#include "core/text/unicode.hpp"
#include "showing/answers.hpp"
#include "showing/html/escaped.hpp"
#include "showing/html/html.hpp"
#include "showing/html/instructions.hpp"
#include "showing/html/schoolbook.hpp"
#include "showing/html/worksheet_style.hpp"
#include "showing/phrases.hpp"
#include "showing/picture.hpp"

namespace sendmore::showing {
namespace {

// These are in ems. A4 is the narrower paper, and Letter the shorter.
constexpr double page_width = 45;
constexpr double page_height = 62;
// A puzzle of this height still fits under the title and the instructions.
constexpr double greatest_puzzle_height = 38;
// In the key, a puzzle stands beside its number, and between the heading and a letter table.
constexpr Room room_in_key{page_width - 5, page_height - 14};

double height_of_questions(const model::Puzzle& puzzle) {
  constexpr double line_height = 2;
  constexpr double characters_in_a_line = 70;
  double lines = 0;
  for (const std::string& line : question_lines(puzzle))
    lines += std::ceil(text::display_width(line) / characters_in_a_line);
  return lines * line_height;
}

// The heading, questions, room to work, letter table and message come off the page first.
Room room_for_puzzle(const Exercise& exercise) {
  constexpr double heading_and_working = 17;
  constexpr double line_height = 4.2;
  constexpr double letters_in_a_line = 20;
  constexpr double digits_in_a_line = 16;  // More would fit, but words wrap whole.
  const double lines = std::ceil(exercise.puzzle.letter_count() / letters_in_a_line) +
                       std::ceil(size_of(exercise.message.digits) / digits_in_a_line);
  return {page_width, std::min(greatest_puzzle_height,
                               page_height - heading_and_working - (lines * line_height)) -
                          height_of_questions(exercise.puzzle)};
}

// A short puzzle is its own caption, which lets the pupil read its words.
std::string caption_html(const model::Puzzle& puzzle) {
  constexpr int widest_caption = 70;
  const model::Layout& layout = puzzle.layout;
  switch (layout.form) {
    case model::Form::multiplication: return "Multiplication";
    case model::Form::division: return "Long division";
    case model::Form::root: return layout.degree == 2 ? "Square root" : "Cube root";
    case model::Form::line:
    case model::Form::sum: break;
  }
  const std::string spelled = spell(puzzle);
  const bool readable = !puzzle.has_blanks() && text::display_width(spelled) <= widest_caption;
  return readable ? formula_html(spelled) : "";
}

std::string numbered_heading(int number, const std::string& caption) {
  return fmt::format("<h3><span class='number'>{}</span> {}</h3>\n", number, caption);
}

// The box lists the digits to cross off, if each can be used only once.
std::string working_html(const model::Puzzle& puzzle) {
  std::string digits;
  if (puzzle.letter_count() > 0 && !puzzle.rules.repeat_digits) {
    for (const int digit : puzzle.allowed_digits()) (digits += ' ') += digit_character(digit);
  }
  return "<div class='working'><small>Working</small><small>" + digits + "</small></div>\n";
}

// Each digit has a line over it to write on.
std::string code_html(const std::string& digits) {
  if (digits.empty()) return {};
  std::string html = "<div class='code'><small>Message</small><div>";
  for (const char digit : digits)
    html += digit == ' ' ? "</div><div>" : fmt::format("<span>{}</span>", digit);
  return html + "</div></div>\n";
}

std::string questions_html(const model::Puzzle& puzzle) {
  std::string html;
  for (const std::string& line : question_lines(puzzle))
    html += "<p class='question'>" + formula_html(line) + "</p>\n";
  return html;
}

// Small puzzles stand two or three to a row.
std::string_view share_of_row(const Exercise& exercise) {
  constexpr int widest_third = 5;
  constexpr int widest_half = 9;
  constexpr int longest_half_line = 10;
  constexpr std::size_t tallest = 6;
  const model::Puzzle& puzzle = exercise.puzzle;
  const std::optional<Picture> picture = draw(puzzle);
  if (!exercise.message.digits.empty() || !question_lines(puzzle).empty() ||
      puzzle.relations.size() > 1 || puzzle.letter_count() > 10 ||
      (picture && picture->size() > tallest))
    return "";
  if (!picture) return size_of(puzzle.cells) <= longest_half_line ? " half" : "";
  const int width = size_of((*picture)[0]);
  if (width <= widest_third && puzzle.letter_count() <= widest_third) return " third";
  return width <= widest_half ? " half" : "";
}

std::string decode_table_html(const model::Puzzle& puzzle) {
  std::string html;
  for (const int digit : puzzle.allowed_digits())
    html += fmt::format("<span><b>{}</b><i></i></span>", digit_character(digit));
  return "<div class='letters decoder'>" + html + "</div>\n";
}

// Puzzles have no space between them, or they would not fit side by side.
std::string exercise_html(int number, const Exercise& exercise, const std::string& own_rules,
                          bool has_decode_table) {
  const model::Puzzle& puzzle = exercise.puzzle;
  const std::string_view share = share_of_row(exercise);
  Room room = room_for_puzzle(exercise);
  if (!share.empty()) room.width /= 2;
  const bool has_words = puzzle.letter_count() > 0 && !is_pictorial(puzzle);
  const std::string points =
      exercise.points == 0 ? ""
                           : fmt::format("<span class='points'>{} points</span>", exercise.points);
  return fmt::format(
      "<article class='exercise{}'>\n{}{}{}<div class='desk'><div>\n{}</div>\n{}</div>\n"
      "<div class='answers'>\n{}{}</div>\n{}</article>",
      share,
      numbered_heading(
          number,
          (share.empty() || (share == " half" && has_words) ? caption_html(puzzle) : "") + points),
      own_rules.empty() ? "" : "<p class='own'>" + own_rules + "</p>\n", questions_html(puzzle),
      puzzle_html(puzzle, {}, {.boxes = true, .room = room}),
      share.empty() || (share == " half" && has_words) ? working_html(puzzle) : "",
      letter_table_html(puzzle), code_html(exercise.message.digits),
      has_decode_table && has_words ? decode_table_html(puzzle) : "");
}

std::string puzzle_pages(const Worksheet& worksheet) {
  std::vector<const model::Puzzle*> puzzles;
  bool any_message = false;
  int points = 0;
  for (const Exercise& exercise : worksheet.exercises) {
    puzzles.push_back(&exercise.puzzle);
    points += exercise.points;
    any_message = any_message || !exercise.message.digits.empty();
  }
  const Instructions instructions = write_instructions(puzzles);
  std::string html = fmt::format(
      "<section id='puzzles'>\n<header>\n<p "
      "class='pupil'><span>Name</span><span>Date</span>{}</p>\n"
      "<h1 dir='auto'>{}</h1>\n<p class='instructions'>Find the digits that make the arithmetic "
      "right. {} {} has exactly one answer.{}</p>\n</header>\n",
      points == 0 ? "" : fmt::format("<span>Score, of {}</span>", points), escaped(worksheet.title),
      instructions.shared, puzzles.size() == 1 ? "The puzzle" : "Each puzzle",
      any_message
          ? " To read a message, write over each of its digits the letter that stands for it."
          : "");
  for (int i = 0; i < size_of(puzzles); ++i)
    html += exercise_html(i + 1, worksheet.exercises[i], instructions.own[i],
                          worksheet.has_decode_tables);
  return html + "</section>\n";
}

std::string teachers_section(std::string_view id, std::string_view name, const Worksheet& worksheet,
                             const std::string& content) {
  return fmt::format("<section id='{}'>\n<h2>{} <small dir='auto'>{}</small></h2>\n{}</section>\n",
                     id, name, escaped(worksheet.title), content);
}

// Long working that uses every digit may hide a keyword, which the alphabetical table does not
// show.
std::string keyword_html(const Exercise& exercise) {
  const model::Puzzle& puzzle = exercise.puzzle;
  const AssignmentView solution = exercise.solution;
  if (const std::string_view order = key_order_of(puzzle); !order.empty())
    return "<p class='decoded'>" + escaped(describe_key(puzzle, solution, order)) + "</p>\n";
  const model::Form form = puzzle.layout.form;
  if (form == model::Form::line || form == model::Form::sum || puzzle.rules.repeat_digits ||
      puzzle.letter_count() < puzzle.allowed_digits().size())
    return {};
  std::string html;
  for (const std::string_view order : key_orders) {
    if (!exercise.key_order.empty() && exercise.key_order != order) continue;
    std::string letters = keyword(puzzle, solution, order);
    std::erase(letters, '_');  // It marks a digit that the rules do not allow.
    html += fmt::format("{}Key {}: <b class='formula'>{}</b>", html.empty() ? "" : "<br>", order,
                        escaped(letters));
  }
  return "<p class='decoded'>" + html + "</p>\n";
}

std::string answers_html(const Exercise& exercise) {
  std::string html;
  if (exercise.count != 1) {
    html = "<p class='decoded'>This is one of " + describe_count(exercise.count, true) + ".</p>\n";
  }
  for (const std::string& line : answer_lines(exercise.puzzle, exercise.answers, true))
    html += "<p class='decoded'><b>" + formula_html(line) + "</b></p>\n";
  return html;
}

std::string key_pages(const Worksheet& worksheet) {
  std::string html;
  int number = 0;
  for (const Exercise& exercise : worksheet.exercises) {
    const model::Puzzle& puzzle = exercise.puzzle;
    const AssignmentView solution = exercise.solution;
    const SecretMessage& message = exercise.message;
    // The answers have no space between them, or two would not fit side by side.
    html += fmt::format(
        "<article class='answer{}'><div>\n{}<div>\n{}{}{}{}{}</div></div></article>",
        share_of_row(exercise) == " third" ? " third" : "", numbered_heading(++number, ""),
        puzzle_html(puzzle, solution, {.room = room_in_key}), letter_table_html(puzzle, solution),
        keyword_html(exercise), answers_html(exercise),
        message.digits.empty()
            ? ""
            : "<p class='decoded'>Message: <b dir='auto'>" + escaped(message.text) + "</b></p>\n");
  }
  return teachers_section("key", "Answer key", worksheet, html);
}

std::string worked_pages(const Worksheet& worksheet) {
  std::string html;
  int number = 0;
  for (const Exercise& exercise : worksheet.exercises) {
    ++number;
    if (!exercise.worked) continue;
    html += "<article class='worked'>\n" + numbered_heading(number, caption_html(exercise.puzzle)) +
            proof_html(*exercise.worked) + "</article>\n";
  }
  return html.empty() ? html
                      : teachers_section("worked", "Worked solutions", worksheet,
                                         "<div class='solutions'>\n" + html + "</div>\n");
}

}  // namespace

bool fits_on_a_page(const Exercise& exercise) {
  const Room room = room_for_puzzle(exercise);
  return room.height > 0 && puzzle_fits(exercise.puzzle, room);
}

std::string worksheet_html(const Worksheet& worksheet) {
  // The empty box in the top margin keeps the browser from printing its date and title there.
  return fmt::format(
      "<!DOCTYPE html>\n<html lang='en'>\n<head>\n<meta charset='utf-8'>\n"
      "<meta name='viewport' content='width=device-width,initial-scale=1'>\n<title>{}</title>\n"
      "<style>\n@page{{size:{};margin:15mm 16mm;@top-center{{content:''}}"
      "@bottom-center{{content:counter(page);font:9pt sans-serif}}}}\n{}{}</style>\n</head>\n"
      "<body class='sendmore'>\n<main>\n{}{}{}</main>\n</body>\n</html>\n",
      escaped(worksheet.title), worksheet.letter_paper ? "letter" : "A4", html_style(), sheet_style,
      puzzle_pages(worksheet), key_pages(worksheet), worked_pages(worksheet));
}

}  // namespace sendmore::showing
