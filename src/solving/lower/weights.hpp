#pragma once

#include <memory>

#include "solving/lower/columns.hpp"

namespace sendmore::lower {

// One sum becomes Σ weight × digit = target, with a weight for each open symbol: in SEND + MORE =
// MONEY, E weighs 100 + 1 - 10. No partial sum can pass 2^62.
//
// True weights may be too large for that. Then these stand in for them, built like this:
//
//     | the true weight's leading columns | its residue modulo 2^16 |
//
// A solution then misses the target by at most `slack`, and meets it exactly modulo 2^16; but only
// `columns` can confirm it.
struct Weights {
  std::vector<std::int64_t> of_symbol;
  std::int64_t target = 0;
  std::int64_t slack = 0;
  std::unique_ptr<ColumnSystem> columns;  // It is set only for stand-ins.
};

// The problem must have one sum.
Weights make_weights(const Problem& problem);

// The text is empty unless the digits' total alone rules out a sum, as in casting out nines.
std::string cast_out(const Problem& problem);

}  // namespace sendmore::lower
