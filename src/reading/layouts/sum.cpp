// Sums and subtractions stand in columns, perhaps with subtotals.

#include <algorithm>

#include "core/integers.hpp"
#include "reading/layouts/layouts.hpp"
#include "reading/layouts/signed_rows.hpp"

namespace sendmore::reading {
namespace {

Shape sum_shape(const SignedRows& rows, char32_t unsigned_rows, std::string name = {}) {
  using model::Role;
  Shape shape{.name = std::move(name)};
  for (const SignedRow& row : rows) {
    const char32_t sign = row.sign != 0 || shape.rows.empty() ? row.sign : unsigned_rows;
    Role role = sign == '-' ? Role::subtrahend : Role::addend;
    if (row.under_rule || &row == &rows.back()) role = Role::total;
    shape.rows.push_back({role, row.word});
  }
  return shape;
}

// With no sign at all, the rows are whatever their lengths allow.
Shapes unsigned_sums(const SignedRows& rows, int base) {
  const int total = rows.back().word.length;
  int longest = 0;
  for (const SignedRow& row : std::span(rows).first(rows.size() - 1))
    longest = std::max(longest, row.word.length);
  int carry_places = 0;
  for (int addends = size_of(rows) - 2; addends > 0; addends /= base) ++carry_places;

  const bool may_subtract = rows[0].word.length >= std::max(longest, total);
  const bool may_add = total >= longest && total <= longest + carry_places;
  Shapes shapes{{}, "Write +, - or x before the second row to choose."};
  if (may_add || (!may_subtract && !may_be_product(rows)))
    shapes.all.push_back(sum_shape(rows, '+', "as a sum"));
  if (may_subtract) shapes.all.push_back(sum_shape(rows, '-', "as a subtraction"));
  return shapes;
}

Shapes signed_sums(SignedRows rows) {
  const auto minuses = std::ranges::count(rows, U'-', &SignedRow::sign);
  const auto signs = std::ranges::count_if(rows, &SignedRow::sign);
  if (signs != 1 || minuses != 1 || (rows.size() == 3 && rows[0].sign == 0))
    return {{sum_shape(rows, '+')}};
  // One minus may stand for all rows after the first, even when it is beside the first.
  const Shape literal = sum_shape(rows, '+', "with only the marked row subtracted");
  rows[0].sign = 0;
  return {{sum_shape(rows, '-', "with every row after the first subtracted"), literal},
          "Write a sign before each row to choose."};
}

Shapes offer_sum(GridView grid, const Context& context) {
  const SignedRows rows = signed_rows(grid);
  if (rows.size() < 3 || is_drawn_as_product(rows)) return {};
  for (std::size_t i = 1; i < rows.size(); ++i) {
    const bool total = rows[i].under_rule || i + 1 == rows.size();
    if (total && (i == 1 || rows[i - 1].under_rule))
      context.fail(rows[i].word.glyphs[0], "expected two or more rows above this total");
    if (total && rows[i].sign != 0)
      context.fail(rows[i].word.glyphs[0], "expected the total, which has no sign");
  }
  return has_no_sign(rows) ? unsigned_sums(rows, context.rules.base) : signed_sums(rows);
}

}  // namespace

const DrawnLayout sum_layout{nullptr, offer_sum};

}  // namespace sendmore::reading
