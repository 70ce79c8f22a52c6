#include "solving/lower/bounds.hpp"

namespace sendmore::lower {
namespace {

using model::none;
using model::Op;
using model::Test;

// Below this, whole numbers and their sums are exact in a double.
constexpr double exact_below = 0x1p52;

Interval point(double value) { return {value, value}; }

Interval factorial(Interval a) {
  constexpr double overflows = 200;  // This factorial is past the range of a double.
  a = whole_part(a & not_negative);
  if (a.empty()) return nothing;
  Interval product = point(1);
  double low = 1;
  for (double factor = 2; factor <= std::min(a.high, overflows); ++factor) {
    product = whole_part(product * point(factor));
    if (factor <= a.low) low = product.low;
  }
  return {low, product.high};
}

// These cut the bounds down to the whole powers, or the multiples, that lie within them.
Interval powers_within(Interval a, double degree) {
  if (a.low < 0) return a;
  const Interval roots = whole_part(root(a, point(degree)));
  return roots.empty() ? nothing : power(roots, point(degree));
}
Interval multiples_within(Interval a, Interval divisor) {
  const Interval quotients = whole_part(a / divisor);
  return quotients.empty() ? nothing : quotients * divisor;
}

}  // namespace

Bounds::Bounds(const model::Puzzle& puzzle) : puzzle_(&puzzle), nodes_(puzzle.nodes.size()) {
  for (int i = 0; i < size_of(nodes_); ++i) {
    const model::Node& node = puzzle.nodes[i];
    const auto both = [&](bool NodeState::* property) {
      return (node.left == none || nodes_[node.left].*property) &&
             (node.right == none || nodes_[node.right].*property);
    };
    const bool ring = node.op == Op::word || node.op == Op::negate || node.op == Op::add ||
                      node.op == Op::subtract || node.op == Op::multiply;
    // An exponent that is a word, or a power of words, is never negative.
    const auto natural = [&](int exponent) {
      while (puzzle.nodes[exponent].op == Op::power &&
             puzzle.nodes[puzzle.nodes[exponent].left].op == Op::word) {
        exponent = puzzle.nodes[exponent].right;
      }
      return puzzle.nodes[exponent].op == Op::word;
    };
    const bool closed = ring || (node.op == Op::power && natural(node.right));
    const bool keeps_whole = closed || node.op == Op::remainder || node.op == Op::square_root ||
                             node.op == Op::cube_root;
    const bool makes_whole = node.op == Op::floor_divide || node.op == Op::factorial ||
                             node.op == Op::gcd || node.op == Op::lcm;
    nodes_[i].whole = makes_whole || (keeps_whole && both(&NodeState::whole));
    nodes_[i].defined = closed && both(&NodeState::defined);
  }
}

Interval Bounds::word_bounds(int word, const Domains& domains) const {
  const double base = puzzle_->rules.base;
  const auto cells = puzzle_->cells_of(word);
  Interval value = point(0);
  for (const model::Cell cell : cells) {
    const DigitSet digits = cell.is_symbol() ? domains[cell.symbol()] : DigitSet::of(cell.digit());
    value = {(value.low * base) + digits.lowest(), (value.high * base) + digits.highest()};
    if (value.high > exact_below) value = outwards(value.low, value.high) & not_negative;
  }
  return value;
}

Interval Bounds::apply(const model::Node& node) const {
  const Interval a = nodes_[node.left].possible;
  const Interval b = node.right == none ? Interval() : nodes_[node.right].possible;
  switch (node.op) {
    case Op::word: break;
    case Op::negate: return -a;
    case Op::square_root: return root(a, point(2));
    case Op::cube_root: return a.low >= 0 ? root(a, point(3)) : Interval();
    case Op::factorial: return factorial(a);
    case Op::add: return a + b;
    case Op::subtract: return a - b;
    case Op::multiply: return a * b;
    case Op::divide: return b == point(0) ? nothing : a / b;
    case Op::floor_divide: return b == point(0) ? nothing : (a / b) - Interval{0, 1};
    case Op::remainder: return {std::min(0.0, b.low), std::max(0.0, b.high)};
    case Op::power: return power(a, b);
    case Op::gcd:
    case Op::lcm: return not_negative;
  }
  return {};
}

void Bounds::need(int node, Interval bounds) {
  NodeState& state = nodes_[node];
  state.needed = state.needed & (state.whole ? whole_part(bounds) : bounds);
}

void Bounds::demand(const model::Relation& relation) {
  const bool reversed = relation.test == Test::greater || relation.test == Test::greater_equal;
  const int left = reversed ? relation.right : relation.left;
  const int right = reversed ? relation.left : relation.right;
  const Interval a = nodes_[left].possible;
  const Interval b = right == none ? Interval() : nodes_[right].possible;
  const bool defined = right != none && nodes_[left].defined && nodes_[right].defined;
  if (relation.negated) return;
  switch (relation.test) {
    case Test::equal:
      need(left, b);
      need(right, a);
      break;
    case Test::not_equal: proved_ = defined && (a & b).empty(); break;
    case Test::less:
    case Test::less_equal:
    case Test::greater:
    case Test::greater_equal: {
      const bool strict = relation.test == Test::less || relation.test == Test::greater;
      const Interval gap{strict && nodes_[left].whole && nodes_[right].whole ? 1.0 : 0.0, infinity};
      need(left, b - gap);
      need(right, a + gap);
      proved_ = defined && a.high < b.low;
      break;
    }
    case Test::divisible: need(left, multiples_within(a, b)); break;
    case Test::prime: need(left, {2, infinity}); break;
    case Test::square: need(left, powers_within(a, 2) & not_negative); break;
    case Test::cube: need(left, powers_within(a, 3)); break;
    case Test::odd:
    case Test::even: break;
  }
}

void Bounds::pass_down(const model::Node& node, Interval needed) {
  const Interval a = nodes_[node.left].possible;
  const Interval b = node.right == none ? Interval() : nodes_[node.right].possible;
  switch (node.op) {
    case Op::negate: need(node.left, -needed); break;
    case Op::square_root: need(node.left, power(needed, point(2))); break;
    case Op::add:
      need(node.left, needed - b);
      need(node.right, needed - a);
      break;
    case Op::subtract:
      need(node.left, needed + b);
      need(node.right, a - needed);
      break;
    case Op::multiply:
      // A factor that may be 0 tells nothing of the other, unless the product is not.
      need(node.left,
           needed / (needed.low > 0 && b.low == 0 && nodes_[node.right].whole ? Interval{1, b.high}
                                                                              : b));
      need(node.right,
           needed /
               (needed.low > 0 && a.low == 0 && nodes_[node.left].whole ? Interval{1, a.high} : a));
      break;
    case Op::divide:
      need(node.left, needed * b);
      need(node.right, a / needed);
      break;
    case Op::floor_divide: need(node.left, (needed + Interval{0, 1}) * b); break;
    case Op::power:
      if (a.low >= 0 && b.low > 0) need(node.left, root(needed, b));
      break;
    default: break;
  }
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
    NodeState& state = nodes_[i];
    if (node.op == Op::word) {
      state.possible = word_bounds(node.word, domains);
    } else {
      state.possible = state.whole ? whole_part(apply(node)) : apply(node);
      if (state.possible.empty()) return false;
    }
    state.needed = state.possible;
  }
  demand(relation);
  for (int i = relation.last(); i >= relation.first; --i) {
    const NodeState& state = nodes_[i];
    if (state.needed.empty()) return false;
    if (state.needed == state.possible) continue;
    if (puzzle_->nodes[i].op == Op::word) {
      narrow_word(puzzle_->nodes[i].word, state.needed, domains, narrowings);
    } else {
      pass_down(puzzle_->nodes[i], state.needed);
    }
  }
  return true;
}

}  // namespace sendmore::lower
