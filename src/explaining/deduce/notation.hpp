#pragma once

#include <functional>

#include "explaining/deduce/board.hpp"

// How a step writes equations, values and lists.
namespace sendmore::deduce {

using Words = std::vector<std::string>;

// "a, b and c"
std::string listed(const Words& items, std::string_view last = " and ");

class Notation {
 public:
  explicit Notation(const Board& board) : board_(board) {}

  [[nodiscard]] const std::string& name(int variable) const {
    return board_.variables[variable].name;
  }
  [[nodiscard]] std::string names(std::span<const int> variables) const;

  // With `value_of`, numbers stand in for the variables.
  using ValueOf = std::function<int(int variable)>;
  [[nodiscard]] std::string side(std::span<const proof::Term> terms,
                                 const ValueOf& value_of = {}) const;
  [[nodiscard]] std::string equation(const proof::Equation& equation,
                                     const ValueOf& value_of = {}) const;
  [[nodiscard]] std::string link(const proof::Link& link) const;

  // "2, 3 or 5 to 8"
  [[nodiscard]] std::string set(int variable, DigitSet values) const;
  // "E = 5", "E is 2 to 7"
  [[nodiscard]] std::string is(int variable, DigitSet values) const;
  // "(2, 3) or (3, 4)"
  [[nodiscard]] std::string ways(std::span<const int> variables, std::span<const Digit> bits) const;
  // "(E, N)", or "E" alone.
  [[nodiscard]] std::string tuple(std::span<const int> variables) const;

  // "column 3", or "column 3 of AB * C = DE" if the puzzle has more than one relation in columns.
  [[nodiscard]] std::string column(int column) const;
  [[nodiscard]] std::string relation(int relation, AssignmentView digits = {}) const;

 private:
  const Board& board_;
};

}  // namespace sendmore::deduce
