#include "reading/page/tables.hpp"

#include <algorithm>
#include <optional>
#include "core/text/csv.hpp"

namespace sendmore::reading {
namespace {

bool is_ruling(Glyphs cell) {
  return !cell.empty() &&
         std::ranges::all_of(cell, [](const Glyph& glyph) { return is_sign_in(glyph, U"-:_=─"); });
}

bool is_ruled_row(const TableRow& row) {
  const auto ruled = [](const TableCell& cell) { return is_ruling(cell.glyphs); };
  // One dash alone is a minus sign.
  std::size_t strokes = 0;
  for (const TableCell& cell : row) strokes += cell.glyphs.size();
  return strokes > 1 && std::ranges::all_of(row, [&](const TableCell& cell) {
           return cell.glyphs.empty() || ruled(cell);
         });
}

// In a table of single digits, an empty cell between two of them is a digit to be found.
void fill_holes(TableRow& row) {
  const auto holds_cell = [](const TableCell& cell) {
    return cell.glyphs.size() == 1 && cell.glyphs[0].is_cell() && !is_x(cell.glyphs[0]);
  };
  const auto first = std::ranges::find_if(row, holds_cell);
  const auto end = std::find_if(row.rbegin(), row.rend(), holds_cell).base();
  for (auto cell = first; cell < end; ++cell) {
    if (cell->glyphs.empty()) append(cell->glyphs, U"?", cell->offset);
  }
}

TableRow cells_of(Glyphs line, char separator) {
  // With one byte for each glyph, the offsets of the cells count glyphs.
  constexpr char32_t last_ascii = 0x7F;
  std::string bytes;
  for (const Glyph& glyph : line) bytes += static_cast<char>(std::min(glyph.typed, last_ascii));
  text::CellReader reader(bytes, separator);
  TableRow row;
  do {
    const std::size_t start = reader.offset();
    reader.next();
    Passage glyphs = copy_of(line.subspan(start, reader.offset() - start));
    if (reader.column() > 0) glyphs.pop_back();
    std::erase_if(glyphs, [](const Glyph& glyph) { return glyph.typed == '"'; });
    row.push_back({copy_of(trimmed(glyphs)), start == 0 ? 0 : line[start - 1].offset});
  } while (reader.column() > 0);
  return row;
}

// A row of a spreadsheet has a cell for each place, or one for a sign and one for a word.
bool is_sheet_row(const TableRow& row) {
  int words = 0;
  int places = 0;
  for (const TableCell& cell : row) {
    if (has(cell.glyphs, GlyphKind::space) ||
        (cell.glyphs.size() > 1 && has_sign(cell.glyphs, U"=")))
      return false;
    words += cell.glyphs.size() > 1 ? 1 : 0;
    places += cell.glyphs.size() == 1 && cell.glyphs[0].is_cell() && !is_x(cell.glyphs[0]) ? 1 : 0;
  }
  return words == 0 || (words == 1 && places == 0);
}

std::optional<TableRow> table_row(Glyphs line, char separator) {
  const auto separators = std::ranges::count(line, static_cast<char32_t>(separator), &Glyph::typed);
  if (separators == 0) return std::nullopt;
  if (separator == '|' && (separators < 2 || !trimmed(line)[0].is_sign('|'))) return std::nullopt;
  TableRow row = cells_of(line, separator);
  if (separator != '|' && !is_ruled_row(row) && !is_sheet_row(row)) return std::nullopt;
  return row;
}

// Tabs that only indent the rows say nothing about cells.
bool has_columns(const std::vector<TableRow>& rows, char separator) {
  return separator != '\t' || std::ranges::any_of(rows, [](const TableRow& row) {
           return std::ranges::count_if(
                      row, [](const TableCell& cell) { return !cell.glyphs.empty(); }) > 2;
         });
}

void set_out(Lines& lines, char separator) {
  Lines set;
  for (std::size_t at = 0; at < lines.size();) {
    std::vector<TableRow> rows;
    for (; at + rows.size() < lines.size();) {
      auto row = table_row(lines[at + rows.size()], separator);
      if (!row) break;
      rows.push_back(std::move(*row));
    }
    const std::size_t end = at + std::max<std::size_t>(1, rows.size());
    if (rows.size() > 1 && has_columns(rows, separator)) {
      // Markdown demands a rule under the first row, whatever that holds.
      if (separator == '|' && is_ruled_row(rows[1])) rows.erase(rows.begin() + 1);
      std::ranges::move(lines_of_table(rows), std::back_inserter(set));
      at = end;
    }
    for (; at < end; ++at) set.push_back(std::move(lines[at]));
  }
  lines = std::move(set);
}

}  // namespace

Lines lines_of_table(const std::vector<TableRow>& rows) {
  // Wider cells are left unpadded, so that one long cell cannot multiply the size of the text.
  constexpr std::size_t widest = 24;
  std::vector<std::size_t> widths;
  bool digits = false;
  for (const TableRow& row : rows) {
    if (is_ruled_row(row)) continue;
    widths.resize(std::max(widths.size(), row.size()));
    for (std::size_t i = 0; i < row.size(); ++i) {
      widths[i] = std::max(widths[i], std::min(widest, row[i].glyphs.size()));
      digits |= has(row[i].glyphs, GlyphKind::digit);
    }
  }
  Lines lines;
  for (TableRow row : rows) {
    Passage& line = lines.emplace_back();
    if (is_ruled_row(row)) {
      append(line, U"---", row.back().offset);
      continue;
    }
    if (digits) fill_holes(row);
    for (std::size_t i = 0; i < row.size(); ++i) {
      const std::size_t padding = widths[i] - std::min(widths[i], row[i].glyphs.size());
      line.insert(line.end(), padding + 1, stand_in(' ', row[i].offset));
      append(line, row[i].glyphs);
    }
  }
  return lines;
}

void set_out_tables(Lines& lines) {
  if (lines.size() < 2) return;
  for (const char separator : {'|', '\t', ',', ';'}) set_out(lines, separator);
}

}  // namespace sendmore::reading
