// The rules that work on a whole row or statement.

#include "explaining/deduce/rules.hpp"

namespace sendmore::deduce {
namespace {

using model::none;
using model::Op;
using model::Puzzle;

// Appends the unknown symbols in the last `places` places of the expression's words.
void list_unknowns(const Puzzle& puzzle, model::Expression expression, const State& state,
                   int places, std::vector<int>& unknowns) {
  for (int i = expression.first; i <= expression.root; ++i) {
    if (puzzle.nodes[i].op != Op::word) continue;
    const auto cells = puzzle.cells_of(puzzle.nodes[i].word);
    for (const model::Cell cell : cells.last(std::min(places, size_of(cells)))) {
      if (cell.is_symbol() && !state.known(cell.symbol()) &&
          std::ranges::count(unknowns, cell.symbol()) == 0)
        unknowns.push_back(cell.symbol());
    }
  }
}

}  // namespace

int result_side(const Puzzle& puzzle, const model::Relation& relation, const State& state) {
  if (relation.test != model::Test::equal) return none;
  const auto unknown_places = [&](int node) {
    if (puzzle.nodes[node].op != Op::word) return std::ptrdiff_t{0};
    return std::ranges::count_if(puzzle.cells_of(puzzle.nodes[node].word), [&](model::Cell cell) {
      return cell.is_symbol() && !state.known(cell.symbol());
    });
  };
  const int side = unknown_places(relation.left) > unknown_places(relation.right) ? relation.left
                                                                                  : relation.right;
  return unknown_places(side) > 0 ? side : none;
}

void Reasoner::load_known(int relation) {
  for (const int symbol : board_.statements[relation].symbols)
    bits_[symbol] = static_cast<Digit>((*state_)[symbol].lowest());
}

// Gives the word's places the digits of the value, if they can take them.
bool Reasoner::spell_out(std::int64_t value, int word) {
  const std::vector<int>& unknowns = finding_.unknowns;
  const auto cells = board_.puzzle.cells_of(word);
  constexpr Digit unset = 0xFF;
  for (const int symbol : std::span(unknowns).subspan(finding_.first_unknowns))
    bits_[symbol] = unset;
  for (auto cell = cells.rbegin(); cell != cells.rend() && value >= 0;
       ++cell, value /= board_.base()) {
    const auto digit = static_cast<Digit>(value % board_.base());
    if (cell->is_symbol() && bits_[cell->symbol()] == unset && (*state_)[cell->symbol()].has(digit))
      bits_[cell->symbol()] = digit;
    if (cell->digit_in(bits_) != digit) return false;
  }
  for (std::size_t i = finding_.first_unknowns; i < unknowns.size() && value == 0; ++i) {
    if (clashes(unknowns, i)) return false;
  }
  return value == 0;
}

void Reasoner::try_values(int relation_index, std::uint64_t effort) {
  const Puzzle& puzzle = board_.puzzle;
  const model::Relation& relation = puzzle.relations[relation_index];
  const int result = result_side(puzzle, relation, *state_);
  const model::Expression source = result == none
                                       ? model::Expression{relation.first, relation.last()}
                                       : side_of(relation, result != relation.left);
  std::vector<int>& unknowns = finding_.unknowns;
  list_unknowns(puzzle, source, *state_, INT32_MAX, unknowns);
  if (combinations(unknowns) > effort) return;
  finding_.first_unknowns = unknowns.size();
  if (result != none) list_unknowns(puzzle, {result, result}, *state_, INT32_MAX, unknowns);
  load_known(relation_index);
  if (unknowns.empty()) {
    finding_.contradiction = !calculator_.holds(relation, bits_);
    return;
  }
  // A value too large to be worked out by hand spoils the rule.
  bool workable = true;
  const auto fits = [&] {
    if (result == none) return calculator_.holds(relation, bits_);
    const auto value = calculator_.small_value(source, bits_);
    workable &= value || !calculator_.overflowed();
    return value && value->below == 1 && spell_out(value->above, puzzle.nodes[result].word);
  };
  constexpr std::size_t most_listed = 8;
  if (enumerate(0, finding_.first_unknowns, finding_.first_unknowns == 1 ? max_base : most_listed,
                fits) &&
      workable)
    conclude_from_ways();
}

void Reasoner::least(int relation_index, bool left, int word) {
  const Puzzle& puzzle = board_.puzzle;
  const model::Relation& relation = puzzle.relations[relation_index];
  const auto cells = puzzle.cells_of(word);
  const auto leading = std::ranges::find_if(
      cells, [&](model::Cell cell) { return cell.is_symbol() && !state_->known(cell.symbol()); });
  if (leading == cells.end()) return;
  const int symbol = leading->symbol();
  const auto extreme = [&](bool least_side, int digit) {
    for (const int other : board_.statements[relation_index].symbols) {
      bits_[other] =
          static_cast<Digit>(least_side ? (*state_)[other].lowest() : (*state_)[other].highest());
    }
    bits_[symbol] = static_cast<Digit>(digit);
    return calculator_.small_value(side_of(relation, least_side == left), bits_);
  };
  const bool strict = relation.test == model::Test::less || relation.test == model::Test::greater;
  DigitSet keep = (*state_)[symbol];
  for (const int digit : (*state_)[symbol]) {
    const auto low = extreme(true, digit);
    const auto high = extreme(false, digit);
    if (low && high && low->above - static_cast<int>(!strict) >= high->above)
      keep -= DigitSet::of(digit);
  }
  finding_.unknowns = {symbol};
  conclude(symbol, keep);
}

void Reasoner::last_digits(int relation_index) {
  const Puzzle& puzzle = board_.puzzle;
  const model::Relation& relation = puzzle.relations[relation_index];
  std::vector<int>& unknowns = finding_.unknowns;
  constexpr int most_places = 6;
  std::int64_t modulus = 1;
  for (finding_.number = 0; finding_.number < most_places && unknowns.empty();
       modulus *= board_.base()) {
    list_unknowns(puzzle, {relation.first, relation.last()}, *state_,
                  static_cast<int>(++finding_.number), unknowns);
  }
  // For the units there is the times table. Higher places have to be multiplied out.
  const std::uint64_t base = board_.base();
  if (unknowns.empty() ||
      combinations(unknowns) > (finding_.number == 1 ? base * base * base : base * base))
    return;
  load_known(relation_index);
  bool workable = true;
  const auto fits = [&] {
    const auto left = calculator_.small_value(relation.left_side(), bits_);
    const auto right = calculator_.small_value(relation.right_side(), bits_);
    workable &= left && right;
    return workable && floor_mod(left->above, modulus) == floor_mod(right->above, modulus);
  };
  const std::size_t most_listed = unknowns.size() <= 2 ? 2 * base : base;
  if (enumerate(0, unknowns.size(), most_listed, fits) && workable) conclude_from_ways();
}

}  // namespace sendmore::deduce
