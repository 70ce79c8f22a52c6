#include "solving/lower/bounds.hpp"

namespace sendmore::lower {
namespace {

using model::none;
using model::Op;

// Below this, whole numbers and their sums are exact in a double.
constexpr double exact_below = 0x1p52;

Interval opposite_truth(Interval truth) { return {1 - truth.high, 1 - truth.low}; }

// An exponent that is a word, or a power of words, is never negative.
bool is_natural(const model::Puzzle& puzzle, int exponent) {
  while (puzzle.nodes[exponent].op == Op::power &&
         puzzle.nodes[puzzle.nodes[exponent].left].op == Op::word)
    exponent = puzzle.nodes[exponent].right;
  return puzzle.nodes[exponent].op == Op::word;
}

}  // namespace

Bounds::Bounds(const model::Puzzle& puzzle)
    : puzzle_(&puzzle),
      setting_{puzzle.rules.base, puzzle.allowed_digits()},
      nodes_(puzzle.nodes.size()) {
  using Gives = model::Operator::Gives;
  for (int i = 0; i < size_of(nodes_); ++i) {
    const model::Node& node = puzzle.nodes[i];
    NodeState& state = nodes_[i];
    if (node.op != Op::word && !is_list(node.op)) state.row = &operator_of(node);
    const NodeState plain{{.whole = true}, nullptr, true};
    const NodeState& left = node.left == none ? plain : nodes_[node.left];
    const NodeState& right = node.right == none ? plain : nodes_[node.right];
    const bool closed = node.op == Op::word || node.op == Op::negate || node.op == Op::add ||
                        node.op == Op::subtract || node.op == Op::multiply ||
                        (node.op == Op::power && is_natural(puzzle, node.right));
    const Gives gives = closed || state.row == nullptr ? Gives::whole_from_whole : state.row->gives;
    state.bounds.whole = gives >= Gives::whole || (gives == Gives::whole_from_whole &&
                                                   left.bounds.whole && right.bounds.whole);
    state.defined = closed && left.defined && right.defined;
  }
}

Interval Bounds::word_bounds(int word, const Domains& domains) const {
  const double base = puzzle_->rules.base;
  const auto cells = puzzle_->cells_of(word);
  Interval value{0, 0};
  for (const model::Cell cell : cells) {
    const DigitSet digits = cell.is_symbol() ? domains[cell.symbol()] : DigitSet::of(cell.digit());
    value = {(value.low * base) + digits.lowest(), (value.high * base) + digits.highest()};
    if (value.high > exact_below) value = outwards(value.low, value.high) & not_negative;
  }
  return value;
}

void Bounds::gather(const model::Operator& row, int left, int right) {
  if (row.takes >= model::Operator::Takes::many) {
    find_operands(*puzzle_, left, right, indices_);
  } else {
    indices_.assign(1, left);
    if (right != none) indices_.push_back(right);
  }
  operands_.clear();
  for (const int index : indices_) operands_.push_back(nodes_[index].bounds);
}

// No value is possible for what is always undefined.
Interval Bounds::pass_up(const model::Operator& row, int left, int right, bool negated) {
  gather(row, left, right);
  const auto is_undefined = [](const model::Bounded& operand) { return operand.possible.empty(); };
  if (row.takes != model::Operator::Takes::statements &&
      std::ranges::any_of(operands_, is_undefined))
    return nothing;
  if (row.bounds == nullptr)
    return row.gives == model::Operator::Gives::truth ? model::any_truth : Interval();
  const Interval possible = row.bounds(operands_, setting_);
  return negated ? opposite_truth(possible) : possible;
}

void Bounds::pass_down(const model::Operator& row, int left, int right, bool negated,
                       Interval needed) {
  if (row.demand == nullptr) return;
  gather(row, left, right);
  row.demand(negated ? opposite_truth(needed) : needed, operands_);
  for (std::size_t i = 0; i < indices_.size(); ++i)
    nodes_[indices_[i]].bounds.needed = operands_[i].needed;
}

// Each digit is tried with the least and the most that the places after it can add.
void Bounds::narrow_word(int word, Interval needed, const Domains& domains,
                         std::vector<Narrowing>& narrowings) const {
  const auto cells = puzzle_->cells_of(word);

  const double base = puzzle_->rules.base;
  const Interval all = word_bounds(word, domains);
  double place = 1;
  for (std::size_t i = 1; i < cells.size(); ++i) place *= base;
  // Near 1e300 the bounds saturate. Where they are inexact, 2^-40 of the word covers rounding.
  if (place > 1e290) return;
  const double error = place * base < exact_below ? 0 : place * base * 0x1p-40;
  double raise = needed.low - all.low - error;    // The word must rise this far above its least,
  double lower = all.high - needed.high - error;  // and fall this far below its most.
  // The places after this one can add this much between their least and most.
  double after = all.high - all.low + error;
  for (const model::Cell cell : cells) {
    const DigitSet digits = cell.is_symbol() ? domains[cell.symbol()] : DigitSet::of(cell.digit());
    if (!digits.single()) {
      after -= (digits.highest() - digits.lowest()) * place;
      const auto steps = [&](double amount) {
        const double wanted = std::clamp((amount - after) / place, 0.0, double{max_base});
        return static_cast<int>(whole_part(outwards(wanted, wanted)).low);
      };
      const DigitSet keep = digits & DigitSet::between(digits.lowest() + steps(raise),
                                                       digits.highest() - steps(lower));
      if (keep != digits) narrowings.push_back({cell.symbol(), keep});
      if (!keep.single()) return;
      raise -= (keep.lowest() - digits.lowest()) * place;
      lower -= (digits.highest() - keep.lowest()) * place;
    }
    place /= base;
  }
}

bool Bounds::narrow(const model::Relation& relation, const Domains& domains,
                    std::vector<Narrowing>& narrowings) {
  proved_ = false;
  for (int i = relation.first; i <= relation.last(); ++i) {
    const model::Node& node = puzzle_->nodes[i];
    model::Bounded& bounds = nodes_[i].bounds;
    if (node.op == Op::word) {
      bounds.possible = word_bounds(node.word, domains);
    } else if (nodes_[i].row != nullptr) {
      bounds.possible = pass_up(*nodes_[i].row, node.left, node.right, node.negated);
      if (bounds.whole && !bounds.possible.empty()) bounds.possible = whole_part(bounds.possible);
    }
    bounds.needed = bounds.possible;
  }
  const model::Operator& test = operator_of(relation.test);
  const Interval truth = pass_up(test, relation.left, relation.right, relation.negated);
  if (!truth.has(1)) return false;
  proved_ =
      truth == model::is_true && nodes_[relation.left].defined && nodes_[relation.last()].defined;
  pass_down(test, relation.left, relation.right, relation.negated, model::is_true);
  for (int i = relation.last(); i >= relation.first; --i) {
    const model::Node& node = puzzle_->nodes[i];
    const model::Bounded& bounds = nodes_[i].bounds;
    if (bounds.needed == bounds.possible) continue;
    if (bounds.needed.empty()) return false;
    if (node.op == Op::word) {
      narrow_word(node.word, bounds.needed, domains, narrowings);
    } else {
      pass_down(*nodes_[i].row, node.left, node.right, node.negated, bounds.needed);
    }
  }
  return true;
}

}  // namespace sendmore::lower
