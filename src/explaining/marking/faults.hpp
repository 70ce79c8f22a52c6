#pragma once

#include <optional>

#include "explaining/marking/judge.hpp"

// The mistakes that a person could point at, with no search.
namespace sendmore::marking {

// The digits of an attempt by symbol. Those that were not given are 0.
struct Filling {
  Assignment digits;
  std::vector<bool> given;

  [[nodiscard]] bool knows(model::Cell cell) const {
    return !cell.is_symbol() || given[cell.symbol()];
  }
};

// "S = 9", "9 as the divisor's last digit"
std::string entry_name(const model::Puzzle& puzzle, reading::Entry entry);

Filling fill_in(const model::Puzzle& puzzle, std::span<const reading::Entry> attempt);

// The first entry that breaks a rule about digits, or else the first arithmetic that is false.
std::optional<Judgement> find_fault(const model::Puzzle& puzzle,
                                    std::span<const reading::Entry> attempt);

}  // namespace sendmore::marking
