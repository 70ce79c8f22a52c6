// An equation with fractions is multiplied out.
#include "explaining/rules/rules.hpp"

namespace sendmore::explaining {
namespace {

void find_fractions(Inference& inference, Target& target) {
  bring_out(inference, target, "fractions");
}

}  // namespace

const Rule fractions_rule{"fractions", 3, "Multiply out the fractions.", Rule::Reach::puzzle,
                          find_fractions};

}  // namespace sendmore::explaining
