#pragma once

#include "explaining/inference.hpp"

namespace sendmore::explaining {

struct Rule {
  enum class Reach : std::uint8_t {
    clue,     // It looks at one clue.
    beyond,   // It starts from one clue, and looks at others too.
    puzzle,   // It takes no clue.
    planned,  // Only the planner knows where it is worth applying.
  };

  std::string_view name;
  int weight = 0;         // It says how hard the idea is.
  std::string_view idea;  // It is the second strength of a hint.
  Reach reach = Reach::clue;
  // It leaves the inference as it was if there is nothing to tell.
  void (*find)(Inference&, Target&) = nullptr;
  // It adds the clues that the rule can bring out later.
  void (*prepare)(Setup&) = nullptr;
};

// Each has a file of its own in this folder.
extern const Rule given_rule, whole_working_rule, known_row_rule, arithmetic_rule,
    leading_digit_rule, place_value_rule, divisibility_rule, fractions_rule, same_row_rule,
    carry_bound_rule, letters_differ_rule, cancelling_rule, parity_rule, last_digit_rule, size_rule,
    compare_rows_rule, last_place_rule, substitution_rule, column_range_rule, pairs_rule,
    trial_rule, casting_out_rule, table_rule, suppose_rule, cases_rule, symmetry_rule, choice_rule,
    search_rule;

// The planner tries them in this order, which is roughly from the easiest.
inline constexpr std::array rules{
    &given_rule,         &whole_working_rule, &known_row_rule,      &arithmetic_rule,
    &leading_digit_rule, &place_value_rule,   &divisibility_rule,   &fractions_rule,
    &same_row_rule,      &carry_bound_rule,   &letters_differ_rule, &cancelling_rule,
    &parity_rule,        &last_digit_rule,    &size_rule,           &compare_rows_rule,
    &last_place_rule,    &substitution_rule,  &column_range_rule,   &pairs_rule,
    &trial_rule,         &casting_out_rule,   &table_rule,          &suppose_rule,
    &cases_rule,         &symmetry_rule,      &choice_rule,         &search_rule};

const Rule& rule_called(std::string_view name);

// These are what several rules share.

// It is a linear equation whose unknowns have been sorted by kind.
struct Unknowns {
  Unknowns(const Knowledge& known, const Equation& full);

  Equation equation;
  bool linear = true;
  std::vector<int> symbols;
  std::vector<int> carries;
  std::vector<int> others;

  [[nodiscard]] int count() const { return size_of(symbols) + size_of(carries) + size_of(others); }
};

// This joins the clauses that are not empty: "a, b and c".
std::string joined_claims(std::vector<std::string> claims);

struct Limit {
  int variable = none;
  bool is_upper = false;
  std::int64_t end = 0;

  bool operator==(const Limit&) const = default;
};
// "D and G are at least 1", "the row is at most 999 and the divisor at least 113"
std::string limits_text(const Inference& inference, const std::vector<Limit>& limits);

// These are the values of the only unknown in a linear equation.
Values solutions_of(const Setup& setup, const Equation& equation, int variable);

// This takes the carry out away from a column, which leaves what its total ends in.
Equation last_digit_of(const Knowledge& known, const Clue& clue);

// This is an open letter that stands on both sides of a column, if there is one.
int cancelled_in(const Knowledge& known, const Clue& clue);

// This says the next clue that the rule has prepared, and solves it if it has one unknown.
void bring_out(Inference& inference, Target& target, std::string_view rule);

// This compares the most that one side can be with the least that the other can.
void compare_sides(Inference& inference, Target& target, bool must_settle);

// It is a prime that divides a product of two numbers, and so one of them.
struct PrimeSplit {
  std::int64_t prime = 0;
  int first = none;
  int second = none;
};
std::optional<PrimeSplit> prime_split_of(const Knowledge& known, const Clue& clue);
std::string prime_reason(const Inference& inference, const PrimeSplit& split);

// These are the pairs of letters that can change places.
std::vector<std::array<int, 2>> twin_letters(const Setup& setup);

}  // namespace sendmore::explaining
