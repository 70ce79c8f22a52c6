// A row that repeats the number that is multiplied has the digit 1, and no other row has.
#include "explaining/rules/rules.hpp"

namespace sendmore::explaining {
namespace {

bool cannot_be_equal(const Knowledge& known, int a, int b) {
  const auto& first = known.setup().variables[a].cells;
  const auto& second = known.setup().variables[b].cells;
  const auto digits = [&](model::Cell cell) {
    return cell.is_symbol() ? known[cell.symbol()].digits() : DigitSet::of(cell.digit());
  };
  if (first.size() != second.size())
    return known[a].high < known[b].low || known[b].high < known[a].low;
  for (std::size_t i = 0; i < first.size(); ++i) {
    if ((digits(first[i]) & digits(second[i])).empty()) return true;
    if (first[i].is_symbol() && second[i].is_symbol() &&
        known.setup().must_differ(first[i].symbol(), second[i].symbol()))
      return true;
  }
  return false;
}

void find_same_row(Inference& inference, Target& /*target*/) {
  const Clue& clue = *inference.clue;
  const Setup& setup = inference.setup;
  if (clue.kind != Clue::Kind::statement || clue.equation().kind != Equation::Kind::zero ||
      clue.left.size() != 1 || clue.right.size() != 1)
    return;
  const auto [number, digit, third] = clue.left[0].factors;
  const int row = clue.right[0].factors[0];
  if (!setup.is_symbol(digit) || third != none || !setup.is_number(number) || row == none ||
      !setup.is_number(row) || !is_linear(clue.right) ||
      clue.left[0].coefficient * clue.right[0].coefficient != 1)
    return;
  const bool same = row == number && inference.known[number].low > 0;
  if (!same && !cannot_be_equal(inference.known, number, row)) return;
  DigitSet others = DigitSet::below(setup.base()) - DigitSet::of(1);
  if (inference.known[row].low > 0) others -= DigitSet::of(0);
  std::string claim = inference.conclude(digit, same ? Values::of(1) : Values::of(others));
  if (claim.empty()) return;
  if (!same && claim.ends_with("at least 2")) claim = setup.name(digit) + " is not 0 or 1";
  inference.finish(same ? "A row repeats " + setup.name(number) + ", so " + claim + "."
                        : setup.name(row) + (others.has(0) ? " is not " : " is neither 0 nor ") +
                              setup.name(number) + ", so " + claim + ".");
}

}  // namespace

const Rule same_row_rule{"same-row", 2, "Compare the row with the number that is multiplied.",
                         Rule::Reach::clue, find_same_row};

}  // namespace sendmore::explaining
