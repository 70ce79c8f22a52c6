#pragma once

#include <string>

#include "solving/lower/sum.hpp"

namespace sendmore::lower {

enum class SymbolState : std::uint8_t {
  open,     // A kernel has to search for it.
  settled,  // Only one digit is left to it.
  spare,    // No relation depends on it, so its choices can be counted by formula.
};

// What is left to search once the easy parts of a puzzle are done.
struct Problem {
  const model::Puzzle* puzzle = nullptr;
  // Narrowed by relations on one symbol, and by the digits of settled symbols.
  Domains domains;
  std::vector<SymbolState> states;
  std::vector<int> open;
  std::vector<int> spare;
  // The digit of each settled symbol, and 0 for the others. Kernels take it for a constant
  // wherever a symbol is not open; for a spare one it cancels.
  Assignment known;

  std::vector<int> relations;  // Those that the domains do not already guarantee.
  std::vector<Sum> sums;       // Those of `relations` that are sums.
  // What each symbol weighs in all the sums together, then their constant term, modulo 2^64.
  std::vector<std::uint64_t> wrapped_weights;

  // If not empty, why there is no solution. Nothing is to be searched then.
  std::string obstacle;

  [[nodiscard]] int base() const { return puzzle->rules.base; }
  [[nodiscard]] bool is_open(model::Cell cell) const {
    return cell.is_symbol() && states[cell.symbol()] == SymbolState::open;
  }
  // Whether the sums, with `Puzzle::distinct`, are all that there is to satisfy.
  [[nodiscard]] bool only_sums() const {
    return sums.size() == relations.size() && !blanks_must_differ();
  }
  [[nodiscard]] bool blanks_must_differ() const {
    return puzzle->rules.blanks_differ && puzzle->has_blanks();
  }
  [[nodiscard]] bool all_open_distinct() const {
    return std::ranges::all_of(open, [this](int symbol) { return puzzle->distinct(symbol); });
  }
  // The usual puzzle: one sum, with letters left to find that must all differ.
  [[nodiscard]] bool is_one_distinct_sum() const {
    return only_sums() && sums.size() == 1 && !open.empty() && all_open_distinct();
  }
  // The digits that some open symbol may take.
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
