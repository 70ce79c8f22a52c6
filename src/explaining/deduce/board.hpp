#pragma once

#include "explaining/proof/proof.hpp"

namespace sendmore::deduce {

struct Column {
  int chain = 0;
  int number = 0;  // From 0 at the units.
  std::vector<int> variables;
  bool leading = false;
  bool has_product = false;  // It belongs to a row that is a word times a digit.
};

// What the rules may do with a whole relation.
struct Statement {
  std::vector<int> symbols;
  bool is_short = false;  // Small enough to be written out in a step.
  bool is_sum = false;
  bool has_columns = false;
  bool rising = false;  // Each side grows with each of its digits.
  bool whole = false;   // Built of + - × and constant powers, so last digits decide last digits.
};

// The puzzle as a person sets it out to work on it: in columns, with a name for every carry and
// blank.
struct Board {
  explicit Board(model::Puzzle original);

  model::Puzzle puzzle;  // A copy in which the blanks have names.
  std::vector<proof::Variable> variables;
  std::vector<proof::Chain> chains;
  std::vector<Column> columns;        // Of all chains.
  std::vector<Statement> statements;  // By relation.
  std::vector<int> letters;           // Those that must all differ.
  bool all_digits_used = false;

  [[nodiscard]] int base() const { return puzzle.rules.base; }
  [[nodiscard]] bool is_symbol(int variable) const { return variable < size_of(puzzle.symbols); }
  [[nodiscard]] bool is_distinct(int variable) const {
    return is_symbol(variable) && puzzle.distinct(variable);
  }
  [[nodiscard]] int value(int variable, int bit) const { return variables[variable].low + bit; }
  [[nodiscard]] const proof::Equation& equation(int column) const {
    return chains[columns[column].chain].columns[columns[column].number];
  }
  [[nodiscard]] bool must_differ(int a, int b) const {
    return a != b && is_symbol(a) && is_symbol(b) && puzzle.must_differ(a, b);
  }
};

// What each variable can still be.
class State {
 public:
  explicit State(const Board& board);

  [[nodiscard]] DigitSet operator[](int variable) const { return domains_[variable]; }
  [[nodiscard]] const Domains& domains() const { return domains_; }
  [[nodiscard]] bool known(int variable) const { return domains_[variable].single(); }
  [[nodiscard]] bool solved() const;
  // The variable that has no value left, or `none`.
  [[nodiscard]] int emptied() const { return emptied_; }

  // As on paper, a letter that is found is struck from the others at once, and that may find more.
  void narrow(int variable, DigitSet keep);

 private:
  void strike_from_others(int symbol);

  const Board* board_;
  Domains domains_;
  int emptied_ = model::none;
};

}  // namespace sendmore::deduce
