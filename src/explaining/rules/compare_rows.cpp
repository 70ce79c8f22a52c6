// Of two rows that multiply one number, the larger has the larger digit.
#include "explaining/rules/rules.hpp"

namespace sendmore::explaining {
namespace {

struct RowOfWorking {
  int number = none;
  int digit = none;
  int row = none;
};

std::optional<RowOfWorking> as_row(const Setup& setup, const Clue& clue) {
  if (clue.kind != Clue::Kind::statement || !clue.is_working || clue.left.size() != 1 ||
      clue.right.size() != 1 || clue.equation().kind != Equation::Kind::zero)
    return std::nullopt;
  const auto [number, digit, third] = clue.left[0].factors;
  const bool fits = setup.is_symbol(digit) && third == none && setup.is_number(number) &&
                    is_linear(clue.right) && !is_constant(clue.right[0]) &&
                    clue.left[0].coefficient * clue.right[0].coefficient == 1;
  return fits ? std::optional(RowOfWorking{number, digit, clue.right[0].factors[0]}) : std::nullopt;
}

void find_compare_rows(Inference& inference, Target& target) {
  const Knowledge& known = inference.known;
  const auto small = as_row(inference.setup, *inference.clue);
  for (int id = 0; small && id < size_of(inference.setup.clues); ++id) {
    const auto large = as_row(inference.setup, inference.setup.clues[id]);
    if (!large || !target.takes_other(id) || large->number != small->number ||
        known[small->row].high >= known[large->row].low || large->digit == small->digit)
      continue;
    const Equation order{collected({term_of(1, large->digit), term_of(-1, small->digit), {-1}}),
                         Equation::Kind::not_negative};
    const int derived = derived_id(target.clue, id);
    if (known.clue(derived) != nullptr || known[small->digit].high < known[large->digit].low)
      continue;
    Clue clue{.kind = Clue::Kind::digits,
              .left = {term_of(1, large->digit)},
              .right = {term_of(1, small->digit)}};
    clue.given.equation = order;
    const bool shorter = inference.setup.variables[small->row].cells.size() <
                         inference.setup.variables[large->row].cells.size();
    inference.finish(inference.name(small->row) +
                     (shorter ? " is shorter than " : " is less than ") +
                     inference.name(large->row) + ", so " + inference.formula(clue) + ".");
    inference.clues.push_back(id);
    inference.derived = {derived, std::move(clue)};
    target.other = id;
    return;
  }
}

}  // namespace

const Rule compare_rows_rule{"compare-rows", 3,
                             "Compare two rows: the larger comes from the larger digit.",
                             Rule::Reach::beyond, find_compare_rows};

}  // namespace sendmore::explaining
