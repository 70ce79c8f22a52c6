// This turns each relation of a puzzle into clues: a statement about whole numbers, and its columns
// or else its last digits.
#include <cmath>

#include "core/model/equation_grid.hpp"
#include "core/model/operators/operators.hpp"
#include "core/model/spelling.hpp"
#include "explaining/setup/names.hpp"
#include "explaining/setup/setup.hpp"
#include "solving/lower/polynomial.hpp"
#include "solving/lower/sum.hpp"

namespace sendmore::explaining {
namespace {

using model::Role;
using model::Test;
using model::Word;
using Origin = proof::Given::Origin;

// It is a factor times some runs of cells.
struct Product {
  std::int64_t factor = 1;
  std::vector<Word> runs;
};
using Products = std::vector<Product>;

bool is_written(const model::Puzzle& puzzle, Word run) {
  return std::ranges::none_of(std::span(puzzle.cells).subspan(run.first, run.length),
                              &model::Cell::is_symbol);
}

bool has_operation(const model::Puzzle& puzzle, const model::Relation& relation, model::Op op) {
  return std::ranges::count(
             std::span(puzzle.nodes).subspan(relation.first, relation.last() - relation.first + 1),
             op, &model::Node::op) > 0;
}

// These add up to the left side less the right, with any fractions cleared.
std::optional<Products> products_of(const model::Puzzle& puzzle, model::Relation relation) {
  relation.test = Test::equal;
  Products products;
  if (const auto polynomial = lower::as_polynomial(puzzle, relation)) {
    for (const lower::Monomial& monomial : *polynomial) {
      products.push_back({monomial.coefficient, {}});
      for (const int word : monomial.words) products.back().runs.push_back(puzzle.words[word]);
    }
  } else if (const auto sum = lower::as_sum(puzzle, relation)) {
    for (const lower::ScaledWord& term : *sum)
      products.insert(products.begin(), {term.factor, {puzzle.words[term.word]}});
  } else {
    return std::nullopt;
  }
  return products;
}

// This fills in the two sides. It fails if a number or a product would be too large to work with.
bool set_sides(Setup& setup, const Products& products, Clue& clue) {
  constexpr double largest_product = 1e34;
  for (const Product& product : products) {
    Term term = term_of(std::abs(product.factor));
    auto size = static_cast<double>(term.coefficient);
    for (const Word run : product.runs) {
      const std::optional<Term> part = setup.term_for(run);
      size *= std::pow(setup.base(), run.length);
      if (!part || size > largest_product || (!is_constant(*part) && term.factors.back() != none))
        return false;
      term.coefficient *= part->coefficient;
      multiply(term, part->factors[0]);
    }
    if (term.coefficient != 0) (product.factor > 0 ? clue.left : clue.right).push_back(term);
  }
  clue.given.equation.terms = plus(clue.left, clue.right, -1);
  return true;
}

// A product stands in columns if all its runs but one are written out, apart from a single digit.
std::optional<Addend> addend_of(Setup& setup, Product product) {
  const model::Puzzle& puzzle = setup.puzzle;
  if (product.runs.empty()) return std::nullopt;
  const auto is_shift = [&](Word run) {
    return puzzle.cells[run.first] == model::Cell::of_digit(1) &&
           std::ranges::count(std::span(puzzle.cells).subspan(run.first, run.length),
                              model::Cell::of_digit(0)) == run.length - 1;
  };
  const auto longest = std::ranges::max_element(product.runs, {}, [&](Word run) {
    return std::tuple(!is_shift(run), run.length > 1 && !is_written(puzzle, run), run.length,
                      !is_written(puzzle, run));
  });
  Addend addend{*longest, product.factor};
  product.runs.erase(longest);
  for (const Word run : product.runs) {
    if (is_shift(run)) {
      addend.shift += run.length - 1;
    } else if (run.length == 1 && addend.digit_cell == none) {
      addend.digit_cell = run.first;
    } else if (run.length <= 2 && is_written(puzzle, run) && std::abs(addend.factor) == 1) {
      addend.factor *= static_cast<std::int64_t>(setup.term_for(run).value_or(Term()).coefficient);
    } else {
      return std::nullopt;
    }
  }
  return addend;
}

// The side with more in it goes on the left, so that a subtraction is worked as its addition.
bool set_in_columns(Setup& setup, const Products& products, const Clue& whole) {
  std::vector<Addend> addends;
  std::int64_t balance = 0;
  for (const Product& product : products) {
    const std::optional<Addend> addend = addend_of(setup, product);
    if (!addend) return false;
    addends.push_back(*addend);
    balance += addend->factor * (addend->digit_cell == none ? 1 : setup.base());
  }
  for (Addend& addend : addends) addend.factor *= balance < 0 ? -1 : 1;
  return add_columns(setup, addends, whole);
}

void add_endings(Setup& setup, const Products& products, const Clue& whole) {
  constexpr int most_places = 6;
  int longest = 0;
  for (const Product& product : products) {
    for (const Word run : product.runs)
      longest = std::max(longest, is_written(setup.puzzle, run) ? 0 : run.length);
  }
  std::int64_t modulus = 1;
  for (int places = 1; places <= std::min(longest - 1, most_places); ++places) {
    modulus *= setup.base();
    Products ends = products;
    Clue clue{.kind = Clue::Kind::ending,
              .given = {Origin::relation, whole.given.relation},
              .is_working = whole.is_working};
    for (Product& product : ends) {
      for (Word& run : product.runs) {
        run = {run.first + std::max(0, run.length - places), std::min(run.length, places)};
        for (int cell = run.first; cell < run.first + run.length; ++cell)
          clue.cells.push_back(cell);
      }
    }
    if (!set_sides(setup, ends, clue)) return;
    clue.given.equation.kind = Equation::Kind::multiple;
    clue.given.equation.modulus = modulus;
    clue.brief = places == 1 ? "last digits" : "last " + std::to_string(places) + " digits";
    clue.label = "the " + clue.brief + (whole.label.empty() ? "" : " of " + whole.label);
    setup.add(std::move(clue));
  }
}

std::string schoolbook(std::string text) {
  for (const auto& [typed, sign] :
       {std::pair{" * ", " × "}, {" <= ", " ≤ "}, {" >= ", " ≥ "}, {" != ", " ≠ "}}) {
    for (auto at = text.find(typed); at != std::string::npos; at = text.find(typed))
      text.replace(at, std::string_view(typed).size(), sign);
  }
  return text;
}

// The label is empty where the puzzle has no other relation to tell it from.
Clue new_clue(const Setup& setup, int index) {
  const model::Puzzle& puzzle = setup.puzzle;
  const model::Relation& relation = puzzle.relations[index];
  Clue clue{
      .given = {Origin::relation, index}, .says_it_all = true, .is_working = relation.row != none};
  for (int node = relation.first; node <= relation.last(); ++node) {
    const Word run =
        puzzle.nodes[node].op == model::Op::word ? puzzle.words[puzzle.nodes[node].word] : Word();
    for (int cell = run.first; cell < run.first + run.length; ++cell) clue.cells.push_back(cell);
  }
  if (relation.row != none) {
    const model::Row& row = puzzle.layout.rows[relation.row];
    const bool lettered =
        run_name(puzzle, puzzle.words[row.word]) != row_name(puzzle.layout, relation.row);
    clue.label = (lettered ? "row " : "") + run_name(puzzle, puzzle.words[row.word]);
    if (row.role == Role::total) clue.label = "the addition";
    if (has_operation(puzzle, relation, model::Op::subtract)) clue.label = "the last subtraction";
  } else if (puzzle.layout.form > model::Form::sum && index == 0) {
    clue.label = puzzle.layout.form == model::Form::multiplication ? "the whole product"
                                                                   : "the whole working";
  } else if (const auto grid = model::grid_of(puzzle); grid && index < grid->equations()) {
    const int rows = size_of(grid->across);
    clue.label = "the " + (index < rows ? ordinal(index + 1) + " line across"
                                        : ordinal(index - rows + 1) + " line down");
  } else if (puzzle.relations.size() > 1) {
    clue.label = schoolbook(model::spell_relation(puzzle, relation));
  }
  return clue;
}

void add_whole(Setup& setup, Clue clue) {
  const model::Relation& relation = setup.puzzle.relations[clue.given.relation];
  if (clue.label.empty()) clue.label = schoolbook(model::spell_relation(setup.puzzle, relation));
  clue.brief = setup.puzzle.relations.size() == 1 ? "" : clue.label;
  setup.add(std::move(clue));
}

void add_brought_down(Setup& setup, int index, int places) {
  const model::Puzzle& puzzle = setup.puzzle;
  const model::Row& row = puzzle.layout.rows[puzzle.relations[index].row];
  const Word dividend = puzzle.words[puzzle.layout.rows[0].word];
  const Word below = puzzle.words[row.word];
  for (int place = 0; place < places; ++place) {
    const Word from{dividend.first + dividend.length - 1 - row.shift - place, 1};
    const Word to{below.first + below.length - 1 - place, place < below.length ? 1 : 0};
    Clue clue{.kind = Clue::Kind::digits,
              .given = {Origin::brought_down, index},
              .label = "the digit brought down",
              .brief = "brought down",
              .cells = {from.first},
              .is_working = true};
    clue.given.place = place;
    if (to.length > 0) clue.cells.push_back(to.first);
    if (set_sides(setup, {{1, {to}}, {-1, {from}}}, clue) && !clue.equation().terms.empty())
      setup.add(std::move(clue));
  }
}

// A row of a division or root starts with what a subtraction leaves, and the rest is brought down.
void add_subtraction(Setup& setup, int index) {
  const model::Puzzle& puzzle = setup.puzzle;
  const std::vector<model::Row>& rows = puzzle.layout.rows;
  const int row = puzzle.relations[index].row;
  const int first = puzzle.layout.form == model::Form::division ? 4 : 3;
  const int brought = rows[row - 1].shift - rows[row].shift;
  Word above = puzzle.words[rows[row == first ? 0 : row - 2].word];
  if (row == first) above.length -= rows[row - 1].shift;
  const Word taken = puzzle.words[rows[row - 1].word];
  Word left = puzzle.words[rows[row].word];
  left.length = std::max(0, left.length - brought);
  const std::string nth = "the " + ordinal(((row - first) / 2) + 1);
  if (brought > 0 && left.length > 1 && run_name(puzzle, left).starts_with("the "))
    setup.term_for(left, nth + " remainder");

  Clue clue = new_clue(setup, index);
  clue.given.origin = Origin::subtraction;
  clue.label = nth + " subtraction";
  clue.says_it_all = false;
  const Products products{{1, {taken}}, {1, {left}}, {-1, {above}}};
  set_in_columns(setup, products, clue);
  Clue less = clue;
  if (set_sides(setup, products, clue)) add_whole(setup, clue);
  add_brought_down(setup, index, brought);
  if (first == 3 || row + 1 == size_of(rows) ||
      !set_sides(setup, {{1, {puzzle.words[rows[1].word]}}, {-1, {left}}}, less))
    return;
  less.given.origin = Origin::remainder;
  less.label = nth + " remainder";
  less.given.equation = {plus(less.equation().terms, {{-1}}), Equation::Kind::not_negative};
  add_whole(setup, less);
}

bool add_equation(Setup& setup, int index) {
  const model::Relation& relation = setup.puzzle.relations[index];
  const std::optional<Products> products = products_of(setup.puzzle, relation);
  if (!products) return false;
  Clue clue = new_clue(setup, index);
  const bool fractions = has_operation(setup.puzzle, relation, model::Op::divide);
  const bool simple = std::ranges::all_of(*products, [&](const Product& product) {
    return product.runs.size() <= 2 && std::ranges::all_of(product.runs, [&](Word run) {
             return run.length == 1 || is_written(setup.puzzle, run);
           });
  });
  const bool is_headline = setup.puzzle.layout.rows.size() > 3 &&
                           setup.puzzle.layout.form > model::Form::sum && index == 0;
  const bool in_columns =
      !fractions && !simple && !is_headline && set_in_columns(setup, *products, clue);
  setup.has_subtraction |= in_columns && has_operation(setup.puzzle, relation, model::Op::subtract);
  const Clue bare = clue;
  if (!set_sides(setup, *products, clue)) return in_columns;
  // With fractions, a zero divisor would meet the equation and yet be no solution.
  clue.says_it_all = !fractions;
  clue.is_plain_sum =
      in_columns && !clue.is_working && std::ranges::all_of(*products, [](const Product& product) {
        return product.runs.size() == 1;
      });
  if (fractions) clue.rule = "fractions";
  add_whole(setup, clue);
  if (!in_columns && !fractions && !simple && !is_headline) add_endings(setup, *products, bare);
  return !fractions;
}

bool add_comparison(Setup& setup, int index) {
  const model::Relation& relation = setup.puzzle.relations[index];
  std::optional<Products> products = products_of(setup.puzzle, relation);
  if (!products || has_operation(setup.puzzle, relation, model::Op::divide)) return false;
  const bool less = relation.test == Test::less || relation.test == Test::less_equal;
  for (Product& product : *products) product.factor *= less ? -1 : 1;
  Clue clue = new_clue(setup, index);
  if (!set_sides(setup, *products, clue)) return false;
  const bool strict = relation.test == Test::less || relation.test == Test::greater;
  clue.given.equation = {plus(clue.equation().terms, {{strict ? -1 : 0}}),
                         Equation::Kind::not_negative};
  add_whole(setup, clue);
  return true;
}

std::optional<std::string> unused_letter(const Setup& setup) {
  for (const char letter : std::string_view("nmkrst")) {
    const auto is_it = [&](const proof::Variable& variable) {
      return variable.name.size() == 1 && std::tolower(variable.name[0]) == letter;
    };
    if (std::ranges::none_of(setup.variables, is_it)) return std::string(1, letter);
  }
  return std::nullopt;
}

// This is for a word that is odd, even, a multiple, a square or a cube.
bool add_property(Setup& setup, int index) {
  const model::Puzzle& puzzle = setup.puzzle;
  const model::Relation& relation = puzzle.relations[index];
  if (relation.negated || puzzle.nodes[relation.left].op != model::Op::word) return false;
  const std::optional<Term> number = setup.term_for(puzzle.words[puzzle.nodes[relation.left].word]);
  const auto modulus =
      relation.test == Test::divisible ? lower::small_constant(puzzle, relation.right) : 2;
  if (!number || is_constant(*number) || modulus.value_or(0) < 1) return false;
  Clue clue = new_clue(setup, index);
  clue.left = {*number};
  Equation& equation = clue.given.equation;
  if (relation.test == Test::square || relation.test == Test::cube) {
    const int degree = relation.test == Test::square ? 2 : 3;
    const Values values = setup.variables[number->factors[0]].start;
    const std::string meaning = std::string("the ") + (degree == 2 ? "square" : "cube") +
                                " root of " + setup.name(number->factors[0]);
    const std::string name = unused_letter(setup).value_or(meaning);
    if (name != meaning) setup.definitions.push_back("Let " + name + " be " + meaning + ".");
    const int root =
        setup.add_variable({proof::Variable::Kind::root,
                            name,
                            {0, static_cast<std::int64_t>(root_below(values.high, degree))}});
    clue.right = {{1, {root, root, degree == 3 ? root : none}}};
  } else {
    if (relation.test == Test::odd) clue.right = {{1}};
    equation = {{}, Equation::Kind::multiple, modulus.value_or(1)};
  }
  equation.terms = plus(clue.left, clue.right, -1);
  add_whole(setup, clue);
  return true;
}

}  // namespace

void add_relation(Setup& setup, int relation) {
  const model::Relation& posed = setup.puzzle.relations[relation];
  if (posed.test == Test::equal && posed.row != none &&
      setup.puzzle.layout.rows[posed.row].role == Role::difference) {
    add_subtraction(setup, relation);
    setup.has_subtraction = true;
    return;
  }
  bool said = false;
  if (posed.test == Test::equal) {
    said = add_equation(setup, relation);
  } else if (posed.test >= Test::less && posed.test <= Test::greater_equal) {
    said = add_comparison(setup, relation);
  } else if (posed.test >= Test::divisible && posed.test <= Test::even &&
             posed.test != Test::prime) {
    said = add_property(setup, relation);
  }
  if (said) return;
  Clue clue = new_clue(setup, relation);
  clue.kind = Clue::Kind::condition;
  clue.given.origin = Origin::condition;
  const model::Node& subject = setup.puzzle.nodes[posed.left];
  if (posed.test >= Test::prime && posed.test != Test::holds && !posed.negated &&
      subject.op == model::Op::word) {
    clue.subject = setup.term_for(setup.puzzle.words[subject.word]).value_or(Term()).factors[0];
    clue.kind_of_number = posed.test == Test::palindrome
                              ? "palindrome"
                              : std::string(operator_of(posed.test).name) + " number";
    if (posed.test == Test::fibonacci) clue.kind_of_number[0] = 'F';
  }
  for (const auto& [result, source] :
       {std::pair(posed.left, posed.right_side()), std::pair(posed.right, posed.left_side())}) {
    if (posed.test != Test::equal || setup.puzzle.nodes[result].op != model::Op::word) continue;
    clue.result = setup.term_for(setup.puzzle.words[setup.puzzle.nodes[result].word])
                      .value_or(Term())
                      .factors[0];
    clue.source = source;
  }
  add_whole(setup, clue);
}

}  // namespace sendmore::explaining
