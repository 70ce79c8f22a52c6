// When the letters use up the digits, each digit has to go somewhere.
#include "explaining/rules/rules.hpp"

namespace sendmore::explaining {
namespace {

void find_last_place(Inference& inference, Target& target) {
  const Setup& setup = inference.setup;
  if (setup.all_digits == none) return;
  for (const int digit : setup.puzzle.allowed_digits()) {
    const auto can_have = [&](int letter) { return inference.known[letter].has(digit); };
    const auto places = std::ranges::count_if(setup.letters, can_have);
    const int letter = places == 0 ? none : *std::ranges::find_if(setup.letters, can_have);
    if (places > 1 || !target.takes_other(digit) ||
        (letter != none && inference.known.knows(letter)))
      continue;
    target.other = digit;
    inference.step.variables = setup.letters;
    inference.step.where = "the digit " + std::to_string(digit);
    inference.step.contradiction = letter == none;
    const std::string start = "Every digit is used, ";
    inference.finish(letter == none
                         ? start + "but no letter can be " + std::to_string(digit) + "."
                         : start + "and no other letter can be " + std::to_string(digit) + ", so " +
                               inference.conclude(letter, Values::of(digit)) + ".");
    return;
  }
}

}  // namespace

const Rule last_place_rule{"last-place", 3, "Look for a digit that only one letter can take.",
                           Rule::Reach::puzzle, find_last_place};

}  // namespace sendmore::explaining
