// A square or cube root is drawn with its working.
//
//     R A
//   √HA'EO
//    KE

#include "reading/layouts/division.hpp"
#include "reading/layouts/fitting.hpp"
#include "reading/layouts/layouts.hpp"

namespace sendmore::reading {
namespace {

// It is empty unless the line is a root sign before a word.
Cells radicand_of(Cells line) {
  if (line.size() < 2 || !is_sign_in(line[0], U"√∛")) return {};
  const Cells word = line.subspan(1, line.size() - (is_sign_in(line.back(), U"|") ? 2 : 1));
  return words_between(word, {}).empty() ? Cells() : word;
}

Shapes offer_root(GridView grid, const Context& context) {
  const GridLine& heading = *heading_of(grid);
  std::vector<WrittenWord> words{written(radicand_of(heading.cells)),
                                 written(row_above(grid, context))};
  const Working working = working_under_heading(grid, context);
  if (working.rows.empty() || words[0].length == 0)
    context.fail(heading.first(), "expected rows of working under this line");
  words.insert(words.end(), working.rows.begin(), working.rows.end());
  return fit_root(context.source, context.rules, words, heading.cells[0].glyph.code);
}

}  // namespace

const DrawnLayout root_layout{[](Cells line) { return !radicand_of(line).empty(); }, offer_root};

}  // namespace sendmore::reading
