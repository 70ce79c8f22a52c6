#pragma once

#include "reading/passage.hpp"

namespace sendmore::reading {

struct TableCell {
  Passage glyphs;
  int offset = 0;  // Of the separator before it, which stands for the cell if that is empty.
};
using TableRow = std::vector<TableCell>;

// The rows as lines, with the cells of each column under one another.
Lines lines_of_table(const std::vector<TableRow>& rows);

// Does so for each table in Markdown, or with tabs, commas or semicolons between its cells.
void set_out_tables(Lines& lines);

}  // namespace sendmore::reading
