// The rules that need only that letters differ.

#include "explaining/deduce/rules.hpp"

namespace sendmore::deduce {

void Reasoner::last_place() {
  if (!board_.all_digits_used) return;
  for (const int digit : board_.puzzle.allowed_digits()) {
    const auto can_take = [&](int letter) { return (*state_)[letter].has(digit); };
    const auto places = std::ranges::count_if(board_.letters, can_take);
    finding_.number = digit;
    finding_.contradiction = places == 0;
    if (places == 1) conclude(*std::ranges::find_if(board_.letters, can_take), DigitSet::of(digit));
    if (finding_.contradiction || !finding_.values.empty()) return;
  }
}

// Letters that have only as many digits between them as they are use those digits up.
void Reasoner::pairs() {
  constexpr int largest_group = 3;
  const auto examine = [&](DigitSet digits) {
    finding_.digits = digits;
    finding_.unknowns.clear();
    for (const int letter : board_.letters) {
      if (!state_->known(letter) && ((*state_)[letter] - digits).empty())
        finding_.unknowns.push_back(letter);
    }
    finding_.contradiction = size_of(finding_.unknowns) > digits.size();
    for (const int letter : board_.letters) {
      const bool outside = !((*state_)[letter] - digits).empty();
      if (outside && size_of(finding_.unknowns) == digits.size())
        conclude(letter, (*state_)[letter] - digits);
    }
    return finding_.contradiction || !finding_.values.empty();
  };
  DigitSet left;
  for (const int letter : board_.letters) {
    if (!state_->known(letter)) left |= (*state_)[letter];
  }
  if (examine(left)) return;
  for (const int letter : board_.letters) {
    if (!state_->known(letter) && (*state_)[letter].size() <= largest_group &&
        examine((*state_)[letter]))
      return;
  }
}

}  // namespace sendmore::deduce
