#include "engine/puzzle_list.hpp"

#include "core/limits.hpp"
#include "core/text/source.hpp"
#include "engine/json_input.hpp"
#include "reading/read.hpp"
#include "showing/phrases.hpp"

namespace sendmore {
namespace {

using showing::Json;

// Lines end in LF, CRLF or CR.
std::string_view take_line(std::string_view& text) {
  const std::string_view line = text.substr(0, text.find_first_of("\r\n"));
  text.remove_prefix(line.size());
  if (!text.empty()) text.remove_prefix(text.starts_with("\r\n") ? 2 : 1);
  return line;
}

// Without the spaces, quotes and empty cells that a spreadsheet puts around it.
std::string_view bare_cell(std::string_view line) {
  constexpr std::string_view padding = " \t\",;";
  line.remove_prefix(std::min(line.find_first_not_of(padding), line.size()));
  return line.substr(0, line.find_last_not_of(padding) + 1);
}

// What follows "// phrase:", if the line is such a comment.
std::optional<std::string_view> phrase_in(std::string_view line) {
  constexpr std::string_view label = "phrase:";
  line = bare_cell(line);
  if (!line.starts_with("//")) return std::nullopt;
  line = bare_cell(line.substr(2));
  if (!line.starts_with(label)) return std::nullopt;
  return bare_cell(line.substr(label.size()));
}

void read_json_line(ListedPuzzle& listed) {
  // Nothing deeper than a digit of the rules is needed, and proofs are bulky.
  const auto is_shallow = [](int depth, Json::parse_event_t, Json&) { return depth <= 3; };
  const Json object = Json::parse(listed.text, is_shallow, false);
  if (!object.is_object()) throw InputError("expected a whole JSON object on one line");
  const Json* puzzle = member_of(object, "puzzle", &Json::is_string, "a string");
  if (puzzle == nullptr) throw InputError("expected a \"puzzle\" in the JSON object");
  listed.text = puzzle->get<std::string>();
  if (const Json* rules = member_of(object, "rules", &Json::is_object, "an object"))
    listed.rules = read_rules(*rules, listed.rules);
  const Json* phrase = member_of(object, "phrase", &Json::is_object, "an object with a \"text\"");
  if (phrase == nullptr) return;
  const Json* letters = member_of(*phrase, "text", &Json::is_string, "a string");
  if (letters == nullptr) throw InputError(R"(expected a "text" in "phrase")");
  listed.phrase = letters->get<std::string>();
  listed.phrase_in_letters = true;
  listed.phrase_line = listed.line;
}

bool is_json_line(const ListedPuzzle& listed) {
  const std::size_t start = listed.text.find_first_not_of(" \t");
  return start != std::string::npos && listed.text[start] == '{';
}

bool stands_alone(const ListedPuzzle& listed) {
  try {
    if (is_json_line(listed)) return true;
    // A clue such as "T = 7" or "O is even" is a statement, but no puzzle for a sheet.
    const model::Readings readings = reading::read(listed.text, listed.rules);
    const model::Puzzle& puzzle = readings[0].readings[0].puzzle;
    return puzzle.words.size() > 2 || puzzle.cells.size() > 3;
  } catch (const InputError&) {
    return false;
  }
}

// In a list, two of the first lines are puzzles. Any other text is one puzzle with its rows or its
// question, if it can be read as one.
bool is_one_puzzle(std::string_view input, const std::vector<ListedPuzzle>& lines) {
  constexpr std::size_t lines_tried = 20;
  const auto first_lines = std::span(lines).first(std::min(lines.size(), lines_tried));
  if (lines.size() < 2 || input.size() > limits::puzzle_bytes ||
      std::ranges::any_of(first_lines, is_json_line))
    return false;
  const auto puzzles = std::ranges::count_if(first_lines, stands_alone);
  try {
    const model::Readings readings = reading::read(input, lines[0].rules);
    const model::Puzzle& puzzle = readings[0].readings[0].puzzle;
    const bool drawn = puzzle.layout.form != model::Form::line &&
                       !(stands_alone(lines[0]) && stands_alone(lines[1]));
    return drawn || !puzzle.questions.empty() || !puzzle.choices.empty() || puzzles < 2;
  } catch (const InputError&) {
    // The fault of a list is better named when its line is read alone.
    if (puzzles > 0) return false;
    throw;
  }
}

// The lines that hold something, each with the phrase that follows it.
std::vector<ListedPuzzle> filled_lines(std::string_view input, const Rules& rules, int most) {
  std::vector<ListedPuzzle> lines;
  for (int number = 1; !input.empty(); ++number) {
    const std::string_view line = take_line(input);
    if (line.size() > limits::puzzle_bytes)
      throw InputError("the line is longer than the limit of 1 MiB", number);
    if (const auto phrase = phrase_in(line)) {
      if (lines.empty() || lines.back().phrase_line != 0)
        throw InputError("expected a puzzle before this phrase", number);
      lines.back().phrase = *phrase;
      lines.back().phrase_line = number;
    } else if (!line.empty() && !reading::is_empty_line(line)) {
      if (size_of(lines) == most) {
        throw InputError("a worksheet holds at most " + showing::with_commas(most) +
                             " puzzles; generate takes a --limit",
                         number);
      }
      lines.push_back({number, std::string(line), rules});
    }
  }
  return lines;
}

}  // namespace

std::vector<ListedPuzzle> read_puzzle_list(std::string_view input, const Rules& rules, int most) {
  input = text::checked_utf8(input);
  std::vector<ListedPuzzle> lines = filled_lines(input, rules, most);
  if (is_one_puzzle(input, lines)) {
    ListedPuzzle drawing = lines.back();
    drawing.line = lines[0].line;
    drawing.text = input;
    drawing.is_whole_input = true;
    return {drawing};
  }
  for (ListedPuzzle& listed : lines) {
    try {
      if (is_json_line(listed)) read_json_line(listed);
    } catch (const InputError& error) {
      throw InputError(error.what(), listed.line);
    }
  }
  return lines;
}

}  // namespace sendmore
