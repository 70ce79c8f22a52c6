#pragma once

#include <map>

#include "explaining/algebra.hpp"

namespace sendmore::explaining {

// A clue is an equation or a condition that steps can reason from, with what is needed to speak of
// it. Most are givens, and the others are derived in the course of a proof.
struct Clue {
  enum class Kind : std::uint8_t {
    column,
    statement,  // It is about whole numbers.
    ending,     // It is about the last digits of a statement that has no columns.
    digits,     // It is about single digits, such as N = E + 1.
    condition,  // It can only be tested, once its letters are known.
  };

  Kind kind = Kind::statement;
  proof::Given given{};
  Polynomial left{};  // These are the two sides as they are written.
  Polynomial right{};
  int carry_in = none;  // A column has these beside its two sides.
  int carry_out = none;
  std::string label{};  // "the tens of TEA × D"
  std::string brief{};  // "tens"
  std::vector<int> cells{};
  // If a rule has to bring it out before it can be used, these are its name and its words.
  std::string_view rule{};
  std::string saying{};
  bool says_it_all = false;  // Nothing of its relation is left out.
  bool is_working = false;   // It follows from a long form's operands.

  // A condition such as AB ^ 4 = CDEFG gives its result once the symbols of its other side are
  // known.
  int result = none;
  model::Expression source{};
  // A condition such as ONE is triangular lets a table run through just such numbers for its
  // subject.
  int subject = none;
  std::string kind_of_number{};
  std::string written_product{};  // A column has "5 × 7" here, where its left side has only 35.

  bool is_plain_sum = false;  // Its columns say it all, and more simply.

  std::vector<int> variables{};
  std::vector<int> leaves{};  // These are its variables, with a number's symbols in its place.

  [[nodiscard]] const Equation& equation() const { return given.equation; }
};

// This is the puzzle as the rules see it. It stays the same throughout a proof.
struct Setup {
  explicit Setup(const model::Puzzle& posed);

  const model::Puzzle& puzzle;
  std::vector<proof::Variable> variables;
  std::vector<Clue> clues;
  std::vector<int> letters;  // These symbols all differ.
  std::vector<int> numbers;
  // These are indexed by variable. They give the numbers that hold a symbol, the numbers that start
  // a number or start with it, and the clue that a carry comes out of.
  std::vector<std::vector<int>> numbers_with;
  std::vector<std::vector<int>> same_start;
  std::vector<int> carried_from;
  int all_digits = none;  // It is the clue of the letters' total, if they use up the digits.
  bool has_subtraction = false;
  std::vector<std::string> definitions;  // They introduce the names that the puzzle does not have.

  // It is a long form with blanks.
  [[nodiscard]] bool is_skeleton() const {
    return puzzle.layout.form > model::Form::sum && puzzle.has_blanks();
  }

  [[nodiscard]] int base() const { return puzzle.rules.base; }
  [[nodiscard]] int symbols() const { return size_of(puzzle.symbols); }
  [[nodiscard]] bool is_symbol(int variable) const { return variable >= 0 && variable < symbols(); }
  [[nodiscard]] bool is_letter(int variable) const {
    return is_symbol(variable) && !puzzle.symbols[variable].blank;
  }
  [[nodiscard]] bool is_carry(int variable) const {
    return variables[variable].kind == proof::Variable::Kind::carry;
  }
  [[nodiscard]] bool is_number(int variable) const {
    return variables[variable].kind == proof::Variable::Kind::number;
  }
  [[nodiscard]] bool must_differ(int a, int b) const {
    return a != b && is_symbol(a) && is_symbol(b) && puzzle.must_differ(a, b);
  }
  [[nodiscard]] const std::string& name(int variable) const { return variables[variable].name; }

  // This gives a constant, a symbol or a number, which it adds if it is new. There is none if the
  // run is too long for a number.
  std::optional<Term> term_for(model::Word run, const std::string& name = {});
  int add_variable(proof::Variable variable);
  int add(Clue clue);
  // It fills in the clue's variables and leaves.
  void index(Clue& clue) const;

  // This gives every variable's value in a solution.
  [[nodiscard]] std::vector<std::int64_t> values_in(AssignmentView digits) const;
};

// These are the symbols that a condition works its result out from.
inline std::vector<int> sources_of(const Setup& setup, const Clue& clue) {
  return symbols_of(setup.puzzle, {.first = clue.source.first, .left = clue.source.root});
}

// These add the clues of one relation, and of a sum that is set out in columns.
void add_relation(Setup& setup, int relation);

// It is a run of cells, times a factor and perhaps a digit, moved some places to the left.
struct Addend {
  model::Word run;
  std::int64_t factor = 1;
  int digit_cell = none;
  int shift = 0;
};
// It returns false if there would be too many columns, or carries too large, for a person.
bool add_columns(Setup& setup, const std::vector<Addend>& addends, const Clue& whole);

}  // namespace sendmore::explaining
