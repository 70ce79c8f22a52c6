#pragma once

#include <string>

#include "solving/lower/sum.hpp"

namespace sendmore::lower {

enum class SymbolState : std::uint8_t {
  open,     // A kernel has to search for it.
  settled,  // Only one digit is left to it.
  spare,    // No relation depends on it, so its choices can be counted by formula.
};

// A problem is what is left to search once the easy parts of a puzzle are done.
struct Problem {
  const model::Puzzle* puzzle = nullptr;
  // Relations on one symbol, and the digits of settled symbols, have narrowed these.
  Domains domains;
  std::vector<SymbolState> states;
  std::vector<int> open;
  std::vector<int> spare;
  // This has the digit of each settled symbol, and 0 for the others. Kernels take it for a constant
  // wherever a symbol is not open; for a spare one it cancels.
  Assignment known;

  std::vector<int> relations;  // The domains do not already guarantee these.
  std::vector<Sum> sums;       // These are the `relations` that are sums.
  // This has each symbol's weight in all the sums together, then their constant term, modulo 2^64.
  std::vector<std::uint64_t> wrapped_weights;

  // Unless it is empty, this says why there is no solution. Nothing is to be searched then.
  std::string obstacle;

  [[nodiscard]] int base() const { return puzzle->rules.base; }
  [[nodiscard]] bool is_open(model::Cell cell) const {
    return cell.is_symbol() && states[cell.symbol()] == SymbolState::open;
  }
  // A yes means that the sums, with `Puzzle::distinct`, are all that there is to satisfy.
  [[nodiscard]] bool only_sums() const {
    return sums.size() == relations.size() && !blanks_must_differ();
  }
  [[nodiscard]] bool blanks_must_differ() const {
    return puzzle->rules.blanks_differ && puzzle->has_blanks();
  }
  [[nodiscard]] bool all_open_distinct() const {
    return std::ranges::all_of(open, [this](int symbol) { return puzzle->distinct(symbol); });
  }
  // The usual puzzle is one sum, with letters left to find that must all differ.
  [[nodiscard]] bool is_one_distinct_sum() const {
    return only_sums() && sums.size() == 1 && !open.empty() && all_open_distinct();
  }
  [[nodiscard]] DigitSet open_digits() const {
    DigitSet digits;
    for (const int symbol : open) digits |= domains[symbol];
    return digits;
  }
};

enum class Spare : std::uint8_t { set_aside, search };

// The puzzle must outlive the problem.
Problem make_problem(const model::Puzzle& puzzle, Spare spare = Spare::set_aside);

}  // namespace sendmore::lower
