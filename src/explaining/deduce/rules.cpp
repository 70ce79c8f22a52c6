#include "explaining/deduce/rules.hpp"

namespace sendmore::deduce {

Reasoner::Reasoner(const Board& board)
    : board_(board), calculator_(board.puzzle), bits_(board.variables.size()) {}

bool Reasoner::apply(const Move& move, const State& state) {
  constexpr int work_per_move = 150;
  work_ += work_per_move;
  state_ = &state;
  muted_ = move.muted;
  finding_.values.clear();
  finding_.contradiction = false;
  finding_.unknowns.clear();
  finding_.ways.clear();
  finding_.digits = {};
  switch (move.method) {
    case Method::two_columns: two_columns(move); break;
    case Method::casting_out: casting_out(move.at, move.detail); break;
    case Method::last_place: last_place(); break;
    case Method::pairs: pairs(); break;
    case Method::compute:
      try_values(move.at, board_.statements[move.at].symbols.size() == 1 ? max_base : 1);
      break;
    case Method::try_values: try_values(move.at, move.effort); break;
    case Method::left_least:
    case Method::right_least: least(move.at, move.method == Method::left_least, move.detail); break;
    case Method::last_digits: last_digits(move.at); break;
    case Method::substitution: substitution(move); break;
    default:
      finding_.line.clear();
      finding_.line.add(board_, state, board_.equation(move.at));
      on_line(move.method, move.effort);
  }
  work_ += calculator_.take_work();

  if (finding_.contradiction) finding_.values.clear();
  return finding_.contradiction || !finding_.values.empty();
}

void Reasoner::conclude(int variable, DigitSet keep) {
  const DigitSet now = (*state_)[variable];
  finding_.contradiction |= (now & keep).empty();
  if ((now & keep) != now && (muted_ >> (variable % 64) & 1U) == 0)
    finding_.values.push_back({variable, now & keep});
}

void Reasoner::conclude_from_ways() {
  const std::size_t width = finding_.unknowns.size();
  for (std::size_t i = 0; i < width; ++i) {
    DigitSet seen;
    for (std::size_t at = i; at < finding_.ways.size(); at += width)
      seen |= DigitSet::of(finding_.ways[at]);
    conclude(finding_.unknowns[i], seen);
  }
  // A digit that these letters use in every way is no other letter's.
  DigitSet& always = finding_.digits;
  always = finding_.ways.empty() ? DigitSet() : DigitSet::below(board_.base());
  for (std::size_t at = 0; at < finding_.ways.size(); at += width) {
    DigitSet used;
    for (std::size_t i = 0; i < width; ++i) {
      if (board_.is_distinct(finding_.unknowns[i])) used |= DigitSet::of(finding_.ways[at + i]);
    }
    always &= used;
  }
  for (const proof::Values& values : finding_.values) {
    if (values.set.single() && board_.is_distinct(values.variable)) always -= values.set;
  }
  for (const int letter : board_.letters) {
    const bool outside = !always.empty() && std::ranges::count(finding_.unknowns, letter) == 0;
    if (outside && !((*state_)[letter] - always).empty())
      conclude(letter, (*state_)[letter] - always);
  }
}

bool Reasoner::clashes(std::span<const int> variables, std::size_t newest) const {
  const int variable = variables[newest];
  return std::ranges::any_of(variables.first(newest), [&](int other) {
    return bits_[other] == bits_[variable] && board_.must_differ(other, variable);
  });
}

std::uint64_t Reasoner::combinations(std::span<const int> variables) const {
  constexpr std::uint64_t countless = 1'000'000'000;
  std::uint64_t product = 1;
  for (const int variable : variables)
    product = std::min(countless, product * (*state_)[variable].size());
  return product;
}

}  // namespace sendmore::deduce
