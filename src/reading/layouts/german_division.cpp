// The German division is headed by an equation.
//
//   INRDA : NEI = EH
//   IFEP

#include "reading/layouts/division.hpp"
#include "reading/layouts/layouts.hpp"

namespace sendmore::reading {
namespace {

std::vector<Cells> german_words(Cells line) { return words_between(line, {U"/:", U"="}); }

Shapes offer_german_division(GridView grid, const Context& context) {
  const std::vector<Cells> words = german_words(heading_of(grid)->cells);
  return division_shapes({words[0], words[1], words[2], working_under_heading(grid, context), true},
                         context);
}

}  // namespace

const DrawnLayout german_division_layout{[](Cells line) { return !german_words(line).empty(); },
                                         offer_german_division};

}  // namespace sendmore::reading
