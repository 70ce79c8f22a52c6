#include "creating/words/table.hpp"

#include <algorithm>
#include <charconv>
#include <map>
#include <optional>
#include <span>
#include <vector>

#include "core/integers.hpp"
#include "core/text/csv.hpp"
#include "core/text/lines.hpp"
#include "core/text/source.hpp"
#include "creating/words/names.hpp"
#include "creating/words/pieces.hpp"
#include "sendmore/error.hpp"

namespace sendmore::words {
namespace {

struct TableRow {
  std::vector<std::string> cells;  // They end with the last that is filled.
  std::size_t end = 0;
};

// The first rows that are not empty are enough to show how the table is laid out.
struct Sample {
  std::size_t start = 0;
  char separator = ',';
  std::vector<TableRow> rows;
};

Sample take_sample(std::string_view table, std::size_t start, char separator) {
  constexpr std::size_t most_rows = 100;
  constexpr std::size_t most_bytes = std::size_t{1} << 18;
  Sample sample{start, separator, {}};
  text::CellReader reader(table.substr(0, most_bytes), separator, start);
  while (!reader.done() && sample.rows.size() < most_rows) {
    std::vector<std::string> cells{reader.next()};
    while (reader.column() > 0) cells.push_back(reader.next());
    while (!cells.empty() && cells.back().empty()) cells.pop_back();
    if (!cells.empty()) sample.rows.push_back({std::move(cells), reader.offset()});
  }
  return sample;
}

struct UsualWidth {
  int cells = 1;
  int rows = 0;
};

UsualWidth usual_width(const Sample& sample) {
  std::map<int, int> rows_of_width;
  for (const TableRow& row : sample.rows) ++rows_of_width[size_of(row.cells)];
  UsualWidth usual;
  for (const auto& [cells, rows] : rows_of_width) {
    if (cells > 1 && rows >= usual.rows) usual = {cells, rows};
  }
  return usual;
}

// The separator is the one that Excel's first line "sep=;" names, or that cuts most rows alike.
Sample best_sample(std::string_view table) {
  const std::string_view first_line = text::first_line(table);
  if (first_line.size() == 5 && same_name(first_line.substr(0, 4), "sep=")) {
    return take_sample(table, first_line.size(), first_line.back());
  }
  const auto merit = [table](const Sample& sample) {
    // In a single column with a separator after each cell, no row has several cells.
    return std::pair(usual_width(sample).rows, table.find(sample.separator) < table.size());
  };
  Sample best = take_sample(table, 0, '\t');
  for (const char separator : {';', ','}) {
    Sample other = take_sample(table, 0, separator);
    if (merit(other) > merit(best)) best = std::move(other);
  }
  return best;
}

// What stands above the first row of full width is a title.
std::span<const TableRow> below_title(const Sample& sample) {
  const int width = usual_width(sample).cells;
  return {std::ranges::find_if(sample.rows,
                               [&](const TableRow& row) { return size_of(row.cells) >= width; }),
          sample.rows.end()};
}

bool holds_number(const TableRow& row, int column) {
  if (column >= size_of(row.cells)) return false;
  const std::string& cell = row.cells[column];
  return cell.find_first_of("0123456789") != std::string::npos &&
         cell.find_first_not_of("0123456789+-.,:/% ") == std::string::npos;
}

// Among words alone nothing shows a header, but a name above a column of numbers does.
bool starts_with_header(std::span<const TableRow> rows) {
  for (int column = 0; rows.size() > 1 && column < size_of(rows[0].cells); ++column) {
    const auto is_number = [column](const TableRow& row) { return holds_number(row, column); };
    const bool named = !rows[0].cells[column].empty() && !is_number(rows[0]);
    if (named && 2 * std::ranges::count_if(rows, is_number) >= size_of(rows)) return true;
  }
  return false;
}

struct ColumnPlace {
  int column = 0;
  std::size_t start = 0;  // The first row of data starts here.
};

std::optional<ColumnPlace> find_by_number(const Sample& sample, std::string_view typed) {
  int number = 0;
  const char* end = std::to_address(typed.end());
  if (std::from_chars(std::to_address(typed.begin()), end, number).ptr != end || number < 1 ||
      std::ranges::all_of(
          sample.rows, [&](const TableRow& row) { return size_of(row.cells) < number; })) {
    return std::nullopt;
  }
  const auto rows = below_title(sample);
  return ColumnPlace{number - 1, starts_with_header(rows) ? rows[0].end : sample.start};
}

std::optional<ColumnPlace> find_in_header(const TableRow& header, std::string_view name) {
  const auto matches = [name](const std::string& cell) { return same_name(cell, name); };
  const auto found = std::ranges::find_if(header.cells, matches);
  if (found == header.cells.end()) return std::nullopt;
  if (std::any_of(found + 1, header.cells.end(), matches)) {
    throw InputError("several columns are named '" + text::shortened(name) +
                     "'; give the number of one");
  }
  return ColumnPlace{static_cast<int>(found - header.cells.begin()), header.end};
}

std::optional<ColumnPlace> find_by_name(const Sample& sample, std::string_view name) {
  if (const auto place = find_in_header(below_title(sample)[0], name)) return place;
  // A title may be as wide as the table, and always is above a single column.
  constexpr int most_title_rows = 10;
  for (int row = 0; row <= most_title_rows && row < size_of(sample.rows); ++row) {
    if (const auto place = find_in_header(sample.rows[row], name)) return place;
  }
  return std::nullopt;
}

[[noreturn]] void refuse_column(const TableRow& header, std::string_view typed) {
  constexpr int most_listed = 50;
  std::vector<std::string> names;
  for (int column = 0; column < std::min(size_of(header.cells), most_listed); ++column) {
    names.push_back(std::to_string(column + 1) + " '" + text::shortened(header.cells[column]) +
                    "'");
  }
  if (size_of(header.cells) > most_listed) names.emplace_back("…");
  throw InputError("there is no column '" + text::shortened(typed) + "'; the columns are " +
                   listed(names));
}

}  // namespace

std::string possible_header(std::string_view table, std::string_view column) {
  const Sample sample = best_sample(checked_word_text(table));
  const std::optional<ColumnPlace> place = find_by_number(sample, column);
  if (!place || place->start != sample.start) return "";
  const std::vector<std::string>& cells = below_title(sample)[0].cells;
  return place->column < size_of(cells) ? text::shortened(cells[place->column]) : "";
}

std::string column_text(std::string_view table, std::string_view column) {
  table = checked_word_text(table);
  const Sample sample = best_sample(table);
  if (sample.rows.empty()) throw InputError("the table is empty");
  auto place = find_by_number(sample, column);
  if (!place) place = find_by_name(sample, column);
  if (!place) refuse_column(below_title(sample)[0], column);

  std::string cells;
  text::CellReader reader(table, sample.separator, place->start);
  while (!reader.done()) {
    const bool wanted = reader.column() == place->column;
    const std::string cell = reader.next();
    if (wanted && !cell.empty()) cells.append(cell).push_back('\n');
  }
  if (const auto quote = reader.unclosed_quote()) {
    text::fail_at(table, *quote, "the quote that opens this cell is never closed");
  }
  return cells;
}

}  // namespace sendmore::words
