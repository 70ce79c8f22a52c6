// This turns relations into a program. An operator that has no instruction of its own is called
// through its row in the table of operators.
#include <ranges>

#include "solving/kernels/loops/assembler.hpp"
#include "solving/lower/polynomial.hpp"

namespace sendmore::kernels {
namespace {

class Compiler {
 public:
  Compiler(const lower::Problem& problem, std::span<const int> order, int head)
      : problem_(problem),
        puzzle_(*problem.puzzle),
        position_(puzzle_.symbols.size()),
        with_(program_) {
    program_.head = head;
    program_.tail = size_of(order) - head;
    for (int at = 0; at < size_of(order); ++at) {
      const DigitSet digits = problem.domains[order[at]];
      position_[order[at]] = at;
      program_.instructions.push_back(
          {.code = Code::digit,
           .factor = static_cast<double>(at),
           .range = {static_cast<double>(digits.lowest()), static_cast<double>(digits.highest())},
           .stage = at < head ? Stage::head : Stage::tail,
           .depth = at < head ? at + 1 : 0});
    }
  }

  void require(int index) {
    const model::Relation& relation = puzzle_.relations[index];
    const std::size_t before = program_.instructions.size();
    if (relation.test == Test::prime && !relation.negated)
      require_no_small_factor(whole(value_of(relation.left)));
    with_.require(test(relation.test, relation.left, relation.right, relation.negated));
    if (!with_.take_failure()) return;
    program_.instructions.resize(before);
    program_.uncompiled.push_back(index);
  }

  bool add_key(const Key& key) {
    Value sum;
    for (const auto [node, sign] : key.addends) sum = add(sum, value_of(node), sign);
    for (const auto [node, sign] : key.factors) {
      // A factor of 0 would leave the word free, whereas a divisor of 0 is undefined.
      const Value factor = value_of(node);
      if (sign > 0 && with_.range_of(factor.above).has(0)) return false;
      sum = multiply(sum, sign > 0 ? inverse(factor) : inverse(inverse(factor)));
    }
    program_.key_above = with_.size_of_value(sum.above);
    program_.key_below = with_.size_of_value(sum.below);
    OpenSum value = sum.above;
    if (!is_whole(sum)) value = with_.apply(Code::divide, sum.above, sum.below, any_value);
    if (key.is_squared) value = with_.apply(Code::square_root, std::array{value}, any_value);
    if (key.word != model::none) {
      if (!is_whole(sum) || key.is_squared)
        with_.require(with_.apply(Code::is_whole, std::array{value}, model::any_truth));
      require_known_digits(value, key.word);
    }
    program_.key = with_.value_of(value);
    return !with_.take_failure();
  }

  Program take_program() {
    std::vector<Instruction>& all = program_.instructions;
    if (program_.key != model::none) all[program_.key].is_needed = true;
    for (Instruction& each : all | std::views::reverse) {
      each.is_needed |= each.is_requirement();
      for (const int operand : each.operands) all[operand].is_needed |= each.is_needed;
    }
    return std::move(program_);
  }

 private:
  using Code = Instruction::Code;
  using Op = model::Op;
  using Test = model::Test;

  // Nothing is worked out from a key, so its range does not matter.
  static constexpr Interval any_value{0, 0};

  // The denominator is positive, and the numerator is undefined if the value is.
  struct Value {
    OpenSum above{};
    OpenSum below{1};
  };

  static bool is_whole(const Value& value) {
    return value.below.terms.empty() && value.below.constant == 1;
  }
  OpenSum opposite(const OpenSum& truth) { return with_.plus({1}, truth, -1); }
  OpenSum whole(const Value& value) { return is_whole(value) ? value.above : with_.fail(); }

  OpenSum number(const auto& cells) {
    OpenSum sum;
    for (const model::Cell cell : cells) {
      const OpenSum digit = problem_.is_open(cell)
                                ? OpenSum{0, {{position_[cell.symbol()], 1}}}
                                : OpenSum{static_cast<double>(cell.digit_in(problem_.known))};
      sum = with_.plus(digit, sum, problem_.base());
    }
    return sum;
  }

  Value add(const Value& a, const Value& b, double sign) {
    const OpenSum first = with_.times(a.above, b.below);
    const OpenSum above = with_.plus(first, with_.times(b.above, a.below), sign);
    return {above, with_.times(a.below, b.below)};
  }
  Value multiply(const Value& a, const Value& b) {
    return {with_.times(a.above, b.above), with_.times(a.below, b.below)};
  }
  Value inverse(const Value& a) {
    if (with_.range_of(a.above).low > 0 && with_.is_always_defined(a.above))
      return {a.below, a.above};
    const OpenSum sign = with_.apply(Code::sign, std::array{a.above}, {-1, 1}, false);
    return {with_.times(a.below, sign), with_.times(a.above, sign)};
  }

  OpenSum remainder(const OpenSum& a, const OpenSum& b) {
    const Interval divisor = with_.range_of(b);
    return with_.apply(Code::remainder, a, b,
                       {std::min(0.0, divisor.low), std::max(0.0, divisor.high)}, !divisor.has(0));
  }
  OpenSum floor_quotient(const OpenSum& a, const OpenSum& b) {
    const double size = with_.size_of_value(a);
    const bool is_natural = with_.range_of(a).low >= 0 && with_.range_of(b).low >= 0;
    return with_.apply(Code::divide, with_.plus(a, remainder(a, b), -1), b,
                       {is_natural ? 0 : -size, size});
  }

  // A divisor of 0 is made larger than the number, as only 0 is a multiple of it.
  // The remainders of the tail are kept with its block, so a constant divisor costs a comparison.
  OpenSum is_multiple(const OpenSum& a, OpenSum b) {
    if (b.terms.empty() && b.constant > 0 && with_.part_of(a, Stage::mixed).terms.empty()) {
      const OpenSum of_tail = remainder(with_.part_of(a, Stage::tail), b);
      const OpenSum lacking = remainder(with_.plus({}, with_.part_of(a, Stage::head), -1), b);
      return with_.compare(Code::equal, with_.plus(of_tail, lacking, -1));
    }
    if (with_.range_of(b).has(0))
      b = with_.plus(b, with_.compare(Code::equal, b), with_.size_of_value(a) + 1);
    return with_.compare(Code::equal, remainder(a, b));
  }

  // These two drop most lanes in vectors, before they would be looked at one by one.
  void require_no_small_factor(const OpenSum& value) {
    for (const double prime : {2, 3, 5, 7}) {
      if (with_.range_of(value).low > prime) with_.require(opposite(is_multiple(value, {prime})));
    }
  }
  void require_known_digits(const OpenSum& value, int word) {
    double unit = 1;
    for (const model::Cell cell : puzzle_.cells_of(word) | std::views::reverse) {
      const double next = unit * problem_.base();
      if (!problem_.is_open(cell) && 4 * next < largest_value) {
        const OpenSum ending = remainder(value, {next});
        const double least = unit * cell.digit_in(problem_.known);
        with_.require(with_.compare(Code::less, with_.plus({-least - unit}, ending)));
        with_.require(with_.compare(Code::less, with_.plus({least - 1}, ending, -1)));
      }
      unit = next;
    }
  }

  OpenSum call(const model::Operator& row, std::span<const OpenSum> operands) {
    using Gives = model::Operator::Gives;
    std::vector<model::Bounded> bounds;
    bounds.reserve(operands.size());
    for (const OpenSum& operand : operands)
      bounds.push_back({.possible = with_.range_of(operand), .whole = true});
    const bool is_natural_power = row.op == Op::power && bounds[1].possible.low >= 0;
    if (row.gives == Gives::any && !is_natural_power) return with_.fail();
    Interval range = model::any_truth;
    if (row.gives != Gives::truth) {
      range = row.bounds == nullptr
                  ? Interval()
                  : row.bounds(bounds, {problem_.base(), puzzle_.allowed_digits()});
    }
    return with_.apply(Code::call, operands, range, row.op == Op::test, &row);
  }

  std::vector<OpenSum> whole_operands(int left, int right) {
    std::vector<int> nodes;
    find_operands(puzzle_, left, right, nodes);
    std::vector<OpenSum> operands;
    operands.reserve(nodes.size());
    for (const int node : nodes) operands.push_back(whole(value_of(node)));
    return operands;
  }

  OpenSum comparison(Test kind, int left, int right) {
    if (const model::Node& node = puzzle_.nodes[left];
        kind == Test::equal && node.op == Op::remainder) {
      const auto divisor =
          static_cast<double>(lower::small_constant(puzzle_, node.right).value_or(0));
      const auto rest =
          static_cast<double>(lower::small_constant(puzzle_, right).value_or(INT32_MAX));
      if (rest < divisor)
        return is_multiple(with_.plus({-rest}, whole(value_of(node.left))), {divisor});
    }
    const Value first = value_of(left);
    const Value second = value_of(right);
    const OpenSum scaled = with_.times(first.above, second.below);
    OpenSum difference = with_.plus(scaled, with_.times(second.above, first.below), -1);
    if (kind >= Test::greater) difference = with_.plus({}, difference, -1);
    if (kind == Test::less_equal || kind == Test::greater_equal) difference.constant -= 1;
    const OpenSum truth =
        with_.compare(kind <= Test::not_equal ? Code::equal : Code::less, difference);
    return kind == Test::not_equal ? opposite(truth) : truth;
  }

  OpenSum condition(Test kind, std::span<const OpenSum> x) {
    switch (kind) {
      case Test::holds: return x[0];
      case Test::divisible: return is_multiple(x[0], x[1]);
      case Test::odd: return opposite(is_multiple(x[0], {2}));
      case Test::even: return is_multiple(x[0], {2});
      case Test::square: return with_.apply(Code::is_square, x, model::any_truth);
      case Test::triangular:
        return with_.apply(Code::is_square, std::array{with_.plus({1}, x[0], 8)}, model::any_truth);
      default: return call(operator_of(kind), x);
    }
  }

  // A word that cannot begin with 0 is a palindrome if it equals its mirror image.
  [[nodiscard]] bool has_fixed_length(const model::Node& node) const {
    if (node.op != Op::word) return false;
    const model::Cell first = puzzle_.cells_of(node.word)[0];
    return first.is_symbol() ? !problem_.domains[first.symbol()].has(0) : first.digit() != 0;
  }
  OpenSum mirror_image(int index) { return number(puzzle_.cells_of(index) | std::views::reverse); }

  OpenSum test(Test kind, int left, int right, bool negated) {
    OpenSum truth;
    if (kind <= Test::greater_equal) {
      truth = comparison(kind, left, right);
    } else if (kind == Test::palindrome && has_fixed_length(puzzle_.nodes[left])) {
      const OpenSum image = mirror_image(puzzle_.nodes[left].word);
      truth = with_.compare(Code::equal, with_.plus(value_of(left).above, image, -1));
    } else {
      truth = condition(kind, whole_operands(left, right));
    }
    return negated ? opposite(truth) : truth;
  }

  // Logic is arithmetic on 0 and 1 where nothing can be undefined.
  std::optional<OpenSum> logic(Op op, std::span<const OpenSum> x) {
    if (op == Op::negation) return opposite(x[0]);
    if (!std::ranges::all_of(x, [&](const OpenSum& each) { return with_.is_always_defined(each); }))
      return std::nullopt;
    if (op == Op::both) return with_.times(x[0], x[1]);
    if (op == Op::either || op == Op::implies) {
      const OpenSum first = op == Op::either ? opposite(x[0]) : x[0];
      return opposite(with_.times(first, opposite(x[1])));
    }
    if (op != Op::count) return std::nullopt;
    OpenSum total;
    for (const OpenSum& each : x) total = with_.plus(total, each);
    return total;
  }

  OpenSum function(const model::Node& node) {
    const std::vector<OpenSum> x = whole_operands(node.left, node.right);
    if (node.op == Op::remainder) return remainder(x[0], x[1]);
    if (node.op == Op::floor_divide) return floor_quotient(x[0], x[1]);
    if (node.op == Op::gcd) {
      return with_.apply(Code::gcd, x,
                         {0, std::max(with_.size_of_value(x[0]), with_.size_of_value(x[1]))});
    }
    std::optional<OpenSum> joined = logic(node.op, x);
    return joined ? *std::move(joined) : call(operator_of(node), x);
  }

  Value power(const Value& base, const Value& exponent) {
    constexpr double most_factors = 6;
    const OpenSum times = whole(exponent);
    if (!times.terms.empty() || times.constant < 1 || times.constant > most_factors)
      return {call(operator_of(model::Node{Op::power}), std::array{whole(base), times})};
    Value product = base;
    for (int factors = 1; factors < times.constant; ++factors) product = multiply(product, base);
    return product;
  }

  Value value_of(int index) {
    const model::Node& node = puzzle_.nodes[index];
    if (node.op == Op::word) return {number(puzzle_.cells_of(node.word))};
    if (node.op == Op::test) return {test(node.test, node.left, node.right, node.negated)};
    if (node.op == Op::negate) return add({}, value_of(node.left), -1);
    if ((node.op < Op::add || node.op > Op::divide) && node.op != Op::power)
      return {function(node)};
    const Value left = value_of(node.left);
    const Value right = value_of(node.right);
    if (node.op == Op::power) return power(left, right);
    if (node.op == Op::multiply) return multiply(left, right);
    if (node.op == Op::divide) return multiply(left, inverse(right));
    return add(left, right, node.op == Op::add ? 1 : -1);
  }

  const lower::Problem& problem_;
  const model::Puzzle& puzzle_;
  std::vector<int> position_;  // Each symbol has its place in the order.
  Program program_;
  Assembler with_;
};

}  // namespace

std::optional<Program> compile(const lower::Problem& problem, std::span<const int> order, int head,
                               std::span<const int> relations, const Key& key) {
  Compiler compiler(problem, order, head);
  for (const int relation : relations) compiler.require(relation);
  if (!key.addends.empty() && !compiler.add_key(key)) return std::nullopt;
  return compiler.take_program();
}

}  // namespace sendmore::kernels
