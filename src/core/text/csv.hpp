#pragma once

#include <optional>
#include <string>
#include <string_view>

// This reads what spreadsheets save. No library of CSV serves the page as well as the command, and
// says where each cell stands, which the messages about a puzzle need.
namespace sendmore::text {

// It reads cells as RFC 4180 has them, with any line ends, and with spaces allowed around a cell.
class CellReader {
 public:
  CellReader(std::string_view table, char separator, std::size_t start = 0)
      : table_(table), at_(start), separator_(separator) {}

  std::string next();

  [[nodiscard]] bool done() const { return at_ >= table_.size(); }
  // These two say where the next cell starts, in bytes and in columns from 0.
  [[nodiscard]] std::size_t offset() const { return at_; }
  [[nodiscard]] int column() const { return column_; }
  // This is the offset of a quote that opened a cell and took the rest of the table into it.
  [[nodiscard]] std::optional<int> unclosed_quote() const { return unclosed_quote_; }

 private:
  std::string_view table_;
  std::size_t at_;
  char separator_;
  int column_ = 0;
  std::optional<int> unclosed_quote_;
};

// This takes a quoted cell off the front of a row whose separator is not known, if one of
// `separators` or the end follows it. The quotes in "10" + A = B therefore make no cell.
std::optional<std::string> take_quoted_cell(std::string_view& row, std::string_view separators);

// This gives the only filled cell of a row, without the spaces, quotes and empty cells around it.
std::string lone_cell(std::string_view row);

// This quotes a cell where that is needed. One that a spreadsheet would take for a formula gets an
// apostrophe in front, which keeps it text.
std::string written_cell(std::string_view cell, char separator);

std::string_view without_padding(std::string_view text, std::string_view padding);

}  // namespace sendmore::text
