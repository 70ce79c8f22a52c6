#include "solving/lower/residues.hpp"

#include <numeric>

#include "solving/lower/modular.hpp"
#include "solving/lower/polynomial.hpp"

namespace sendmore::lower {
namespace {

using model::none;
using model::Op;
using model::Test;

int trailing_zeros(const model::Puzzle& puzzle, int node) {
  if (puzzle.nodes[node].op != Op::word) return 0;
  const auto cells = puzzle.cells_of(puzzle.nodes[node].word);
  int zeros = 0;
  while (zeros < size_of(cells) && cells[cells.size() - 1 - zeros] == model::Cell::of_digit(0))
    ++zeros;
  return zeros;
}

// The value must be within one modulus of the range, which saves a division.
std::int64_t wrapped(std::int64_t value, std::int64_t modulus) {
  if (value < 0) return value + modulus;
  return value < modulus ? value : value - modulus;
}

}  // namespace

Residues::Residues(const model::Puzzle& puzzle)
    : puzzle_(&puzzle), powers_(powers_of(puzzle.rules.base)), values_(puzzle.nodes.size()) {
  equations_.reserve(puzzle.relations.size());
  for (const model::Relation& relation : puzzle.relations) equations_.push_back(describe(relation));
}

Residues::Equation Residues::describe(const model::Relation& relation) const {
  constexpr std::int64_t highest_power = 16;  // A power costs one multiplication at a time.
  Equation equation;
  if (relation.test == Test::odd || relation.test == Test::even) equation.divisor = 2;
  if (relation.test == Test::odd) equation.remainder = 1;
  if (relation.test == Test::divisible)
    equation.divisor = small_constant(*puzzle_, relation.right).value_or(0);
  if (relation.negated || (relation.test != Test::equal && equation.divisor == 0)) return {};

  std::vector<int> zeros(relation.last() - relation.first + 1);
  const auto zeros_of = [&](int node) -> int& { return zeros[node - relation.first]; };
  for (int i = relation.last(); i >= relation.first; --i) {
    const model::Node& node = puzzle_->nodes[i];
    if (node.op == Op::word) {
      const auto cells = puzzle_->cells_of(node.word);
      for (int place = 0; place < size_of(cells) && place + zeros_of(i) + 1 < size_of(powers_);
           ++place) {
        const model::Cell cell = cells[cells.size() - 1 - place];
        if (cell.is_symbol())
          equation.places.push_back({place + zeros_of(i), cell.symbol(), i, place});
      }
    } else if (node.op == Op::negate || node.op == Op::add || node.op == Op::subtract) {
      zeros_of(node.left) = zeros_of(i);
      if (node.right != none) zeros_of(node.right) = zeros_of(i);
    } else if (node.op == Op::multiply) {
      zeros_of(node.left) = zeros_of(i) + trailing_zeros(*puzzle_, node.right);
      zeros_of(node.right) = zeros_of(i) + trailing_zeros(*puzzle_, node.left);
    } else if (node.op == Op::divide && equation.divisor == 0) {
      equation.has_divisions = true;
    } else if (node.op == Op::power &&
               small_constant(*puzzle_, node.right).value_or(INT32_MAX) <= highest_power) {
      equation.has_powers = true;
    } else {
      return {};
    }
  }
  std::ranges::stable_sort(equation.places, {}, &Place::column);
  return equation;
}

// Each word gets the value of its last places, with 0 for an unknown digit.
void Residues::load_words(const model::Relation& relation, const Domains& domains, int columns) {
  for (int i = relation.first; i <= relation.last(); ++i) {
    if (puzzle_->nodes[i].op != Op::word) continue;
    const auto cells = puzzle_->cells_of(puzzle_->nodes[i].word);
    std::int64_t value = 0;
    for (const model::Cell cell : cells.last(std::min(columns, size_of(cells)))) {
      const DigitSet digits =
          cell.is_symbol() ? domains[cell.symbol()] : DigitSet::of(cell.digit());
      value = (value * puzzle_->rules.base) + (digits.single() ? digits.lowest() : 0);
    }
    values_[i].above = value;
  }
}

// The result is left minus right, cross-multiplied, in 0..modulus-1.
std::int64_t Residues::difference(const model::Relation& relation, const Equation& equation,
                                  std::int64_t modulus) {
  const Modular modular{modulus};
  const auto add = [&](Fraction a, Fraction b, std::int64_t sign) -> Fraction {
    if (!equation.has_divisions) return {modular.plus(a.above, modular.times(b.above, sign)), 1};
    return {modular.plus(modular.times(a.above, b.below),
                         modular.times(modular.times(b.above, sign), a.below)),
            modular.times(a.below, b.below)};
  };
  const auto multiply = [&](Fraction a, Fraction b) -> Fraction {
    return {modular.times(a.above, b.above), modular.times(a.below, b.below)};
  };
  for (int i = relation.first; i <= relation.last(); ++i) {
    const model::Node& node = puzzle_->nodes[i];
    if (node.op == Op::word) continue;
    const Fraction a = values_[node.left];
    const Fraction b = node.right == none ? Fraction() : values_[node.right];
    switch (node.op) {
      case Op::negate: values_[i] = add(b, a, -1); break;
      case Op::add: values_[i] = add(a, b, 1); break;
      case Op::subtract: values_[i] = add(a, b, -1); break;
      case Op::multiply: values_[i] = multiply(a, b); break;
      case Op::divide: values_[i] = multiply(a, {b.below, b.above}); break;
      default:
        values_[i] = {1, 1};
        for (auto times = *small_constant(*puzzle_, node.right); times > 0; --times)
          values_[i] = multiply(values_[i], a);
    }
  }
  const Fraction right =
      equation.divisor != 0 ? Fraction{equation.remainder, 1} : values_[relation.right];
  return floor_mod(add(values_[relation.left], right, -1).above, modulus);
}

bool Residues::narrow(int relation_index, const Domains& domains,
                      std::vector<Narrowing>& narrowings) {
  const model::Relation& relation = puzzle_->relations[relation_index];
  const Equation& equation = equations_[relation_index];
  if (equation.places.empty()) return true;
  const auto unknown = [&](const Place& place) { return !domains[place.symbol].single(); };
  const auto first = std::ranges::find_if(equation.places, unknown);
  const int known = first == equation.places.end() ? size_of(powers_) - 1 : first->column;
  auto end = first;
  int occurrences = 0;
  bool alone = first != equation.places.end();
  for (; alone && end != equation.places.end() && end->column == known; ++end) {
    if (!unknown(*end)) continue;
    alone = end->symbol == first->symbol;
    ++occurrences;
  }

  const int columns = alone ? known + 1 : known;
  const std::int64_t modulus =
      equation.divisor == 0 ? powers_[columns] : std::gcd(powers_[columns], equation.divisor);
  if (modulus == 1) return true;
  load_words(relation, domains, columns);
  std::int64_t rest = difference(relation, equation, modulus);
  if (!alone) return rest == 0;

  // Each step raises the unknown digit by one. If it occurs once, every step changes the same.
  const DigitSet domain = domains[first->symbol];
  const bool linear = occurrences == 1 && !equation.has_powers;
  std::int64_t step = 0;
  DigitSet keep;
  for (int digit = 0;; ++digit) {
    if (rest == 0) keep |= DigitSet::of(digit);
    if (digit == domain.highest()) break;
    if (digit == 0 || !linear) {
      for (auto place = first; place != end; ++place) {
        if (place->symbol == first->symbol) values_[place->node].above += powers_[place->place];
      }
      step = difference(relation, equation, modulus) - rest;
    }
    rest = wrapped(rest + step, modulus);
  }
  if (!(domain - keep).empty()) narrowings.push_back({first->symbol, keep});
  return true;
}

}  // namespace sendmore::lower
