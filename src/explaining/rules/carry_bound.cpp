// The most that one side of a column can be, against the least that the other can, settles a carry
// or a digit.
#include "explaining/rules/rules.hpp"

namespace sendmore::explaining {
namespace {

void find_carry_bound(Inference& inference, Target& target) {
  compare_sides(inference, target, true);
}

}  // namespace

const Rule carry_bound_rule{"carry-bound", 2,
                            "Ask how large or small the column can be, and so what is carried.",
                            Rule::Reach::clue, find_carry_bound};

}  // namespace sendmore::explaining
