// Each given is written out in digits, and compared with the relation that it is said to come from.
#include "explaining/proof/checker/parts.hpp"

namespace sendmore::proof::checker {
namespace {

using model::Test;
using Origin = Given::Origin;

struct Reach {
  BigInt least;
  BigInt most;
};

Reach reach_of(const Subject& subject, const Expansion& expansion) {
  Reach total;
  for (const auto& [product, coefficient] : expansion) {
    BigInt low = coefficient;
    BigInt high = coefficient;
    for (const int factor : product) {
      const Values& start = subject.variable(factor).start;
      require(start.low >= 0 || product.size() == 1, "a carry is multiplied");
      low *= start.low;
      high *= std::max(start.low, start.high);
    }
    total = {total.least + std::min(low, high), total.most + std::max(low, high)};
  }
  return total;
}

bool is_whole_range(const Values& values) { return values.step == 1 && values.missing.empty(); }

class GivenChecker {
 public:
  explicit GivenChecker(const Subject& subject)
      : subject_(subject),
        puzzle_(subject.puzzle),
        givens_(subject.proof.givens),
        defined_(subject.proof.variables.size()) {}

  void run() {
    for (int index = 0; index < size_of(defined_); ++index) check_start(index);
    require(size_of(defined_) >= subject_.symbols(), "a symbol has no variable");
    for (std::size_t index = 0; index < givens_.size();) {
      const Given& given = givens_[index];
      require(given.origin == Origin::all_digits ||
                  (given.relation >= 0 && given.relation < size_of(puzzle_.relations)),
              "there is no such relation");
      if (given.is_column) {
        check_given({given.origin, given.relation}, total_of_columns(index));
      } else {
        check_given(given, multiplied(expand(subject_, given.equation.terms),
                                      expand(subject_, Polynomial{given.scale})));
        ++index;
      }
    }
  }

 private:
  void check_start(int index) const {
    const Variable& variable = subject_.variable(index);
    require((variable.kind == Variable::Kind::symbol) == (index < subject_.symbols()),
            "the symbols do not come first");
    if (variable.kind == Variable::Kind::symbol)
      require(variable.start == Values::of(puzzle_.domains[index]),
              "a symbol does not start with the digits that the rules allow");
    if (variable.kind != Variable::Kind::number) return;
    const Reach reach = reach_of(subject_, expand(subject_, variable.cells));
    require(is_whole_range(variable.start) && variable.start.low <= reach.least &&
                variable.start.high >= reach.most,
            "a number starts without a value that it can have");
  }

  // A carry or a root takes its value from one given, so that it restricts nothing else.
  int define(const Polynomial& terms, Variable::Kind kind) {
    const auto fresh = std::ranges::find_if(terms, [&](const Term& term) {
      return term.factors[0] != none && subject_.variable(term.factors[0]).kind == kind &&
             !defined_[term.factors[0]];
    });
    if (fresh == terms.end()) return none;
    defined_[fresh->factors[0]] = true;
    return fresh->factors[0];
  }

  // Where the total is 0, each carry is a whole number, and makes its column true.
  Expansion total_of_columns(std::size_t& index) {
    Expansion total;
    BigInt unit = 1;
    for (int carry = none; unit == 1 || carry != none; unit *= subject_.base()) {
      require(index < givens_.size() && givens_[index].is_column &&
                  givens_[index].equation.kind == Equation::Kind::zero,
              "a carry goes into no column");
      const Polynomial& terms = givens_[index++].equation.terms;
      const Expansion column = expand(subject_, terms);
      total = added(std::move(total), column, unit);
      carry = define(terms, Variable::Kind::carry);
      if (carry == none) continue;
      const Expansion rest = added(column, {{{carry}, subject_.base()}});
      require(!rest.contains({carry}), "a carry is not taken from its column");
      const Values& start = subject_.variable(carry).start;
      const Reach reach = reach_of(subject_, rest);
      require(is_whole_range(start) && BigInt(start.low - 1) * subject_.base() < reach.least &&
                  BigInt(start.high + 1) * subject_.base() > reach.most,
              "a carry starts without a value that it can have");
    }
    return total;
  }

  void check_given(const Given& given, const Expansion& said) {
    const int scale = given.scale.factors[0];
    require(given.scale.coefficient != 0 && given.scale.factors[1] == none &&
                (scale == none || subject_.variable(scale).start.low > 0),
            "it divides by what may be 0");
    require(given.scale == Term() || given.equation.kind == Equation::Kind::zero,
            "only an equation can be divided");
    switch (given.origin) {
      case Origin::condition: return;
      case Origin::relation:
        require(says_relation(given, said), "a given is not what its relation says");
        return;
      case Origin::subtraction:
        require(says_subtraction(given.relation, said), "a subtraction is not what its row says");
        break;
      case Origin::brought_down:
        require(says_subtraction(given.relation, whole_subtraction(given.relation)),
                "a digit is not what its row brings down");
        break;
      case Origin::remainder:
        require(says_remainder(given, said), "a remainder is not that of its row");
        return;
      case Origin::all_digits:
        require(says_total(said), "the digits do not have that total");
        break;
    }
    require(given.equation.kind == Equation::Kind::zero, "a given is of the wrong kind");
  }

  bool says_relation(const Given& given, const Expansion& said) {
    const model::Relation& relation = puzzle_.relations[given.relation];
    const Equation& equation = given.equation;
    const std::optional<Expansion> posed = expand(subject_, relation);
    if (!posed || relation.negated) return false;
    const auto has_kind = [&](Equation::Kind kind) { return equation.kind == kind; };
    const auto is_multiple = [&](const Expansion& number, const BigInt& of) {
      return has_kind(Equation::Kind::multiple) && equation.modulus > 0 &&
             of % equation.modulus == 0 && is_alike(said, number, equation.modulus);
    };
    const auto compares = [&](int sign, int gap) {
      return has_kind(Equation::Kind::not_negative) &&
             added(added(said, *posed, -sign), {{{}, gap}}).empty();
    };
    switch (relation.test) {
      case Test::equal:
        return has_kind(Equation::Kind::zero) ? is_alike(said, *posed) : is_multiple(*posed, 0);
      case Test::less: return compares(-1, 1);
      case Test::less_equal: return compares(-1, 0);
      case Test::greater: return compares(1, 1);
      case Test::greater_equal: return compares(1, 0);
      case Test::even: return is_multiple(*posed, 2);
      case Test::odd: return is_multiple(added(*posed, {{{}, 1}}), 2);
      case Test::square:
      case Test::cube:
        return has_kind(Equation::Kind::zero) && says_root(given, added(*posed, said, -1), *posed,
                                                           relation.test == Test::square ? 2 : 3);
      case Test::divisible: {
        const Expansion number = expand(subject_, {.first = relation.first, .left = relation.left})
                                     .value_or(Expansion());
        const Expansion divisor = added(number, *posed, -1);
        return divisor.size() == 1 && divisor.contains({}) && is_multiple(number, divisor.at({}));
      }
      default: return false;
    }
  }

  bool says_root(const Given& given, const Expansion& power, const Expansion& number,
                 unsigned degree) {
    const int root =
        roots_.try_emplace(given.relation, define(given.equation.terms, Variable::Kind::root))
            .first->second;
    if (root == none || power != Expansion{{std::vector<int>(degree, root), 1}}) return false;
    const Values& start = subject_.variable(root).start;
    const Reach reach = reach_of(subject_, number);
    return is_whole_range(start) && start.low == 0 && reach.least >= 0 &&
           pow(BigInt(start.high + 1), degree) > reach.most;
  }

  [[nodiscard]] Expansion whole_subtraction(int relation) const {
    Expansion total;
    for (const Given& given : givens_) {
      if (given.origin != Origin::subtraction || given.relation != relation) continue;
      if (!given.is_column) return expand(subject_, given.equation.terms);
      total = added(std::move(total), expand(subject_, given.equation.terms),
                    pow(BigInt(subject_.base()), static_cast<unsigned>(given.place)));
    }
    return total;
  }

  // The row is the subtraction, moved left, with a difference of two digits at each place that is
  // then free. If all that is 0, so is each part, from the right.
  [[nodiscard]] bool says_subtraction(int index, const Expansion& said) const {
    const model::Relation& relation = puzzle_.relations[index];
    const std::optional<Expansion> posed = expand(subject_, relation);
    if (!posed || relation.test != Test::equal) return false;
    Expansion rest = *posed;
    int places = 0;
    for (const Given& given : givens_) {
      if (given.origin != Origin::brought_down || given.relation != index) continue;
      const Expansion digits = expand(subject_, given.equation.terms);
      const Reach reach = reach_of(subject_, digits);
      if (given.place < places || reach.least <= -subject_.base() || reach.most >= subject_.base())
        return false;
      rest = added(std::move(rest), digits,
                   pow(BigInt(subject_.base()), static_cast<unsigned>(given.place)));
      places = given.place + 1;
    }
    for (; places <= size_of(puzzle_.cells); ++places) {
      if (is_alike(rest,
                   added({}, said, pow(BigInt(subject_.base()), static_cast<unsigned>(places)))))
        return true;
    }
    return false;
  }

  // In a true long division, each subtraction leaves less than the divisor.
  [[nodiscard]] bool says_remainder(const Given& given, const Expansion& said) const {
    const std::vector<model::Row>& rows = puzzle_.layout.rows;
    const int row = puzzle_.relations[given.relation].row;
    if (puzzle_.layout.form != model::Form::division || row == none ||
        rows[row].role != model::Role::difference)
      return false;
    const auto cells = puzzle_.cells_of(rows[row].word);
    const Expansion left =
        expand(subject_,
               cells.first(std::max(0, size_of(cells) - (rows[row - 1].shift - rows[row].shift))));
    return given.equation.kind == Equation::Kind::not_negative &&
           added(added(said, left), {{{}, 1}}) == expand(subject_, puzzle_.cells_of(rows[1].word));
  }

  [[nodiscard]] bool says_total(const Expansion& said) const {
    Expansion total;
    for (int symbol = 0; symbol < subject_.symbols(); ++symbol) {
      if (puzzle_.distinct(symbol)) total[{symbol}] = 1;
    }
    if (size_of(total) != puzzle_.allowed_digits().size()) return false;
    for (const int digit : puzzle_.allowed_digits())
      total = added(std::move(total), {{{}, -digit}});
    return is_alike(said, total);
  }

  const Subject& subject_;
  const model::Puzzle& puzzle_;
  const std::vector<Given>& givens_;
  std::vector<bool> defined_;
  std::map<int, int> roots_;  // Each relation has at most one.
};

}  // namespace

void check_givens(const Subject& subject) { GivenChecker(subject).run(); }

void check_twins(const Subject& subject, int a, int b) {
  const model::Puzzle& puzzle = subject.puzzle;
  require(std::min(a, b) >= 0 && std::max(a, b) < subject.symbols() && puzzle.distinct(a) &&
              puzzle.distinct(b) && puzzle.domains[a] == puzzle.domains[b],
          "the two are not letters with the same digits");
  model::Puzzle twin = puzzle;
  for (model::Cell& cell : twin.cells) {
    if (cell.is_symbol() && (cell.symbol() == a || cell.symbol() == b))
      cell = model::Cell::of_symbol(a + b - cell.symbol());
  }
  for (const model::Relation& relation : puzzle.relations) {
    const std::vector<int> own = symbols_of(puzzle, relation);
    if (std::ranges::count(own, a) + std::ranges::count(own, b) == 0) continue;
    const std::optional<Expansion> before = expand(subject, relation);
    require(before && before == expand({twin, subject.proof}, relation),
            "the two letters cannot change places");
  }
}

}  // namespace sendmore::proof::checker
