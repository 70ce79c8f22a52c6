// Two letters that have two digits between them, or three that have three, keep them from the rest.
#include "explaining/rules/rules.hpp"
#include "explaining/setup/names.hpp"

namespace sendmore::explaining {
namespace {

void use_up(Inference& inference, Target& target, const std::vector<int>& group, DigitSet digits) {
  const Setup& setup = inference.setup;
  for (const int letter : setup.letters) {
    const DigitSet own = inference.known[letter].digits();
    if (!target.takes(letter) || std::ranges::count(group, letter) > 0 || (own & digits).empty())
      continue;
    std::vector<std::string> names;
    std::vector<std::string> values;
    names.reserve(group.size());
    for (const int member : group) names.push_back(setup.name(member));
    for (const int digit : digits) values.push_back(std::to_string(digit));
    const Values left = Values::of(own - digits);
    inference.step.gives.push_back({letter, left});
    inference.step.contradiction = left.empty();
    inference.step.variables = group;
    inference.step.where = listed(names);
    inference.finish(listed(names) + " are " + listed(values) + " in some order, " +
                     (left.empty() ? "which leaves nothing for " + setup.name(letter)
                                   : "so " + inference.claim(letter, left)) +
                     ".");
    target.variable = letter;
    return;
  }
}

void find_pairs(Inference& inference, Target& target) {
  constexpr int largest_group = 3;
  const Knowledge& known = inference.known;
  std::vector<int> narrow;
  for (const int letter : inference.setup.letters) {
    if (!known.knows(letter) && known[letter].count() <= largest_group) narrow.push_back(letter);
  }
  for (std::size_t i = 0; i < narrow.size(); ++i) {
    for (std::size_t j = i + 1; j < narrow.size() && !inference.tells_anything(); ++j) {
      const DigitSet two = known[narrow[i]].digits() | known[narrow[j]].digits();
      if (two.size() == 2) use_up(inference, target, {narrow[i], narrow[j]}, two);
      for (std::size_t k = j + 1; k < narrow.size() && !inference.tells_anything(); ++k) {
        const DigitSet three = two | known[narrow[k]].digits();
        if (three.size() == largest_group)
          use_up(inference, target, {narrow[i], narrow[j], narrow[k]}, three);
      }
    }
  }
}

}  // namespace

const Rule pairs_rule{"pairs", 4, "Look for letters that need all of a few digits between them.",
                      Rule::Reach::puzzle, find_pairs};

}  // namespace sendmore::explaining
