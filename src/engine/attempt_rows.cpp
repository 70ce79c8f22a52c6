#include "engine/attempt_rows.hpp"

#include "core/text/csv.hpp"
#include "core/text/unicode.hpp"
#include "engine/calls.hpp"
#include "engine/input.hpp"
#include "engine/option_json.hpp"
#include "engine/puzzles.hpp"

namespace sendmore::engine {

struct AttemptRows::Row {
  std::string puzzle{};
  std::string attempt{};
  Json rules{};
  std::string phrase{};
  std::vector<std::string> cells{};  // A spreadsheet's are all here.
  Json carried = Json::object();
  std::string fault{};
};

namespace {

// In a data set, "answer" may well be the key, so any other name for an attempt goes before it.
constexpr std::array puzzle_names{"puzzle", "cryptarithm", "problem", "question"};
constexpr std::array attempt_names{"attempt", "response", "prediction", "completion",
                                   "output",  "reply",    "answer"};

// A whole name outranks one that only holds the word, as "Pupil's answer" does.
std::optional<std::size_t> place_of(std::span<const char* const> wanted,
                                    const std::vector<std::string>& names) {
  for (const bool is_whole : {true, false}) {
    for (const std::string_view word : wanted) {
      std::vector<std::size_t> places;
      for (std::size_t place = 0; place < names.size(); ++place) {
        const std::string name = text::in_small_letters(names[place]);
        if (is_whole ? name == word : name.find(word) != std::string::npos) places.push_back(place);
      }
      if (places.size() == 1) return places[0];
      if (places.size() > 1) {
        throw InputError("both '" + shortened(names[places[0]]) + "' and '" +
                         shortened(names[places[1]]) + "' may hold the " + wanted[0] +
                         "; rename one, or name the attempts with " + Message::option("column"));
      }
    }
  }
  return std::nullopt;
}

std::optional<std::size_t> place_of_attempt(const std::vector<std::string>& names,
                                            const std::string& column) {
  const std::string small = text::in_small_letters(column);
  const std::array named{small.c_str()};
  return column.empty() ? place_of(attempt_names, names) : place_of(named, names);
}

std::string_view without_mark(std::string_view line) {
  constexpr std::string_view byte_order_mark = "\uFEFF";
  return line.substr(line.starts_with(byte_order_mark) ? byte_order_mark.size() : 0);
}

bool is_json_row(std::string_view row) {
  return text::without_padding(without_mark(row), " \t").starts_with('{');
}

std::vector<std::string> cells_in(std::string_view row, char separator) {
  text::CellReader reader(without_mark(row), separator);
  std::vector<std::string> cells{reader.next()};
  while (reader.column() > 0) cells.push_back(reader.next());
  return cells;
}

std::string text_in(const Json& value) {
  return value.is_string() ? value.get<std::string>() : value.dump();
}

std::string with_columns(std::string object, const Json& carried) {
  if (!carried.empty())
    object.insert(object.rfind('}'),
                  ",\"columns\":" + carried.dump(-1, ' ', false, Json::error_handler_t::replace));
  return object;
}

std::string before_verdict(const Json& carried) {
  std::string text;
  for (const Json& value : carried) {
    if (value.is_primitive()) text += shortened(text_in(value)) + "\t";
  }
  return text;
}

}  // namespace

AttemptRows::AttemptRows(std::span<const std::string> first_lines, Settings settings)
    : settings_(std::move(settings)) {
  for (std::size_t line = 0; line < first_lines.size() && !is_json_row(first_lines[line]); ++line) {
    // The separator of a header is the one that gives it the most cells.
    const char separator = std::ranges::max(
        {',', ';', '\t'}, {}, [&](char each) { return cells_in(first_lines[line], each).size(); });
    if (!take_header(first_lines[line], separator)) continue;
    lines_before_rows_ = line + 1;
    return;
  }
  const bool is_json = std::ranges::any_of(first_lines, is_json_row);
  if (!settings_.column.empty() && !is_json)
    throw InputError("no header has the " + Message::option("column") + " '" +
                     shortened(settings_.column) + "'");
}

bool AttemptRows::take_header(std::string_view line, char separator) {
  std::vector<std::string> names = cells_in(line, separator);
  // A row with an equals sign holds a puzzle or an attempt, and one filled cell is a title.
  const auto filled = std::ranges::count_if(names, std::not_fn(&std::string::empty));
  if (filled < 2 || (settings_.puzzle.empty() && line.find('=') != std::string_view::npos))
    return false;
  const std::optional<std::size_t> attempt = place_of_attempt(names, settings_.column);
  // "The answer is 10652" is an attempt, and not the name of a column.
  if (!attempt || (settings_.column.empty() && (names[*attempt].find(" is ") != std::string::npos ||
                                                names[*attempt].find(": ") != std::string::npos)))
    return false;
  std::vector<std::string> others = names;
  others[*attempt].clear();
  if (settings_.puzzle.empty()) puzzle_column_ = place_of(puzzle_names, others);
  if (settings_.puzzle.empty() && !puzzle_column_)
    throw InputError(
        "the header has no column called puzzle; add one, or give the puzzle as an argument");
  header_ = std::move(names);
  separator_ = separator;
  attempt_column_ = *attempt;
  return true;
}

std::string AttemptRows::heading() const {
  return header_.empty() || settings_.json ? "" : as_cells({.cells = header_}, "outcome", "reason");
}

bool AttemptRows::goes_on(std::string_view row) const {
  const auto is_open = [&](char separator) {
    text::CellReader reader(without_mark(row), separator);
    while (!reader.done()) reader.next();
    return reader.unclosed_quote().has_value();
  };
  if (!header_.empty()) return is_open(separator_);
  return !is_json_row(row) && std::ranges::count(row, '"') % 2 != 0 &&
         std::ranges::any_of(std::string_view(",;\t"), is_open);
}

void AttemptRows::read_cells(std::string_view text, Row& row) const {
  row.cells = cells_in(text, separator_);
  while (row.cells.size() > header_.size() && row.cells.back().empty()) row.cells.pop_back();
  if (row.cells.size() > header_.size())
    row.fault =
        "the row has more cells than the header; put quotes around a cell that holds the separator";
  row.cells.resize(std::max(row.cells.size(), header_.size()));
  if (puzzle_column_) row.puzzle = row.cells[*puzzle_column_];
  row.attempt = row.cells[attempt_column_];
  for (std::size_t column = 0; column < header_.size(); ++column) {
    if (column == attempt_column_ || column == puzzle_column_) continue;
    const bool is_named = !header_[column].empty() && !row.carried.contains(header_[column]);
    row.carried[is_named ? header_[column] : "column " + std::to_string(column + 1)] =
        row.cells[column];
  }
}

void AttemptRows::read_members(std::string_view text, Row& row) const {
  constexpr int deepest = 100;  // Copying a deeper value could overflow the stack.
  const auto refuse_depth = [](int depth, Json::parse_event_t, Json&) {
    if (depth > deepest) throw InputError("the JSON is nested more than 100 deep");
    return true;
  };
  row.carried = Json::parse(without_mark(text), refuse_depth, false);
  if (!row.carried.is_object()) throw InputError("expected a whole JSON object on one line");
  std::vector<std::string> names;
  for (const auto& member : row.carried.items()) names.push_back(member.key());
  const auto take = [&](std::optional<std::size_t> place) {
    if (!place) return std::string();
    const Json value = row.carried[names[*place]];
    row.carried.erase(std::exchange(names[*place], ""));
    return value.is_null() ? "" : text_in(value);
  };
  row.attempt = take(place_of_attempt(names, settings_.column));
  if (settings_.puzzle.empty()) row.puzzle = take(place_of(puzzle_names, names));
  row.rules = row.carried.value("rules", Json());
  const Json phrase = row.carried.value("phrase", Json());
  if (phrase.is_object() && phrase.contains("digits")) row.phrase = text_in(phrase["digits"]);
}

AttemptRows::Row AttemptRows::read(std::string_view text) const {
  Row row{settings_.puzzle};
  if (goes_on(text)) throw InputError("the quote that opens a cell of this row is never closed");
  if (!header_.empty()) {
    read_cells(text, row);
  } else if (is_json_row(text)) {
    read_members(text, row);
  } else if (!row.puzzle.empty()) {
    row.attempt = text::lone_cell(without_mark(text));
  } else {
    const PuzzleAndAttempt split = split_attempt_row(text);
    row = {split.puzzle, split.attempt};
  }
  if (row.fault.empty() && (row.puzzle.empty() || row.attempt.empty()))
    row.fault = row.attempt.empty() ? "the row has no attempt" : "the row has no puzzle";
  return row;
}

std::string AttemptRows::as_cells(const Row& row, const std::string& outcome,
                                  const std::string& reason) const {
  std::string line;
  for (const std::string& cell : std::span(row.cells).first(header_.size()))
    line += text::written_cell(cell, separator_) + separator_;
  line += outcome + separator_ + text::written_cell(reason, separator_);
  for (const std::string& cell : std::span(row.cells).subspan(header_.size()))
    line += separator_ + text::written_cell(cell, separator_);
  return line + "\n";
}

Written AttemptRows::mark(std::string_view row_text, const Session& session,
                          const Write& out) const {
  const Row row = read(row_text);
  if (!row.fault.empty()) throw InputError(row.fault);
  CheckRequest request = settings_.request;
  request.attempt = {row.attempt};
  if (!row.phrase.empty()) request.phrase = row.phrase;
  if (row.rules.is_object()) set_known_members(options_of(request.common.rules), row.rules);
  const Checked checked =
      check(read_puzzle(row.puzzle, request.common.rules, session.budget), request, session);
  std::string marks;
  Written written = write(checked, settings_.json ? Form::json : Form::line, settings_.style,
                          [&](std::string_view piece) { return !(marks += piece).empty(); });
  if (settings_.json) {
    out(with_columns(marks, row.carried));
  } else if (header_.empty()) {
    out(before_verdict(row.carried) + marks);
  } else {
    out(as_cells(row, name_of(checked.judgement.outcome), checked.judgement.reason));
  }
  return written;
}

std::string AttemptRows::refusal(std::string_view row_text, const InputError& error) const {
  Row row{.cells = std::vector<std::string>(header_.size())};
  try {
    row = read(row_text);
  } catch (const InputError&) {
    if (!row.cells.empty()) row.cells[0] = row_text;
  }
  if (settings_.json) return with_columns(error_json(error, settings_.style), row.carried);
  const std::string reason = describe_error(error, settings_.style.wording);
  return header_.empty() ? before_verdict(row.carried) + "error: " + reason + "\n"
                         : as_cells(row, "error", reason);
}

}  // namespace sendmore::engine
