// Exact polynomials, and with them the check that the columns are the puzzle's equations.
#include <cmath>

#include "core/big_int.hpp"
#include "explaining/proof/checker/parts.hpp"

namespace sendmore::proof::checker {
namespace {

using model::none;
using model::Op;
using model::Puzzle;
using BigPolynomial = std::map<Monomial, BigInt>;

// Leaves room to multiply a remainder by a digit and add another.
constexpr std::int64_t largest_number = std::int64_t{1} << 57;
constexpr std::size_t most_products = 4'000'000;
constexpr std::size_t highest_degree = 4096;
constexpr std::size_t most_bits = 1 << 20;

// Here and below, a modulus of 0 asks for exact arithmetic.
void add_term(BigPolynomial& sum, const Monomial& monomial, const BigInt& coefficient,
              std::int64_t modulus) {
  BigInt& total = sum[monomial];
  total += coefficient;
  if (modulus != 0) total %= modulus;
  if (total == 0) sum.erase(monomial);
}

BigPolynomial plus(BigPolynomial a, int sign, const BigPolynomial& b, std::int64_t modulus) {
  for (const auto& [monomial, coefficient] : b) add_term(a, monomial, sign * coefficient, modulus);
  return a;
}

BigPolynomial times(const BigPolynomial& a, const BigPolynomial& b, std::int64_t modulus) {
  require(a.size() * b.size() <= most_products, "the equation is too large to expand");
  BigPolynomial product;
  for (const auto& [left, x] : a) {
    for (const auto& [right, y] : b) {
      Monomial both;
      std::ranges::merge(left, right, std::back_inserter(both));
      require(both.size() <= highest_degree && msb(abs(x)) + msb(abs(y)) <= most_bits,
              "the equation is too large to expand");
      add_term(product, both, x * y, modulus);
    }
  }
  return product;
}

BigPolynomial power(BigPolynomial base, const BigPolynomial& exponent, std::int64_t modulus) {
  BigPolynomial result{{Monomial{}, BigInt(1)}};
  for (const auto& [monomial, value] : exponent) {
    require(monomial.empty() && value > 0, "an exponent is not a whole constant");
    for (BigInt rest = value; rest != 0; rest /= 2) {
      if (bit_test(rest, 0)) result = times(result, base, modulus);
      if (rest > 1) base = times(base, base, modulus);
    }
  }
  return result;
}

BigPolynomial expand_word(const Puzzle& puzzle, int word, std::int64_t modulus) {
  const auto cells = puzzle.cells_of(word);
  BigPolynomial sum;
  BigInt weight = 1;
  for (int i = size_of(cells) - 1; i >= 0; --i, weight *= puzzle.rules.base) {
    if (cells[i].is_symbol()) {
      add_term(sum, {cells[i].symbol()}, weight, modulus);
    } else {
      add_term(sum, {}, weight * cells[i].digit(), modulus);
    }
  }
  return sum;
}

// The modulus for each node of the relation. Exponents may not be reduced, so theirs is 0.
std::vector<std::int64_t> moduli_of(const Puzzle& puzzle, const model::Relation& relation,
                                    std::int64_t modulus) {
  std::vector<std::int64_t> moduli(relation.last() - relation.first + 1, modulus);
  for (int i = relation.last(); i >= relation.first; --i) {
    const model::Node& node = puzzle.nodes[i];
    const std::int64_t own = moduli[i - relation.first];
    if (node.left != none) moduli[node.left - relation.first] = own;
    if (node.right != none) moduli[node.right - relation.first] = node.op == Op::power ? 0 : own;
  }
  return moduli;
}

BigPolynomial expand_equation(const Puzzle& puzzle, int index, std::int64_t modulus) {
  require(is_index(index, puzzle.relations), "there is no such relation");
  const model::Relation& relation = puzzle.relations[index];
  require(relation.test == model::Test::equal && !relation.negated,
          "the relation is not an equation");
  const auto moduli = moduli_of(puzzle, relation, modulus);
  std::vector<BigPolynomial> stack;
  for (int i = relation.first; i <= relation.last(); ++i) {
    const model::Node& node = puzzle.nodes[i];
    const std::int64_t own = moduli[i - relation.first];
    BigPolynomial right;
    if (node.right != none) {
      right = std::move(stack.back());
      stack.pop_back();
    }
    if (node.op == Op::word) stack.emplace_back();
    BigPolynomial& top = stack.back();
    switch (node.op) {
      case Op::word: top = expand_word(puzzle, node.word, own); break;
      case Op::negate: top = plus({}, -1, top, own); break;
      case Op::add: top = plus(std::move(top), 1, right, own); break;
      case Op::subtract: top = plus(std::move(top), -1, right, own); break;
      case Op::multiply: top = times(top, right, own); break;
      case Op::power: top = power(top, right, own); break;
      default: throw Flaw("the equation is not a polynomial");
    }
  }
  return plus(stack.front(), -1, stack.back(), modulus);
}

bool ends_with(const std::vector<Term>& side, std::int64_t coefficient, int variable) {
  return !side.empty() && side.back().coefficient == coefficient &&
         side.back().variable == variable && side.back().factor == none;
}

// Marks the chain's carries as seen, and gives each column's left - right without them.
std::vector<Polynomial> without_carries(const Puzzle& puzzle, const Proof& proof,
                                        std::vector<Equation> columns, std::vector<bool>& seen) {
  std::vector<Polynomial> bare;
  for (int j = 0; j < size_of(columns); ++j) {
    if (j + 1 < size_of(columns)) {
      const int carry = columns[j].right.empty() ? none : columns[j].right.back().variable;
      require(is_index(carry, seen) && !seen[carry] &&
                  ends_with(columns[j].right, puzzle.rules.base, carry) &&
                  ends_with(columns[j + 1].left, 1, carry),
              "two columns are not joined by a carry of their own");
      seen[carry] = true;
      columns[j].right.pop_back();
      columns[j + 1].left.pop_back();
    }
    bare.push_back(difference(proof, columns[j]));
    for (const auto& [monomial, coefficient] : bare.back()) {
      require(monomial.empty() || is_index(monomial.back(), puzzle.symbols),
              "a carry stands out of its place");
    }
  }
  return bare;
}

void check_total(const Puzzle& puzzle, int relation, const std::vector<Polynomial>& columns) {
  BigPolynomial total;
  BigInt weight = 1;
  for (const Polynomial& column : columns) {
    for (const auto& [monomial, coefficient] : column) {
      add_term(total, monomial, weight * coefficient, 0);
    }
    weight *= puzzle.rules.base;
  }
  const BigPolynomial equation = expand_equation(puzzle, relation, 0);
  require(total == equation || plus(total, 1, equation, 0).empty(),
          "the columns do not add up to the equation");
}

void check_carry_ranges(const Puzzle& puzzle, const Proof& proof, const Chain& chain,
                        const std::vector<Polynomial>& columns) {
  // With no assignment at all, any range will do.
  if (std::ranges::any_of(puzzle.domains, &DigitSet::empty)) return;
  std::int64_t low = 0;
  std::int64_t high = 0;
  for (int j = 0; j + 1 < size_of(columns); ++j) {
    for (const auto& [monomial, coefficient] : columns[j]) {
      std::int64_t at_lowest = coefficient;
      std::int64_t at_highest = coefficient;
      for (const int symbol : monomial) {
        at_lowest *= puzzle.domains[symbol].lowest();
        at_highest *= puzzle.domains[symbol].highest();
      }
      low += std::min(at_lowest, at_highest);
      high += std::max(at_lowest, at_highest);
    }
    low = ceil_div(low, puzzle.rules.base);
    high = floor_div(high, puzzle.rules.base);
    if (low > high) return;
    const Variable& carry = proof.variables[chain.columns[j].right.back().variable];
    for (std::int64_t bit = low - carry.low; bit <= high - carry.low; ++bit) {
      require(bit >= 0 && bit < 63 && carry.start.has(static_cast<int>(bit)),
              "a carry starts without a value that it can have");
    }
  }
}

}  // namespace

Polynomial difference(const Proof& proof, const Equation& equation) {
  Polynomial sum;
  double reach = 0;
  const auto add = [&](const Term& term, int sign) {
    Monomial monomial;
    double size = std::abs(static_cast<double>(term.coefficient));
    for (const int variable : {term.variable, term.factor}) {
      if (variable == none) continue;
      require(is_index(variable, proof.variables), "there is no such variable");
      monomial.push_back(variable);
      size *= std::abs(static_cast<double>(proof.variables[variable].low)) + 64;
    }
    reach += size + 1;
    require(reach < static_cast<double>(largest_number), "a coefficient is too large");
    std::ranges::sort(monomial);
    sum[monomial] += sign * term.coefficient;
  };
  for (const Term& term : equation.left) add(term, 1);
  for (const Term& term : equation.right) add(term, -1);
  std::erase_if(sum, [](const auto& term) { return term.second == 0; });
  return sum;
}

Polynomial remainders(const Puzzle& puzzle, int relation, std::int64_t modulus) {
  require(modulus > 0 && modulus <= largest_number, "the modulus is out of range");
  Polynomial reduced;
  for (const auto& [monomial, coefficient] : expand_equation(puzzle, relation, modulus)) {
    const std::int64_t rest = floor_mod(coefficient.convert_to<std::int64_t>(), modulus);
    if (rest != 0) reduced[monomial] = rest;
  }
  return reduced;
}

void check_set_up(const Puzzle& puzzle, const Proof& proof) {
  require(proof.variables.size() >= puzzle.symbols.size(), "a symbol has no variable");
  std::vector<bool> seen(proof.variables.size());
  for (int symbol = 0; symbol < size_of(puzzle.symbols); ++symbol) {
    const Variable& variable = proof.variables[symbol];
    require(variable.low == 0 && variable.start == puzzle.domains[symbol],
            "a symbol does not start with the digits that the rules leave it");
    seen[symbol] = true;
  }
  for (const Chain& chain : proof.chains) {
    const auto columns = without_carries(puzzle, proof, chain.columns, seen);
    check_total(puzzle, chain.relation, columns);
    check_carry_ranges(puzzle, proof, chain, columns);
  }
  require(std::ranges::all_of(seen, std::identity()), "a carry belongs to no column");
}

}  // namespace sendmore::proof::checker
