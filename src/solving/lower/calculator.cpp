#include "solving/lower/calculator.hpp"

#include "solving/lower/big_calculator.hpp"

namespace sendmore::lower {

Calculator::Calculator(const model::Puzzle& puzzle)
    : puzzle_(&puzzle),
      setting_{puzzle.rules.base, puzzle.allowed_digits()},
      values_(puzzle.nodes.size()) {
  operators_.reserve(puzzle.nodes.size());
  for (const model::Node& node : puzzle.nodes) {
    operators_.push_back(node.op == model::Op::word ? nullptr : &operator_of(node));
    joins_statements_ |= node.op != model::Op::word &&
                         operators_.back()->takes == model::Operator::Takes::statements;
  }
}

Calculator::Fraction Calculator::apply(const model::Operator& row, int left, int right,
                                       bool negated, model::SmallArithmetic& arithmetic) {
  constexpr Fraction undefined{0, 0};
  const std::array pair{values_[left], right == model::none ? Fraction() : values_[right]};
  model::Smalls operands = pair;
  if (row.takes >= model::Operator::Takes::many) {
    find_operands(*puzzle_, left, right, indices_);
    operands_.clear();
    for (const int index : indices_) operands_.push_back(values_[index]);
    operands = operands_;
    work_ += operands.size() * operands.size();
  }
  if (joins_statements_ && row.takes != model::Operator::Takes::statements &&
      !std::ranges::all_of(operands, &Fraction::defined))
    return undefined;
  const Fraction value = row.small(operands, arithmetic, setting_);
  if (std::exchange(arithmetic.undefined, false)) return undefined;
  return negated ? model::truth(value.above == 0) : value;
}

Calculator::Outcome Calculator::compute(int first, int last, AssignmentView digits) {
  constexpr std::uint64_t work_per_node = 8;
  work_ += work_per_node * (last - first + 1);
  model::SmallArithmetic arithmetic;
  for (int i = first; i <= last; ++i) {
    const model::Node& node = puzzle_->nodes[i];
    if (node.op == model::Op::word) {
      std::int64_t value = 0;
      for (const model::Cell cell : puzzle_->cells_of(node.word)) {
        if (value >= INT64_MAX / max_base) return Outcome::overflow;
        value = (value * puzzle_->rules.base) + cell.digit_in(digits);
      }
      values_[i] = {value, 1};
    } else if (!is_list(node.op)) {
      values_[i] = apply(*operators_[i], node.left, node.right, node.negated, arithmetic);
      if (arithmetic.overflow) return Outcome::overflow;
      if (!values_[i].defined() && !joins_statements_) return Outcome::undefined;
    }
  }
  return values_[last].defined() ? Outcome::done : Outcome::undefined;
}

bool Calculator::holds(const model::Relation& relation, AssignmentView digits) {
  const Outcome outcome = compute(relation.first, relation.last(), digits);
  if (outcome == Outcome::undefined) return false;
  if (outcome == Outcome::done) {
    model::SmallArithmetic arithmetic;
    const Fraction truth = apply(operator_of(relation.test), relation.left, relation.right,
                                 relation.negated, arithmetic);
    if (!arithmetic.overflow) return truth.above != 0;
  }
  constexpr std::uint64_t work_of_big_numbers = 50'000;
  work_ += work_of_big_numbers;
  return big_holds(*puzzle_, relation, digits);
}

std::optional<Calculator::Fraction> Calculator::small_value(model::Expression expression,
                                                            AssignmentView digits) {
  const Outcome outcome = compute(expression.first, expression.root, digits);
  overflowed_ = outcome == Outcome::overflow;
  if (outcome != Outcome::done) return std::nullopt;
  return values_[expression.root];
}

}  // namespace sendmore::lower
