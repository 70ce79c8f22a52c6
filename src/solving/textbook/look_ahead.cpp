#include "solving/textbook/look_ahead.hpp"

namespace sendmore::textbook {

void LookAhead::solve(Domains domains) {
  if (prune(domains, model::none)) search(domains);
}

void LookAhead::search(const Domains& domains) {
  const int letter = next_letter(domains);
  if (letter == model::none) {
    run_.test_relations(digits_, depth_);
    return;
  }
  Domains pruned;
  assigned_[letter] = true;
  for (const int digit : domains[letter]) {
    if (!run_.test_state()) return;
    if (run_.tracing()) run_.trace({Event::Kind::assignment, depth_, letter, {digit}});
    digits_[letter] = static_cast<Digit>(digit);
    pruned = domains;  // With a copy, backing up has nothing to undo.
    pruned[letter] = DigitSet::of(digit);
    ++depth_;
    if (prune(pruned, letter)) search(pruned);
    --depth_;
  }
  assigned_[letter] = false;
  if (run_.tracing()) run_.trace({Event::Kind::backtrack, depth_, letter});
}

int LookAhead::next_letter(const Domains& domains) const {
  int best = model::none;
  for (const int letter : task_.order) {
    if (assigned_[letter]) continue;
    if (!task_.smallest_domain_first) return letter;
    if (best == model::none || domains[letter].size() < domains[best].size()) best = letter;
  }
  return best;
}

bool LookAhead::strike(Domains& domains, int symbol, DigitSet digits, int column) {
  const DigitSet struck = domains[symbol] & digits;
  domains[symbol] -= struck;
  if (run_.tracing() && !struck.empty()) {
    Event event{.kind = Event::Kind::pruning, .depth = depth_, .symbol = symbol, .column = column};
    for (const int digit : struck) event.values.push_back(digit);
    run_.trace(event);
    if (domains[symbol].empty()) run_.trace({Event::Kind::failure, depth_, symbol});
  }
  return !domains[symbol].empty();
}

bool LookAhead::strike_from_others(Domains& domains, int letter) {
  const model::Puzzle& puzzle = *task_.problem.puzzle;
  return !puzzle.distinct(letter) || std::ranges::all_of(task_.order, [&](int other) {
    return other == letter || !puzzle.distinct(other) ||
           strike(domains, other, domains[letter], model::none);
  });
}

}  // namespace sendmore::textbook
