#pragma once

#include <cstdint>
#include <string_view>

namespace sendmore::reading {

struct LatexCommand {
  enum class Does : std::uint8_t {
    print,  // Prints `prints`; any argument after the ignored ones is printed as it comes.
    box,    // A blank, unless it holds something.
    phantom,
    overline,
    underline,
    fraction,
    root,
    rule,
    new_row,
    span_columns,
    begin,
    end,
  };

  std::string_view names;  // Parted by `|`.
  Does does = Does::print;
  std::u32string_view prints{};
  int ignored_arguments = 0;
};

// Null if the command is not known.
const LatexCommand* latex_command(std::string_view name);

}  // namespace sendmore::reading
