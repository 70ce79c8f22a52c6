#pragma once

#include <string>
#include <string_view>

namespace sendmore::words {

// This gives one column of a CSV or TSV file, a cell a line. The column is named by its header, in
// any case, or by its number from 1. If there is none such, an InputError names those that exist.
std::string column_text(std::string_view table, std::string_view column);

}  // namespace sendmore::words
