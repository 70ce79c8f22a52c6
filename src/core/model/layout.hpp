#pragma once

#include <cstdint>
#include <vector>

namespace sendmore::model {

enum class Form : std::uint8_t { line, sum, multiplication, division, root };

enum class Role : std::uint8_t {
  addend,        // sum
  subtrahend,    // sum; and what a step of a division or root takes away
  total,         // sum, multiplication
  multiplicand,  // multiplication
  multiplier,    // multiplication
  partial,       // multiplication
  dividend,      // division; and the radicand of a root
  divisor,       // division
  quotient,      // division; and the root of a root
  difference,    // division, root: what a step leaves, with the digits brought down
};

struct Row {
  Role role = Role::addend;
  int word = 0;
  int shift = 0;  // How many places its last digit stands left of the total's or dividend's.
  int place = 0;  // For a row of working, the place of the digit that it belongs to.
};

// How a puzzle is set out. It is for showing and explaining: the relations alone say what is true.
//
// The order of rows:
//   sum             addends and subtrahends, total; then perhaps more of them and another total
//   multiplication  multiplicand, multiplier, partials (units first), total
//   division        dividend, divisor, quotient, then subtrahend and difference by turns
//   root            dividend, quotient, then subtrahend and difference by turns
struct Layout {
  Form form = Form::line;
  std::vector<Row> rows;
  int degree = 0;            // Of a root: 2 or 3.
  bool continental = false;  // A division headed "a ÷ b = c".
};

}  // namespace sendmore::model
