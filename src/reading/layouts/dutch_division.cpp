/* The Dutch division has the quotient after the dividend.

     NEI / INRDA \ EH
           IFEP
*/

#include "reading/layouts/division.hpp"
#include "reading/layouts/layouts.hpp"

namespace sendmore::reading {
namespace {

std::vector<Cells> dutch_words(Cells line) { return words_between(line, {U"/)|", U"\\"}); }

Shapes offer_dutch_division(GridView grid, const Context& context) {
  const std::vector<Cells> words = dutch_words(heading_of(grid)->cells);
  return division_shapes({words[1], words[0], words[2], working_under_heading(grid, context)},
                         context);
}

}  // namespace

const DrawnLayout dutch_division_layout{[](Cells line) { return !dutch_words(line).empty(); },
                                        offer_dutch_division};

}  // namespace sendmore::reading
