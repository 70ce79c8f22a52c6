#include "explaining/proof/checker/parts.hpp"

namespace sendmore::proof::checker {
namespace {

using model::Op;

struct Fraction {
  Expansion above;
  Expansion below{{{}, 1}};
};

Fraction sum_of(const Fraction& a, const Fraction& b, int sign) {
  return {added(multiplied(a.above, b.below), multiplied(b.above, a.below), sign),
          multiplied(a.below, b.below)};
}

Fraction product_of(const Fraction& a, const Fraction& b) {
  return {multiplied(a.above, b.above), multiplied(a.below, b.below)};
}

std::optional<Fraction> power_of(const Fraction& base, const Fraction& exponent) {
  constexpr int highest = 12;
  const BigInt times = exponent.above.contains({}) ? exponent.above.at({}) : 0;
  if (!added(exponent.above, exponent.below, -times).empty() ||
      exponent.below != Fraction().below || times < 0 || times > highest)
    return std::nullopt;
  Fraction result{{{{}, 1}}};
  for (int i = 0; i < times; ++i) result = product_of(result, base);
  return result;
}

std::optional<Fraction> apply(Op op, const Fraction& a, const Fraction& b) {
  switch (op) {
    case Op::negate: return sum_of({}, a, -1);
    case Op::add: return sum_of(a, b, 1);
    case Op::subtract: return sum_of(a, b, -1);
    case Op::multiply: return product_of(a, b);
    case Op::divide: return product_of(a, {b.below, b.above});
    case Op::power: return power_of(a, b);
    default: return std::nullopt;
  }
}

}  // namespace

Expansion added(Expansion a, const Expansion& b, const BigInt& times) {
  for (const auto& [product, coefficient] : b) {
    a[product] += coefficient * times;
    if (a[product] == 0) a.erase(product);
  }
  return a;
}

Expansion multiplied(const Expansion& a, const Expansion& b) {
  Expansion result;
  for (const auto& [first, factor] : a) {
    for (const auto& [second, coefficient] : b) {
      std::vector<int> product;
      std::ranges::merge(first, second, std::back_inserter(product));
      result = added(std::move(result), {{product, coefficient}}, factor);
    }
  }
  return result;
}

Expansion expand(const Subject& subject, std::span<const model::Cell> cells) {
  Expansion sum;
  BigInt unit = 1;
  for (auto cell = cells.rbegin(); cell != cells.rend(); ++cell, unit *= subject.base())
    sum =
        added(std::move(sum),
              cell->is_symbol() ? Expansion{{{cell->symbol()}, 1}} : Expansion{{{}, cell->digit()}},
              unit);
  return sum;
}

Expansion expand(const Subject& subject, const Polynomial& terms) {
  Expansion sum;
  for (const Term& term : terms) {
    Expansion product{{{}, 1}};
    for (const int factor : term.factors) {
      if (factor == none) continue;
      const Variable& variable = subject.variable(factor);
      product = multiplied(product, variable.kind == Variable::Kind::number
                                        ? expand(subject, variable.cells)
                                        : Expansion{{{factor}, 1}});
    }
    sum = added(std::move(sum), product, term.coefficient);
  }
  return sum;
}

std::optional<Expansion> expand(const Subject& subject, const model::Relation& relation) {
  std::vector<Fraction> stack;
  for (int index = relation.first; index <= relation.last(); ++index) {
    const model::Node& node = subject.puzzle.nodes[index];
    if (node.op == Op::word) {
      stack.push_back({expand(subject, subject.puzzle.cells_of(node.word))});
      continue;
    }
    Fraction right;
    if (node.right != none) {
      right = std::move(stack.back());
      stack.pop_back();
    }
    std::optional<Fraction> result = apply(node.op, stack.back(), right);
    if (!result || (node.op == Op::divide && relation.test != model::Test::equal))
      return std::nullopt;
    stack.back() = std::move(*result);
  }
  return stack.size() == 1 ? stack[0].above : sum_of(stack[0], stack[1], -1).above;
}

bool is_alike(const Expansion& a, const Expansion& b, std::int64_t modulus) {
  return std::ranges::any_of(std::array{-1, 1}, [&](int sign) {
    return std::ranges::all_of(added(a, b, sign), [&](const auto& term) {
      return modulus != 0 && term.second % modulus == 0;
    });
  });
}

}  // namespace sendmore::proof::checker
