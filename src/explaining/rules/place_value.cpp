// Collecting place values turns AB + BA into 11 × (A + B), and CDCD into 101 × CD. Letters that
// always stand together are kept together, as a block.
#include "explaining/rules/rules.hpp"

namespace sendmore::explaining {
namespace {

using model::Cell;
using model::Word;

// This gives the runs that a statement's numbers stand on.
std::vector<Word> runs_of(const Setup& setup, const Clue& statement) {
  std::vector<Word> runs;
  const model::Relation& relation = setup.puzzle.relations[statement.given.relation];
  for (int node = relation.first; node <= relation.last(); ++node) {
    if (setup.puzzle.nodes[node].op == model::Op::word)
      runs.push_back(setup.puzzle.words[setup.puzzle.nodes[node].word]);
  }
  return runs;
}

// This gives the symbol that follows each symbol wherever either of them stands, or else `none`.
std::vector<int> constant_followers(const Setup& setup, const std::vector<Word>& runs) {
  constexpr int unseen = -2;
  std::vector<int> after(setup.symbols(), unseen);
  std::vector<int> before(setup.symbols(), unseen);
  const auto note = [](int& kept, int seen) {
    kept = kept == unseen || kept == seen ? seen : none;
  };
  for (const Word run : runs) {
    const auto at = [&](int place) {
      const bool inside =
          place >= 0 && place < run.length && setup.puzzle.cells[run.first + place].is_symbol();
      return inside ? setup.puzzle.cells[run.first + place].symbol() : none;
    };
    for (int place = 0; place < run.length; ++place) {
      if (at(place) == none) continue;
      note(after[at(place)], at(place + 1));
      note(before[at(place)], at(place - 1));
    }
  }
  for (int symbol = 0; symbol < setup.symbols(); ++symbol) {
    if (after[symbol] < 0 || before[after[symbol]] != symbol) after[symbol] = none;
  }
  return after;
}

class Collector {
 public:
  Collector(Setup& setup, const Clue& statement)
      : setup_(setup), runs_(runs_of(setup, statement)), after_(constant_followers(setup, runs_)) {}

  [[nodiscard]] int blocks(const Clue& statement) const {
    return static_cast<int>(std::ranges::count_if(statement.leaves, [&](int leaf) {
      return setup_.is_symbol(leaf) && after_[leaf] == none;
    }));
  }

  // A lone number is opened out. A factor of a product is only if it is a multiple of one block.
  Polynomial opened(const Polynomial& terms) {
    Polynomial all;
    for (const Term& term : terms) {
      if (is_linear(term) && !is_constant(term)) {
        all = plus(all, in_blocks(term.factors[0]), term.coefficient);
        continue;
      }
      Term product{term.coefficient};
      for (const int factor : term.factors) {
        const Polynomial parts = factor == none ? Polynomial() : in_blocks(factor);
        product.coefficient *= parts.size() == 1 ? parts[0].coefficient : 1;
        multiply(product, parts.size() == 1 ? parts[0].factors[0] : factor);
      }
      all = plus(all, {product});
    }
    return all;
  }

  Polynomial in_blocks(int variable) {
    if (!setup_.is_number(variable)) return {term_of(1, variable)};
    const std::vector<Cell> cells = setup_.variables[variable].cells;
    const Word run = *std::ranges::find_if(runs_, [&](Word each) {
      return std::ranges::equal(std::span(setup_.puzzle.cells).subspan(each.first, each.length),
                                cells);
    });
    Polynomial sum;
    for (int place = 0, length = 1; place < run.length; place += length) {
      for (length = 1; cells[place + length - 1].is_symbol() &&
                       after_[cells[place + length - 1].symbol()] != none;)
        ++length;
      for (int i = 0; i < length; ++i) sum = scaled(sum, setup_.base());
      sum = plus(sum, {setup_.term_for({run.first + place, length}).value_or(Term())});
    }
    return sum;
  }

 private:
  Setup& setup_;
  std::vector<Word> runs_;
  std::vector<int> after_;
};

// This divides by the greatest common factor, and by a number that is in every term and is not 0.
Term take_common_factor(const Setup& setup, Polynomial& terms) {
  Term common{0};
  for (const Term& term : terms)
    common.coefficient = common_divisor(common.coefficient, term.coefficient);
  for (const int variable : variables_in(terms)) {
    if (setup.variables[variable].start.low > 0 && terms.size() > 1 &&
        std::ranges::all_of(terms, [&](const Term& term) { return power_in(term, variable) > 0; }))
      common.factors[0] = variable;
  }
  for (Term& term : terms) {
    term.coefficient /= common.coefficient;
    if (common.factors[0] == none) continue;
    *std::ranges::find(term.factors, common.factors[0]) = none;
    std::ranges::sort(term.factors, std::greater());
  }
  return common;
}

std::optional<Clue> collect(Setup& setup, const Clue& statement) {
  constexpr int most_unknowns = 3;
  Collector collector(setup, statement);
  if (collector.blocks(statement) > most_unknowns + 1) return std::nullopt;
  const Polynomial left = collector.opened(statement.left);
  const Polynomial right = collector.opened(statement.right);
  Polynomial terms = plus(left, right, -1);
  if (variables_in(terms).empty() ||
      size_of(variables_in(terms)) > most_unknowns + (is_linear(terms) ? 0 : 1))
    return std::nullopt;
  const Polynomial gathered = terms;
  const Term common = take_common_factor(setup, terms);
  // Opening out is of use only if something is gathered or cancelled.
  const auto cells = std::ranges::count_if(
      statement.cells, [&](int cell) { return setup.puzzle.cells[cell].is_symbol(); });
  if (terms == statement.equation().terms ||
      (cells <= std::ranges::count_if(statement.leaves,
                                      [&](int leaf) { return setup.is_symbol(leaf); }) &&
       common == Term()))
    return std::nullopt;

  Clue clue = clue_from({terms});
  clue.kind = Clue::Kind::statement;
  clue.given = {proof::Given::Origin::relation, statement.given.relation, {terms}, common};
  clue.cells = statement.cells;
  clue.label = statement.label;
  clue.rule = "place-value";
  clue.says_it_all = true;
  const Knowledge nothing(setup);
  const Inference words(nothing, none);
  const auto sentence = [&](const Polynomial& a, const Polynomial& b) {
    return words.sum_text(sides_of(a).first) + " = " + words.sum_text(sides_of(b).first);
  };
  const std::string opened = sentence(left, right);
  const std::string before = words.formula(clue_from({gathered}));
  const std::string last = words.formula(clue);
  const bool is_long = left.size() + right.size() > gathered.size();
  clue.saying = "By place value, " + (is_long ? opened + ", so " : "") + before + ".";
  if (before != last)
    clue.saying += " Dividing by " + words.sum_text({common}) + " gives " + last + ".";
  return clue;
}

void prepare_place_value(Setup& setup) {
  for (int id = 0, given = size_of(setup.clues); id < given; ++id) {
    const Clue statement = setup.clues[id];
    if (statement.kind != Clue::Kind::statement ||
        statement.equation().kind != Equation::Kind::zero || statement.is_working ||
        !statement.says_it_all)
      continue;
    if (std::ranges::any_of(statement.leaves, [&](int leaf) {
          return setup.is_symbol(leaf) && !setup.is_letter(leaf);
        }))
      continue;
    if (std::optional<Clue> clue = collect(setup, statement)) setup.add(std::move(*clue));
  }
}

void find_place_value(Inference& inference, Target& target) {
  bring_out(inference, target, "place-value");
}

}  // namespace

const Rule place_value_rule{"place-value",
                            4,
                            "Write the numbers out by place value, and collect what is alike.",
                            Rule::Reach::puzzle,
                            find_place_value,
                            prepare_place_value};

}  // namespace sendmore::explaining
