// The same comparison as for a carry only narrows a digit down.
#include "explaining/rules/rules.hpp"

namespace sendmore::explaining {
namespace {

void find_column_range(Inference& inference, Target& target) {
  compare_sides(inference, target, false);
}

}  // namespace

const Rule column_range_rule{
    "column-range", 2, "Compare the most that one side can be with the least that the other can.",
    Rule::Reach::clue, find_column_range};

}  // namespace sendmore::explaining
