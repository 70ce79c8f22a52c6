#pragma once

#include <string>
#include <string_view>

namespace sendmore::words {

// This gives one column of a CSV or TSV file, a cell a line. The column is named by its header, in
// any case, or by its number from 1. If there is none such, an InputError names those that exist.
std::string column_text(std::string_view table, std::string_view column);

// Above words alone, nothing tells a header from a word. If the column is given by its number and
// its first cell is in that doubt, this gives the cell, safe to print.
std::string possible_header(std::string_view table, std::string_view column);

}  // namespace sendmore::words
