// A total that is longer than its addends starts with a carry.
#include "explaining/rules/rules.hpp"

namespace sendmore::explaining {
namespace {

void find_leading_digit(Inference& inference, Target& /*target*/) {
  const Clue& clue = *inference.clue;
  if (clue.kind != Clue::Kind::column || !clue.left.empty() || clue.carry_in == none ||
      clue.right.size() != 1 || clue.right[0].coefficient != 1 || is_constant(clue.right[0]) ||
      !is_linear(clue.right[0]))
    return;
  if (clue.carry_out != none && inference.known[clue.carry_out] != Values::of(0)) return;
  const int symbol = clue.right[0].factors[0];
  const Values carry = inference.known[clue.carry_in];
  // It goes without saying that a number does not start with 0.
  const Values digits = meet({carry.low, carry.high}, inference.setup.variables[symbol].start);
  std::string claim = digits.empty() ? "" : inference.conclude(symbol, digits);
  if (claim.empty()) return;
  if (claim.find(" is not ") != std::string::npos)
    claim = inference.claim(symbol, at_most(digits.high));
  inference.step.gives.push_back({clue.carry_in, meet(carry, inference.step.gives[0].values)});
  inference.finish(
      "Only a carry reaches " + clue.label +
      (carry.high > 1 ? ", and it is at most " + number_text(carry.high) + ". So " : ", so ") +
      claim + ".");
}

}  // namespace

const Rule leading_digit_rule{"leading-digit", 1,
                              "Ask how a number can come to be longer than those that make it.",
                              Rule::Reach::clue, find_leading_digit};

}  // namespace sendmore::explaining
