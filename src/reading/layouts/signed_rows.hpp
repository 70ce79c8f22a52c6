#pragma once

#include "reading/layouts/shape.hpp"

namespace sendmore::reading {

// A row of a sum or a multiplication.
struct SignedRow {
  Written word;
  char32_t sign = 0;  // + - × or 0.
  bool under_rule = false;
};
using SignedRows = std::vector<SignedRow>;

// The rows, each with the sign that applies to it.
SignedRows signed_rows(GridView grid);

bool has_no_sign(const SignedRows& rows);
// A times sign, or two rules with the partial products between them.
bool is_drawn_as_product(const SignedRows& rows);
// Whether the lengths of rows that have no sign are those of a product.
bool may_be_product(const SignedRows& rows);

}  // namespace sendmore::reading
