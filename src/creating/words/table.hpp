#pragma once

#include <string>
#include <string_view>

namespace sendmore::words {

// The cells of one column of a CSV or TSV file, one a line. The column is named by its header, in
// any case, or by its number from 1. Throws InputError, naming the columns that exist.
std::string column_text(std::string_view table, std::string_view column);

}  // namespace sendmore::words
