// This is the English and American division. Older books put the quotient after a second bracket.
//
//         EH
//   NEI)INRDA      NEI)INRDA(EH
//       IFEP           IFEP

#include "reading/layouts/division.hpp"
#include "reading/layouts/layouts.hpp"

namespace sendmore::reading {
namespace {

std::vector<Cells> bracket_words(Cells line) {
  const std::vector<Cells> words = words_between(line, {U")|", U"("});
  return words.empty() ? words_between(line, {U")|/"}) : words;
}

Shapes offer_bracket_division(GridView grid, const Context& context) {
  const std::vector<Cells> words = bracket_words(heading_of(grid)->cells);
  const Cells quotient = words.size() == 3 ? words[2] : row_above(grid, context);
  return division_shapes({words[1], words[0], quotient, working_under_heading(grid, context)},
                         context);
}

}  // namespace

const DrawnLayout bracket_division_layout{[](Cells line) { return !bracket_words(line).empty(); },
                                          offer_bracket_division};

}  // namespace sendmore::reading
