#pragma once

#include <cstdint>
#include <string_view>

namespace sendmore::reading {

struct LatexCommand {
  enum class Does : std::uint8_t {
    print,  // It prints `prints`; any argument after the ignored ones is printed as it comes.
    box,    // It is a blank, unless it holds something.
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

  std::string_view names;  // They are parted by `|`.
  Does does = Does::print;
  std::u32string_view prints{};
  int ignored_arguments = 0;
};

const LatexCommand* latex_command(std::string_view name);

}  // namespace sendmore::reading
