#include "reading/layouts/signed_rows.hpp"

#include <algorithm>
#include <utility>

namespace sendmore::reading {
namespace {

// Above the total of a puzzle in letters, a long row of dots or stars is a rule and not blanks.
void drop_dotted_rule(SignedRows& rows) {
  if (rows.size() < 4) return;
  const auto blanks = [](const SignedRow& row) {
    return std::ranges::count_if(row.word.glyphs, is_blank);
  };
  const SignedRow& row = rows[rows.size() - 2];
  const char32_t mark = row.word.glyphs[0].code;
  if (row.sign != 0 || rows.back().under_rule || (mark != '.' && mark != '*') ||
      blanks(row) != row.word.length || row.word.length < rows.back().word.length ||
      std::ranges::count_if(rows, blanks) > 1) {
    return;
  }
  rows.erase(rows.end() - 2);
  rows.back().under_rule = true;
}

}  // namespace

// A sign after a row is its own (TEN +), unless the first row has one: then each stands between its
// row and the next.
SignedRows signed_rows(GridView grid) {
  SignedRows rows;
  SignedRow next;
  bool signs_lead_on = false;
  for (const GridLine& line : grid) {
    const bool rule = line.is(GridLine::Kind::rule);
    if (rule && !rows.empty() && line.after != 0) rows.back().sign = line.after;
    // The first row is never a total, whatever stands before it.
    next.under_rule |= !rows.empty() && (rule || line.before == '=');
    if (line.before != 0 && line.before != '=') next.sign = line.before;
    if (!line.is_row()) continue;
    if (rows.empty()) signs_lead_on = line.after != 0;
    next.word = written(line);
    rows.push_back(std::exchange(next, {}));
    if (line.after == '=') {
      next.under_rule = true;
    } else if (line.after != 0) {
      (signs_lead_on ? next : rows.back()).sign = line.after;
    }
  }
  drop_dotted_rule(rows);
  return rows;
}

bool has_no_sign(const SignedRows& rows) { return std::ranges::none_of(rows, &SignedRow::sign); }

bool is_drawn_as_product(const SignedRows& rows) {
  // The partial products may have a plus sign, with the times sign missing.
  const bool ruled = rows.size() > 4 && rows[1].sign == 0 && rows[2].under_rule &&
                     rows.back().under_rule &&
                     std::ranges::count(rows, U'-', &SignedRow::sign) == 0;
  return ruled || std::ranges::count(rows, U'×', &SignedRow::sign) > 0;
}

bool may_be_product(const SignedRows& rows) {
  const bool ruled_as_sum = rows.size() > 3 && rows.back().under_rule && !rows[2].under_rule;
  const int spare = rows[0].word.length + rows[1].word.length - rows.back().word.length;
  return has_no_sign(rows) && !ruled_as_sum && (spare == 0 || spare == 1);
}

}  // namespace sendmore::reading
