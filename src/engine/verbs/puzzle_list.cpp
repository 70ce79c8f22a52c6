#include "engine/verbs/puzzle_list.hpp"

#include "core/key_order.hpp"
#include "core/limits.hpp"
#include "core/text/csv.hpp"
#include "core/text/lines.hpp"
#include "core/text/source.hpp"
#include "engine/batch.hpp"
#include "engine/option_json.hpp"
#include "reading/read.hpp"
#include "showing/phrases.hpp"

namespace sendmore::engine {
namespace {

// This gives what follows "// phrase:", if the line is such a comment.
std::optional<std::string> phrase_in(std::string_view line) {
  constexpr std::string_view label = "phrase:";
  const std::string cell = text::lone_cell(line);
  if (!cell.starts_with("//")) return std::nullopt;
  const std::string comment = text::lone_cell(cell.substr(2));
  if (!comment.starts_with(label)) return std::nullopt;
  return text::lone_cell(comment.substr(label.size()));
}

// This gives the member, or null if there is none. `fits` is a test such as `Json::is_string`.
const Json* member_of(const Json& object, const char* name, bool (Json::*fits)() const,
                      const char* expected) {
  const auto found = object.find(name);
  if (found == object.end() || found->is_null()) return nullptr;
  if (!((*found).*fits)())
    throw InputError(std::string("expected ") + expected + " for \"" + name + "\"");
  return &*found;
}

// The error names the member of the line, since it is no option that the user gave.
void read_listed_rules(const Json& object, Rules& rules) try {
  set_known_members(options_of(rules), object);
} catch (const InputError& error) {
  throw InputError(error.message().text([](const std::string& name) { return '"' + name + '"'; }));
}

void read_json_line(ListedPuzzle& listed) {
  const Json object = showing::parse_shallow(listed.text);
  if (!object.is_object()) throw InputError("expected a whole JSON object on one line");
  const Json* puzzle = member_of(object, "puzzle", &Json::is_string, "a string");
  if (puzzle == nullptr) throw InputError("expected a \"puzzle\" in the JSON object");
  listed.text = puzzle->get<std::string>();
  if (const Json* rules = member_of(object, "rules", &Json::is_object, "an object"))
    read_listed_rules(*rules, listed.rules);
  if (const Json* order = member_of(object, "key_order", &Json::is_string, "a string");
      order != nullptr && std::ranges::count(key_orders, order->get<std::string>()) > 0)
    listed.key_order = order->get<std::string>();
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
    // A clue such as "T = 7" or "O is even" is a statement, but no puzzle for a sheet. A puzzle has
    // more than two words or more than three places.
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

// A phrase goes with the puzzle on the line before it.
std::vector<ListedPuzzle> filled_lines(std::string_view input, const Rules& rules, int most) {
  std::vector<ListedPuzzle> lines;
  for (int number = 1; !input.empty(); ++number) {
    const std::string_view line = text::take_line(input).text;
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
                             " puzzles; generate takes a " + Message::option("limit"),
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
      throw on_line(listed.line, error);
    }
  }
  return lines;
}

}  // namespace sendmore::engine
