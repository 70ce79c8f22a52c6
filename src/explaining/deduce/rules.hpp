#pragma once

#include "explaining/deduce/line.hpp"
#include "solving/lower/calculator.hpp"

namespace sendmore::deduce {

enum class Method : std::uint8_t {
  // On the column `at`.
  add_up,       // At most one digit and the carry out are unknown.
  left_limit,   // The left side can be no more than so much,
  right_limit,  // or the right side.
  differ,       // Two letters would be equal but for a carry.
  multiples,    // All terms but one are even, or multiples of something.
  few_ways,     // It can go in only a few ways. `effort` bounds the trials.
  // Others.
  substitution,  // Puts the letter `detail` from column `at` into `other`, then tries the above.
  two_columns,   // The ways of column `at` that column `other` allows.
  casting_out,   // On the chain `at`, modulo `detail`, which divides base - 1.
  last_place,
  pairs,
  // On the relation `at`.
  compute,     // One side is known, or there is only one symbol.
  try_values,  // `effort` bounds the trials.
  left_least,  // Its left side is too large even at its least, for some digit of the word `detail`,
  right_least,  // or its right side.
  last_digits,
};

// One rule, aimed at one place. It can be applied again to another state.
struct Move {
  Method method = Method::add_up;
  int at = 0;
  int other = model::none;
  int detail = model::none;
  int effort = 0;
  std::uint64_t muted = 0;  // It says nothing about variable v if bit v % 64 is set.
};

// What a move found, with enough of how it did to put that into words.
struct Finding {
  std::vector<proof::Values> values;
  bool contradiction = false;
  Method method = Method::add_up;  // The one that worked on `line`.

  Line line;
  Line second_line;
  std::vector<int> unknowns;
  std::vector<Digit> ways;         // One after another, each with a value's bit for every unknown.
  std::size_t first_unknowns = 0;  // Those that were chosen or came first; the others followed.
  std::vector<Digit> first_ways;   // The ways for those alone.
  std::int64_t number = 0;         // A modulus, a digit or a number of places.
  DigitSet digits;

  [[nodiscard]] std::size_t way_count() const {
    return unknowns.empty() ? 0 : ways.size() / unknowns.size();
  }
};

// Applies moves. Each thread needs its own.
class Reasoner {
 public:
  explicit Reasoner(const Board& board);

  // Whether the move tells anything new. If so, `finding()` holds it until the next call.
  bool apply(const Move& move, const State& state);
  [[nodiscard]] const Finding& finding() const { return finding_; }
  // In about nanoseconds, and the same on every machine.
  [[nodiscard]] std::uint64_t work() const { return work_; }

 private:
  // rules.cpp
  void conclude(int variable, DigitSet keep);
  void conclude_from_ways();
  [[nodiscard]] bool clashes(std::span<const int> variables, std::size_t newest) const;
  // Appends each way to give values to `unknowns` from `depth` on that passes the test. Returns
  // false as soon as there are more than `most`.
  template <class Test>
  bool enumerate(std::size_t depth, std::size_t end, std::size_t most, const Test& test);
  [[nodiscard]] std::uint64_t combinations(std::span<const int> variables) const;

  // column_rules.cpp
  void on_line(Method method, int effort);
  void substitution(const Move& move);
  [[nodiscard]] std::int64_t value_of(const Line& line) const;
  [[nodiscard]] std::uint64_t effort_of(const Line& line, std::span<const int> unknowns) const;
  bool solve(const Line& line, std::size_t first, std::size_t most);
  void limit(std::int64_t sign);
  void differ();
  void multiples();
  void few_ways(std::uint64_t effort, std::size_t most);
  void two_columns(const Move& move);
  void casting_out(int chain, std::int64_t modulus);

  // digit_rules.cpp
  void last_place();
  void pairs();

  // relation_rules.cpp
  void try_values(int relation, std::uint64_t effort);
  bool spell_out(std::int64_t value, int word);
  void least(int relation, bool left, int word);
  void last_digits(int relation);
  void load_known(int relation);

  const Board& board_;
  lower::Calculator calculator_;
  const State* state_ = nullptr;
  std::uint64_t muted_ = 0;
  Finding finding_;
  Assignment bits_;  // A trial value for each variable.
  std::uint64_t work_ = 0;
};

template <class Test>
bool Reasoner::enumerate(std::size_t depth, std::size_t end, std::size_t most, const Test& test) {
  const std::vector<int>& unknowns = finding_.unknowns;
  if (depth == end) {
    work_ += 20;
    if (!test()) return true;
    for (const int variable : unknowns) finding_.ways.push_back(bits_[variable]);
    return finding_.way_count() <= most;
  }
  bool within = true;
  for (const int bit : (*state_)[unknowns[depth]]) {
    bits_[unknowns[depth]] = static_cast<Digit>(bit);
    within = clashes(unknowns, depth) || enumerate(depth + 1, end, most, test);
    if (!within) break;
  }
  return within;
}

// The side of an equation that is a single word to be filled in from the other, or `none`.
int result_side(const model::Puzzle& puzzle, const model::Relation& relation, const State& state);

// The nodes of one side of a relation.
inline model::Expression side_of(const model::Relation& relation, bool left) {
  return left ? relation.left_side() : relation.right_side();
}

}  // namespace sendmore::deduce
