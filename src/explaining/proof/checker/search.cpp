// This is a plain search for a counter-example. It narrows each variable by the sizes and the
// remainders of the terms around it, and guesses where that tells no more.
#include <numeric>
#include <utility>

#include "core/evaluator/evaluator.hpp"
#include "explaining/proof/checker/parts.hpp"

namespace sendmore::proof::checker {
namespace {

using State = std::vector<Values>;

// The value lies between the two ends, and differs from the lower by a multiple of the stride.
struct Extent {
  BigInt low;
  BigInt high;
  BigInt stride;
};

Extent extent_of(const Term& term, const State& state, int without = none) {
  Extent all{term.coefficient, term.coefficient, 0};
  for (int i = 0; i < size_of(term.factors); ++i) {
    if (term.factors[i] == none || i == without) continue;
    const Values& values = state[term.factors[i]];
    const std::int64_t step = values.single() ? 0 : values.step;
    const auto [low, high] = std::minmax({all.low * values.low, all.low * values.high,
                                          all.high * values.low, all.high * values.high});
    all = {low, high, gcd(gcd(all.low * step, all.stride * values.low), all.stride * step)};
  }
  return all;
}

Extent extent_of(const Polynomial& terms, const State& state) {
  Extent total;
  for (const Term& term : terms) {
    const Extent own = extent_of(term, state);
    total = {total.low + own.low, total.high + own.high, gcd(total.stride, own.stride)};
  }
  return total;
}

bool can_hold(const Equation& equation, const Extent& total) {
  if (equation.kind == Equation::Kind::not_negative) return total.high >= 0;
  if (equation.kind == Equation::Kind::multiple)
    return total.low % gcd(total.stride, BigInt(equation.modulus)) == 0;
  return total.low <= 0 && total.high >= 0 && (total.stride == 0 || total.low % total.stride == 0);
}

bool must_hold(const Fact& claim, const State& state) {
  if (claim.variable != none)
    return intersect(state[claim.variable], claim.values).count() == state[claim.variable].count();
  const Equation& equation = claim.equation;
  const Extent total = extent_of(equation.terms, state);
  if (equation.kind == Equation::Kind::not_negative) return total.low >= 0;
  if (equation.kind == Equation::Kind::multiple)
    return total.low % equation.modulus == 0 && total.stride % equation.modulus == 0;
  return total.low == 0 && total.high == 0;
}

// A few values are tried singly, and many in halves.
std::vector<Values> parts_of(const Values& values) {
  if (values.count() > max_base)
    return {{values.low, std::midpoint(values.low, values.high)},
            {std::midpoint(values.low, values.high) + 1, values.high}};
  std::vector<Values> parts;
  for (std::int64_t value = values.low; value <= values.high; value += values.step)
    parts.push_back(Values::of(value));
  return parts;
}

// Each part is nearer to lying all inside the claimed values or all outside them.
std::vector<Values> parts_against(const Values& values, const Values& claimed) {
  if (values.low < claimed.low) return {{values.low, claimed.low - 1}, {claimed.low, values.high}};
  if (values.high > claimed.high)
    return {{claimed.high + 1, values.high}, {values.low, claimed.high}};
  if (values.step % claimed.step == 0 || values.count() <= claimed.step) return parts_of(values);
  std::vector<Values> parts;
  parts.reserve(claimed.step);
  for (std::int64_t rest = 0; rest < claimed.step; ++rest)
    parts.push_back({values.low + rest, values.high, claimed.step});
  return parts;
}

class Search {
 public:
  Search(const Subject& subject, const Premises& premises, const std::vector<Fact>& claims,
         int most_guesses)
      : subject_(subject),
        premises_(premises),
        claims_(claims),
        guesses_(most_guesses),
        equations_(premises.equations),
        blame_(premises.values.size(), 1) {
    for (const Equation& equation : equations_) blame(equation, weight_of_a_premise);
    for (const int index : premises.variables) {
      if (index < subject.symbols() && subject.puzzle.distinct(index)) letters_.push_back(index);
      if (subject.variable(index).kind != Variable::Kind::number) continue;
      Equation& digits = equations_.emplace_back(Equation{{{-1, {index, none, none}}}});
      for (const auto& [product, coefficient] : expand(subject, subject.variable(index).cells))
        digits.terms.push_back({coefficient.convert_to<std::int64_t>(),
                                {product.empty() ? none : product[0], none, none}});
    }
  }

  bool refutes(State state) {
    if (!narrow(state) ||
        std::ranges::any_of(claims_, [&](const Fact& claim) { return must_hold(claim, state); }))
      return true;
    const auto [variable, parts] = next_guess(state);
    if (variable == none) return false;
    require(--guesses_ >= 0, "it hides a search");
    return std::ranges::all_of(parts, [&, guessed = variable](const Values& part) {
      State next = state;
      next[guessed] = intersect(next[guessed], part);
      return refutes(std::move(next));
    });
  }

 private:
  static constexpr int weight_of_a_premise = 20;

  // The search guesses first where equations have failed most.
  void blame(const Equation& equation, int weight) {
    for (const Term& term : equation.terms) {
      for (const int factor : term.factors) {
        if (factor == none) continue;
        blame_[factor] += weight;
        for (const model::Cell cell : subject_.variable(factor).cells) {
          if (cell.is_symbol()) blame_[cell.symbol()] += weight;
        }
      }
    }
  }

  // The claims are decided first, since only where they are all false is there more to do.
  [[nodiscard]] std::pair<int, std::vector<Values>> next_guess(const State& state) const {
    for (const Fact& claim : claims_) {
      if (claim.variable != none && !intersect(state[claim.variable], claim.values).empty())
        return {claim.variable, parts_against(state[claim.variable], claim.values)};
      for (const Term& term : claim.equation.terms) {
        if (term.factors[0] != none && !state[term.factors[0]].single())
          return {term.factors[0], parts_of(state[term.factors[0]])};
      }
    }
    int best = none;
    const auto rank = [&](int variable) {
      return static_cast<double>(state[variable].count()) / blame_[variable];
    };
    for (const int variable : premises_.variables) {
      if (!state[variable].single() && (best == none || rank(variable) < rank(best)))
        best = variable;
    }
    return {best, best == none ? std::vector<Values>() : parts_of(state[best])};
  }

  bool narrow(State& state) {
    // Two bounds can push each other along for ever, and then a guess is quicker.
    constexpr int most_rounds = 200;
    State before;
    for (int round = 0; round == 0 || (round < most_rounds && state != before); ++round) {
      before = state;
      if (!keep_apart(state)) return false;
      for (const Equation& equation : equations_) {
        if (narrow_by(equation, state)) continue;
        blame(equation, 1);
        return false;
      }
      if (!std::ranges::all_of(premises_.conditions, [&](int index) {
            return meets_condition(state, subject_.puzzle.relations[index]);
          }))
        return false;
    }
    return true;
  }

  bool keep_apart(State& state) const {
    for (const int a : premises_.variables) {
      if (state[a].empty()) return false;
      if (a >= subject_.symbols() || !state[a].single()) continue;
      for (const int b : premises_.variables) {
        if (b < subject_.symbols() && a != b && subject_.puzzle.must_differ(a, b))
          state[b] = Values::of(state[b].digits() - state[a].digits());
        if (state[b].empty()) return false;
      }
    }
    DigitSet free;
    for (const int letter : letters_) free |= state[letter].digits();
    return free.size() >= size_of(letters_);
  }

  static bool narrow_by(const Equation& equation, State& state) {
    const Extent total = extent_of(equation.terms, state);
    if (!can_hold(equation, total)) return false;
    if (equation.kind == Equation::Kind::multiple || total.low == total.high) return true;
    State narrowed = state;
    for (const Term& term : equation.terms) {
      const Extent own = extent_of(term, state);
      const Extent room{own.high - total.high,
                        equation.kind == Equation::Kind::zero ? own.low - total.low : own.high, 0};
      for (int i = 0; i < size_of(term.factors) && (room.low > own.low || room.high < own.high);
           ++i) {
        if (term.factors[i] != none &&
            !divide_room(room, extent_of(term, state, i), narrowed[term.factors[i]]))
          return false;
      }
    }
    state = std::move(narrowed);
    return true;
  }

  // The values, times some factor, have to lie in the room.
  static bool divide_room(const Extent& room, const Extent& factor, Values& values) {
    if (factor.low <= 0 && factor.high >= 0) return true;
    const auto rounded = [](const BigInt& a, const BigInt& b, int up) {
      const bool is_cut_the_other_way = a % b != 0 && ((a < 0) == (b < 0)) == (up > 0);
      return (a / b) + (is_cut_the_other_way ? up : 0);
    };
    BigInt low = values.high + 1;
    BigInt high = values.low - 1;
    for (const BigInt* product : {&room.low, &room.high}) {
      for (const BigInt* by : {&factor.low, &factor.high}) {
        low = std::min(low, rounded(*product, *by, 1));
        high = std::max(high, rounded(*product, *by, -1));
      }
    }
    values = intersect(values, {std::max<BigInt>(low, values.low).convert_to<std::int64_t>(),
                                std::min<BigInt>(high, values.high).convert_to<std::int64_t>()});
    return !values.empty();
  }

  [[nodiscard]] bool is_settled(const State& state, model::Expression side) const {
    return std::ranges::all_of(
        symbols_of(subject_.puzzle, {.first = side.first, .left = side.root}),
        [&](int symbol) { return state[symbol].single(); });
  }

  // A word that equals a known side takes the digits of its value.
  bool take_digits(State& state, int node, model::Expression side, AssignmentView digits) const {
    const model::Puzzle& puzzle = subject_.puzzle;
    if (puzzle.nodes[node].op != model::Op::word || !is_settled(state, side)) return true;
    std::string value = evaluator::value_of(puzzle, side, digits).value_or("?");
    const auto cells = puzzle.cells_of(puzzle.nodes[node].word);
    if (value.size() > cells.size()) return false;
    value.insert(0, cells.size() - value.size(), '0');
    for (std::size_t place = 0; place < cells.size(); ++place) {
      int digit = 0;
      while (digit < subject_.base() && digit_character(digit) != value[place]) ++digit;
      const model::Cell cell = cells[place];
      if (cell.is_symbol())
        state[cell.symbol()] = intersect(state[cell.symbol()], Values::of(digit));
      if (cell.is_symbol() ? state[cell.symbol()].empty() : cell.digit() != digit) return false;
    }
    return true;
  }

  bool meets_condition(State& state, const model::Relation& relation) const {
    Assignment digits;
    for (int symbol = 0; symbol < subject_.symbols(); ++symbol)
      digits.push_back(static_cast<Digit>(state[symbol].low));
    if (is_settled(state, {relation.first, relation.last()}))
      return evaluator::holds(subject_.puzzle, relation, digits);
    if (relation.test != model::Test::equal) return true;
    return is_settled(state, relation.left_side())
               ? take_digits(state, relation.right, relation.left_side(), digits)
               : take_digits(state, relation.left, relation.right_side(), digits);
  }

  const Subject& subject_;
  const Premises& premises_;
  const std::vector<Fact>& claims_;
  int guesses_;
  std::vector<Equation> equations_;
  std::vector<int> letters_;
  std::vector<int> blame_;
};

// Adding a small multiple of one premise to another needs no search, however many letters they
// have.
bool is_combination(const Subject& subject, const Premises& premises, const Equation& claim) {
  constexpr int most_times = 2;
  if (premises.equations.empty() || claim.kind != Equation::Kind::multiple) return false;
  const auto with_known_digits = [&](const Equation& equation) {
    Polynomial terms = equation.terms;
    for (Term& term : terms) {
      for (int& factor : term.factors) {
        if (factor == none || factor >= subject.symbols() || !premises.values[factor].single())
          continue;
        term.coefficient *= premises.values[std::exchange(factor, none)].low;
      }
    }
    return expand(subject, terms);
  };
  const auto is_usable = [&](const Equation& equation) {
    return equation.kind != Equation::Kind::not_negative && equation.modulus % claim.modulus == 0;
  };
  if (!std::ranges::all_of(premises.equations, is_usable)) return false;
  for (int times = -most_times; times <= most_times; ++times) {
    if (is_alike(with_known_digits(claim),
                 added(with_known_digits(premises.equations.front()),
                       with_known_digits(premises.equations.back()), times),
                 claim.modulus))
      return true;
  }
  return false;
}

}  // namespace

Values intersect(const Values& a, const Values& b) {
  const std::int64_t low = std::max(a.low, b.low);
  const std::int64_t high = std::min(a.high, b.high);
  if (low > high) return {};
  if (low >= 0 && high < max_base) {
    DigitSet digits;
    for (std::int64_t value = low; value <= high; ++value) {
      if (a.has(value) && b.has(value)) digits |= DigitSet::of(static_cast<int>(value));
    }
    return Values::of(digits);
  }
  const Values& sparse = a.step > b.step ? a : b;
  const Values& dense = a.step > b.step ? b : a;
  const std::int64_t step = std::lcm(a.step, b.step);
  const std::int64_t start = low + floor_mod(sparse.low - low, sparse.step);
  for (std::int64_t first = start; first <= high && first - start < step; first += sparse.step) {
    if ((first - dense.low) % dense.step == 0)
      return high - first < step ? Values::of(first)
                                 : Values{first, high - ((high - first) % step), step};
  }
  return {};
}

bool entails(const Subject& subject, const Premises& premises, const std::vector<Fact>& claims,
             int most_guesses) {
  if (claims.size() == 1 && is_combination(subject, premises, claims[0].equation)) return true;
  return Search(subject, premises, claims, most_guesses).refutes(premises.values);
}

}  // namespace sendmore::proof::checker
