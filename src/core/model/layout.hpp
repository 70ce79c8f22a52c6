#pragma once

#include <cstdint>
#include <vector>

namespace sendmore::model {

enum class Form : std::uint8_t { line, sum, multiplication, division, root };

enum class Role : std::uint8_t {
  addend,
  subtrahend,  // A step of a division or root takes one away too.
  total,
  multiplicand,
  multiplier,
  partial,
  dividend,  // The radicand of a root is one too.
  divisor,
  quotient,    // The result of a root is one too.
  difference,  // It is what a step leaves, with the digits brought down.
};

struct Row {
  Role role = Role::addend;
  int word = 0;
  int shift = 0;  // Its last digit stands this many places left of the total's or dividend's.
  int place = 0;  // A row of working belongs to the digit in this place.
};

// A layout is for showing and explaining a puzzle: the relations alone say what is true.
//
// Each form has these rows, in this order:
//   sum             addends and subtrahends, total; then perhaps more of them and another total
//   multiplication  multiplicand, multiplier, partials (units first), total
//   division        dividend, divisor, quotient, then subtrahend and difference by turns
//   root            dividend, quotient, then subtrahend and difference by turns
struct Layout {
  Form form = Form::line;
  std::vector<Row> rows;
  int degree = 0;            // A root has degree 2 or 3.
  bool continental = false;  // The division is headed "a ÷ b = c".
};

}  // namespace sendmore::model
