#pragma once

#include <algorithm>
#include <cstdint>
#include <span>
#include <string>
#include <vector>

#include "core/digit_set.hpp"
#include "core/integers.hpp"
#include "core/model/layout.hpp"
#include "core/model/note.hpp"
#include "core/model/question.hpp"
#include "sendmore/rules.hpp"

namespace sendmore::model {

inline constexpr int none = -1;

// A symbol is an unknown digit. A letter is one symbol wherever it stands; each blank is its own.
struct Symbol {
  std::string name;  // It is spelt as first typed.
  bool blank = false;
};

// A cell is one place of a word: a symbol, or a digit that was written out.
class Cell {
 public:
  static constexpr Cell of_symbol(int symbol) { return Cell(symbol); }
  static constexpr Cell of_digit(int digit) { return Cell(~digit); }

  [[nodiscard]] constexpr bool is_symbol() const { return code_ >= 0; }
  [[nodiscard]] constexpr int symbol() const { return code_; }
  [[nodiscard]] constexpr int digit() const { return ~code_; }
  [[nodiscard]] int digit_in(AssignmentView digits) const {
    return is_symbol() ? digits[code_] : digit();
  }
  constexpr bool operator==(const Cell&) const = default;

 private:
  constexpr explicit Cell(int code) : code_(code) {}
  int code_;
};

// A word is a run of `Puzzle::cells`, most significant first.
struct Word {
  int first = 0;
  int length = 0;
};

// The folder `operators` defines each of these, and each test.
enum class Op : std::uint8_t {
  word,
  negate,
  square_root,
  cube_root,
  factorial,
  add,
  subtract,
  multiply,
  divide,
  floor_divide,
  remainder,
  power,
  gcd,
  lcm,
  absolute,
  minimum,
  maximum,
  digit_sum,
  reverse,
  length,
  pandigital,
  negation,
  both,
  either,
  implies,
  count,
  member,
  within,
  distinct,
  list,   // A, B, C is a list of the list A, B and of C.
  range,  // A..B
  test,   // It is a comparison or condition inside another statement.
};

inline bool is_list(Op op) { return op == Op::list || op == Op::range; }

enum class Test : std::uint8_t {
  equal,
  not_equal,
  less,
  less_equal,
  greater,
  greater_equal,
  divisible,
  // These have no right side.
  prime,
  square,
  cube,
  odd,
  even,
  triangular,
  fibonacci,
  palindrome,
  holds,  // The left side is a statement, such as A = 1 or B = 2.
};

// Expressions are trees stored in postfix order in `Puzzle::nodes`, so a loop over a range of nodes
// meets operands before their operator, and a sum of any length needs no recursion.
struct Node {
  Op op = Op::word;
  bool bracketed = false;
  // It was typed with a point, AB.CD, and is a word over a power of the base.
  bool pointed = false;
  // It was typed as A.BCBC..., and is the fraction that this equals. `word` has all that was typed.
  bool repeats = false;
  Test test = Test::equal;  // These two belong to `Op::test`.
  bool negated = false;
  std::uint16_t whole_places = 0;  // So many cells stand before the point of one that repeats.
  int left = none;                 // An only operand is here.
  int right = none;
  int word = none;
  int label = none;  // A constant with a label is shown as it was typed: '10', 0.5.
};

// A relation must be true. Its nodes are `first` to `last()`: the left side, then the right.
struct Relation {
  Test test = Test::equal;
  int first = 0;
  int left = none;
  int right = none;
  bool negated = false;  // "is not prime"
  bool chained = false;  // Its left side is the right side of the relation before: A = B = C.
  int row = none;        // It accounts for this row of the layout.

  [[nodiscard]] int last() const { return std::max(left, right); }
  [[nodiscard]] Expression left_side() const { return {first, left}; }
  [[nodiscard]] Expression right_side() const { return {left + 1, right}; }
};

inline DigitSet allowed_digits(const Rules& rules) {
  DigitSet allowed;
  for (const int digit : rules.digits) allowed |= DigitSet::of(digit);
  return allowed.empty() ? DigitSet::below(rules.base) : allowed;
}

// It is another reading of the puzzle's text, which may have a solution too.
struct Rival {
  int number = 0;    // `Rules::reading` takes it.
  std::string name;  // It completes "Read …".
};

// Only the reader builds a puzzle; everything else takes it as const.
struct Puzzle {
  Rules rules;
  std::vector<Symbol> symbols;  // They come in order of first appearance.
  // The rules leave each symbol the allowed digits, less 0 where it may not stand.
  Domains domains;
  std::vector<Cell> cells;
  std::vector<Word> words;
  std::vector<Node> nodes;
  std::vector<std::string> labels;
  std::vector<Relation> relations;
  Layout layout;
  std::vector<Note> notes;
  std::vector<Rival> rivals;
  // The nodes and words of these two come after those of all the relations.
  std::vector<Question> questions;
  std::vector<Choice> choices;
  // If the text says so, the letters spell a key in this order of digits: 0-9, 9-0, 1-0 or 0-1.
  std::vector<int> key_order;
  std::string message;  // It is in digits, such as "9567 1085", and a solution decodes it.

  [[nodiscard]] std::span<const Cell> cells_of(int word) const {
    return std::span(cells).subspan(words[word].first, words[word].length);
  }
  // A distinct symbol must differ from every other distinct symbol.
  [[nodiscard]] bool distinct(int symbol) const {
    return !rules.repeat_digits && !symbols[symbol].blank;
  }
  // `a` and `b` must be two different symbols.
  [[nodiscard]] bool must_differ(int a, int b) const {
    return symbols[a].blank != symbols[b].blank ? rules.blanks_differ : distinct(a);
  }
  [[nodiscard]] int letter_count() const {
    return static_cast<int>(std::ranges::count(symbols, false, &Symbol::blank));
  }
  [[nodiscard]] bool has_blanks() const { return letter_count() < size_of(symbols); }
  [[nodiscard]] DigitSet allowed_digits() const { return model::allowed_digits(rules); }
};

// Each symbol comes once, in ascending order.
std::vector<int> symbols_of(const Puzzle& puzzle, const Relation& relation);

}  // namespace sendmore::model
