#include "reading/layouts/fitting.hpp"
#include "reading/layouts/layouts.hpp"
#include "reading/layouts/signed_rows.hpp"

namespace sendmore::reading {
namespace {

Shapes product_shapes(const SignedRows& rows, const Context& context) {
  using model::Role;
  if (rows.size() == 3) {
    return {{{model::Form::multiplication,
              {{Role::multiplicand, rows[0].word},
               {Role::multiplier, rows[1].word},
               {Role::total, rows[2].word}}}}};
  }
  std::vector<WrittenWord> words;
  for (const SignedRow& row : rows) words.push_back(row.word);
  return fit_multiplication(context.source, context.rules, words);
}

Shapes offer_product(GridView grid, const Context& context) {
  const SignedRows rows = signed_rows(grid);
  if (rows.size() < 3 || !(is_drawn_as_product(rows) || may_be_product(rows))) return {};
  for (const SignedRow& row : std::span(rows).subspan(2)) {
    if (row.sign == U'×')
      context.fail(row.word.glyphs[0], "expected the times sign at the second row only");
  }
  Shapes shapes = product_shapes(rows, context);
  if (rows[0].sign == U'×' || rows[1].sign == U'×') return shapes;
  if (shapes.all.size() == 1) shapes.advice = "Write +, - or x before the second row to choose.";
  for (Shape& shape : shapes.all)
    shape.name = "as a multiplication" + (shape.name.empty() ? "" : " " + shape.name);
  return shapes;
}

}  // namespace

const DrawnLayout multiplication_layout{nullptr, offer_product};

}  // namespace sendmore::reading
