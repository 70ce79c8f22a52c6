#include "solving/lower/big_calculator.hpp"

#include "core/exact.hpp"
#include "core/model/operators/operators.hpp"
#include "sendmore/error.hpp"

namespace sendmore::lower {
namespace {

class BigCalculator {
 public:
  BigCalculator(const model::Puzzle& puzzle, model::Expression nodes, AssignmentView digits,
                double most_bits)
      : puzzle_(puzzle),
        setting_{puzzle.rules.base, puzzle.allowed_digits(), most_bits},
        first_(nodes.first),
        values_(nodes.root - nodes.first + 1) {
    std::vector<Digit> written;
    for (int i = nodes.first; i <= nodes.root; ++i) {
      const model::Node& node = puzzle.nodes[i];
      if (node.op == model::Op::word) {
        written.clear();
        for (const model::Cell cell : puzzle.cells_of(node.word))
          written.push_back(static_cast<Digit>(cell.digit_in(digits)));
        values_[i - first_] = Exact(from_digits(written, puzzle.rules.base));
      } else if (!is_list(node.op)) {
        values_[i - first_] = apply(operator_of(node), node.left, node.right, node.negated);
      }
    }
  }

  Exact apply(const model::Operator& row, int left, int right, bool negated) {
    find_operands(puzzle_, left, right, indices_);
    operands_.clear();
    for (const int index : indices_) operands_.push_back(take(index));
    if (row.takes != model::Operator::Takes::statements &&
        !std::ranges::all_of(operands_, &Exact::defined))
      return Exact::undefined();
    return negated ? Exact(1) - row.exact(operands_, setting_) : row.exact(operands_, setting_);
  }

  Exact take(int node) { return std::move(values_[node - first_]); }

 private:
  const model::Puzzle& puzzle_;
  model::Setting setting_;
  int first_;
  std::vector<Exact> values_;
  std::vector<int> indices_;
  std::vector<Exact> operands_;
};

bool holds(const model::Puzzle& puzzle, const model::Relation& relation, AssignmentView digits,
           double most_bits) {
  const Exact truth =
      BigCalculator(puzzle, {relation.first, relation.last()}, digits, most_bits)
          .apply(operator_of(relation.test), relation.left, relation.right, relation.negated);
  return truth.defined() && truth.sign() != 0;
}

}  // namespace

Exact big_value(const model::Puzzle& puzzle, model::Expression expression, AssignmentView digits) {
  return BigCalculator(puzzle, expression, digits, limits::power_bits).take(expression.root);
}

bool big_holds(const model::Puzzle& puzzle, const model::Relation& relation,
               AssignmentView digits) {
  // Sizes alone settle most comparisons of large powers, so the first try computes only small ones.
  constexpr double quick_bits = 2048;
  try {
    return holds(puzzle, relation, digits, quick_bits);
  } catch (const InputError&) {
    return holds(puzzle, relation, digits, limits::power_bits);
  }
}

}  // namespace sendmore::lower
