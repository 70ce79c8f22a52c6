#include "explaining/setup/setup.hpp"

#include "explaining/rules/rules.hpp"
#include "explaining/setup/names.hpp"

namespace sendmore::explaining {
namespace {

using Kind = proof::Variable::Kind;

void add_total_of_digits(Setup& setup) {
  const DigitSet allowed = setup.puzzle.allowed_digits();
  if (size_of(setup.letters) != allowed.size() || allowed.size() < 3) return;
  int total = 0;
  for (const int digit : allowed) total += digit;
  Clue clue{.kind = Clue::Kind::digits,
            .given = {proof::Given::Origin::all_digits},
            .right = {{total}},
            .label = "the total of all the digits",
            .brief = "total"};
  for (const int letter : setup.letters) clue.left.push_back(term_of(1, letter));
  clue.given.equation.terms = plus(clue.left, clue.right, -1);
  setup.all_digits = setup.add(std::move(clue));
}

void link_numbers(Setup& setup) {
  for (const int number : setup.numbers) {
    const std::vector<model::Cell>& cells = setup.variables[number].cells;
    for (const model::Cell cell : cells) {
      if (cell.is_symbol() && std::ranges::count(setup.numbers_with[cell.symbol()], number) == 0)
        setup.numbers_with[cell.symbol()].push_back(number);
    }
    for (const int other : setup.numbers) {
      const std::vector<model::Cell>& start = setup.variables[other].cells;
      if (start.size() >= cells.size() || !std::equal(start.begin(), start.end(), cells.begin()))
        continue;
      setup.same_start[number].push_back(other);
      setup.same_start[other].push_back(number);
    }
  }
}

Wide total_with(const Polynomial& terms, const std::vector<std::int64_t>& values) {
  Wide total = 0;
  for (const Term& term : terms) {
    Wide product = term.coefficient;
    for (const int factor : term.factors) product *= factor == none ? 1 : values[factor];
    total += product;
  }
  return total;
}

}  // namespace

Setup::Setup(const model::Puzzle& posed) : puzzle(posed) {
  for (int symbol = 0; symbol < symbols(); ++symbol) {
    add_variable({Kind::symbol, symbol_name(puzzle, symbol), Values::of(puzzle.domains[symbol])});
    if (puzzle.distinct(symbol)) letters.push_back(symbol);
  }
  for (int relation = 0; relation < size_of(puzzle.relations); ++relation)
    add_relation(*this, relation);
  add_total_of_digits(*this);
  for (const Rule* rule : rules) {
    if (rule->prepare != nullptr) rule->prepare(*this);
  }
  link_numbers(*this);
}

std::optional<Term> Setup::term_for(model::Word run, const std::string& given_name) {
  // The values of a number have to fit in 64 bits, with room to spare.
  constexpr Wide largest = 1'000'000'000'000'000'000;
  const auto span = std::span(puzzle.cells).subspan(run.first, run.length);
  const std::vector<model::Cell> cells(span.begin(), span.end());
  if (cells.size() == 1 && cells[0].is_symbol()) return term_of(1, cells[0].symbol());
  Span value;
  for (const model::Cell cell : cells) {
    const Values digit =
        cell.is_symbol() ? variables[cell.symbol()].start : Values::of(cell.digit());
    value = {(value.low * base()) + digit.low,
             (value.high * base()) + std::max(digit.low, digit.high)};
    if (value.high > largest) return std::nullopt;
  }
  if (std::ranges::none_of(cells, &model::Cell::is_symbol)) return term_of(value.low);
  for (const int number : numbers) {
    if (variables[number].cells == cells) return term_of(1, number);
  }
  const Values start{static_cast<std::int64_t>(value.low), static_cast<std::int64_t>(value.high)};
  numbers.push_back(add_variable(
      {Kind::number, given_name.empty() ? run_name(puzzle, run) : given_name, start, cells}));
  return term_of(1, numbers.back());
}

int Setup::add_variable(proof::Variable variable) {
  variables.push_back(std::move(variable));
  numbers_with.emplace_back();
  same_start.emplace_back();
  carried_from.push_back(none);
  return size_of(variables) - 1;
}

int Setup::add(Clue clue) {
  index(clue);
  if (clue.carry_out != none) carried_from[clue.carry_out] = size_of(clues);
  clues.push_back(std::move(clue));
  return size_of(clues) - 1;
}

void Setup::index(Clue& clue) const {
  clue.variables = clue.kind == Clue::Kind::condition
                       ? symbols_of(puzzle, puzzle.relations[clue.given.relation])
                       : variables_in(clue.equation().terms);
  Polynomial parts;
  for (const int variable : clue.variables) {
    if (!is_number(variable)) parts.push_back(term_of(1, variable));
    for (const model::Cell cell : variables[variable].cells) {
      if (cell.is_symbol()) parts.push_back(term_of(1, cell.symbol()));
    }
  }
  clue.leaves = variables_in(parts);
}

std::vector<std::int64_t> Setup::values_in(AssignmentView digits) const {
  std::vector<std::int64_t> values(digits.begin(), digits.end());
  values.resize(variables.size());
  for (const int number : numbers) {
    for (const model::Cell cell : variables[number].cells)
      values[number] = (values[number] * base()) + cell.digit_in(digits);
  }
  // A carry or a root is still 0 when the clue that defines it is added up.
  for (const Clue& clue : clues) {
    if (clue.carry_out != none)
      values[clue.carry_out] =
          static_cast<std::int64_t>(total_with(clue.equation().terms, values) / base());
    const int root = clue.right.empty() ? none : clue.right[0].factors[0];
    if (root != none && variables[root].kind == Kind::root && values[root] == 0)
      values[root] = static_cast<std::int64_t>(
          root_below(total_with(clue.left, values), power_in(clue.right[0], root)));
  }
  return values;
}

}  // namespace sendmore::explaining
