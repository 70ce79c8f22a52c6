#include "solving/lower/polynomial.hpp"

#include <utility>

namespace sendmore::lower {
namespace {

using model::Op;

constexpr std::size_t most_monomials = 48;
constexpr std::size_t highest_degree = 12;

struct Ratio {
  Polynomial above;
  Polynomial below{{1, {}}};
};

// Each operation sets `too_large` rather than build anything past the limits.
struct Algebra {
  bool too_large = false;

  Polynomial times(const Polynomial& a, const Polynomial& b) {
    too_large |= a.size() * b.size() > most_monomials;
    if (too_large) return {};
    Polynomial product;
    for (const Monomial& left : a) {
      for (const Monomial& right : b) {
        Monomial& both = product.emplace_back(left);
        both.coefficient *= right.coefficient;
        both.words.insert(both.words.end(), right.words.begin(), right.words.end());
        too_large |= both.words.size() > highest_degree;
      }
    }
    return product;
  }

  Ratio plus(const Ratio& a, const Ratio& b, std::int64_t sign) {
    Polynomial sum = times(a.above, b.below);
    for (Monomial& monomial : times(b.above, a.below)) {
      monomial.coefficient *= sign;
      sum.push_back(std::move(monomial));
    }
    too_large |= sum.size() > most_monomials;
    return {std::move(sum), times(a.below, b.below)};
  }

  Ratio power(const Ratio& base, std::optional<std::int64_t> exponent) {
    too_large |= !exponent || std::cmp_greater(*exponent, highest_degree);
    Ratio result{{{1, {}}}};
    for (int i = 0; !too_large && i < *exponent; ++i) {
      result = {times(result.above, base.above), times(result.below, base.below)};
    }
    return result;
  }
};

}  // namespace

std::optional<std::int64_t> small_constant(const model::Puzzle& puzzle, int node) {
  if (puzzle.nodes[node].op != Op::word) return std::nullopt;
  std::int64_t value = 0;
  for (const model::Cell cell : puzzle.cells_of(puzzle.nodes[node].word)) {
    if (cell.is_symbol()) return std::nullopt;
    value = (value * puzzle.rules.base) + cell.digit();
    if (value > INT32_MAX) return std::nullopt;
  }
  return value;
}

std::optional<Polynomial> as_polynomial(const model::Puzzle& puzzle,
                                        const model::Relation& relation) {
  if (relation.test != model::Test::equal) return std::nullopt;
  Algebra algebra;
  std::vector<Ratio> stack;
  for (int i = relation.first; i <= relation.last() && !algebra.too_large; ++i) {
    const model::Node& node = puzzle.nodes[i];
    if (node.op == Op::word) {
      stack.push_back({{{1, {node.word}}}});
      continue;
    }
    Ratio right;
    if (node.right != model::none) {
      right = std::move(stack.back());
      stack.pop_back();
    }
    Ratio& left = stack.back();
    switch (node.op) {
      case Op::negate: left = algebra.plus({}, left, -1); break;
      case Op::add: left = algebra.plus(left, right, 1); break;
      case Op::subtract: left = algebra.plus(left, right, -1); break;
      case Op::divide: std::swap(right.above, right.below); [[fallthrough]];
      case Op::multiply:
        left = {algebra.times(left.above, right.above), algebra.times(left.below, right.below)};
        break;
      case Op::power: left = algebra.power(left, small_constant(puzzle, node.right)); break;
      default: return std::nullopt;
    }
  }
  if (algebra.too_large) return std::nullopt;
  Polynomial difference = algebra.plus(stack[0], stack[1], -1).above;
  return algebra.too_large ? std::nullopt : std::optional(std::move(difference));
}

}  // namespace sendmore::lower
