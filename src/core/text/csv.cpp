#include "core/text/csv.hpp"

#include "core/text/lines.hpp"

namespace sendmore::text {
namespace {

// The text starts with a quote, and "" stands for one inside it. This appends what is quoted to
// the cell, and returns the offset after the closing quote, if there is one.
std::optional<std::size_t> unquote(std::string_view text, std::string& cell) {
  for (std::size_t at = 1; at < text.size(); ++at) {
    if (text[at] == '"') {
      ++at;
      if (!text.substr(at).starts_with('"')) return at;
    }
    cell += text[at];
  }
  return std::nullopt;
}

}  // namespace

std::string CellReader::next() {
  std::string cell;
  while (!done() && table_[at_] == ' ') ++at_;
  if (!done() && table_[at_] == '"') {
    const std::optional<std::size_t> length = unquote(table_.substr(at_), cell);
    if (!length) unclosed_quote_ = static_cast<int>(at_);
    at_ = length ? at_ + *length : table_.size();
  }
  while (!done() && table_[at_] != separator_ && !is_line_end(table_[at_])) cell += table_[at_++];
  const bool row_goes_on = !done() && table_[at_] == separator_;
  at_ += row_goes_on ? 1 : line_end_length(table_.substr(at_));
  column_ = row_goes_on ? column_ + 1 : 0;
  cell.erase(cell.find_last_not_of(' ') + 1);
  return cell;
}

std::optional<std::string> take_quoted_cell(std::string_view& row, std::string_view separators) {
  std::string cell;
  const auto length = row.starts_with('"') ? unquote(row, cell) : std::nullopt;
  if (!length) return std::nullopt;
  const std::string_view rest = without_padding(row.substr(*length), " ");
  if (!rest.empty() && rest.find_first_of(separators) != 0) return std::nullopt;
  row = rest;
  return cell;
}

std::string lone_cell(std::string_view row) {
  row = without_padding(row, " \t,;");
  const std::string cell = take_quoted_cell(row, "").value_or(std::string(row));
  return std::string(without_padding(cell, " \t"));
}

std::string_view without_padding(std::string_view text, std::string_view padding) {
  text.remove_prefix(std::min(text.find_first_not_of(padding), text.size()));
  return text.substr(0, text.find_last_not_of(padding) + 1);
}

std::string written_cell(std::string_view cell, char separator) {
  const bool is_formula = without_padding(cell, " \t\r\n").find_first_of("=+-@") == 0;
  std::string written = is_formula ? "'" : "";
  for (const char byte : cell) written.append(byte == '"' ? 2 : 1, byte);
  const bool needs_quotes =
      cell.find_first_of(std::string{separator, '"', '\n', '\r'}) != std::string_view::npos;
  return needs_quotes ? '"' + written + '"' : written;
}

}  // namespace sendmore::text
