#pragma once

#include "reading/layouts/shape.hpp"

namespace sendmore::reading {

struct SignedRow {
  WrittenWord word;
  char32_t sign = 0;  // It is one of + - ×, or 0.
  bool under_rule = false;
};
using SignedRows = std::vector<SignedRow>;

SignedRows signed_rows(GridView grid);

bool has_no_sign(const SignedRows& rows);
// A product shows a times sign, or two rules with the partial products between them.
bool is_drawn_as_product(const SignedRows& rows);
// Rows that have no sign may have the lengths of a product.
bool may_be_product(const SignedRows& rows);

}  // namespace sendmore::reading
