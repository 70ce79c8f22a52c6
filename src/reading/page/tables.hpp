#pragma once

#include "reading/passage.hpp"

namespace sendmore::reading {

struct TableCell {
  Passage glyphs;
  // It is that of the separator before, which stands for the cell if that is empty.
  int offset = 0;
};
using TableRow = std::vector<TableCell>;

// The cells of each column come to stand under one another.
Lines lines_of_table(const std::vector<TableRow>& rows);

// A table is in Markdown, or has tabs, commas or semicolons between its cells.
void set_out_tables(Lines& lines);

}  // namespace sendmore::reading
