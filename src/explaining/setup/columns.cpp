#include "explaining/setup/names.hpp"
#include "explaining/setup/setup.hpp"
#include "solving/lower/sum.hpp"

namespace sendmore::explaining {
namespace {

constexpr int most_columns = 120;
constexpr int most_addends = 60;
constexpr int largest_factor = 40;

void add_cell(const model::Puzzle& puzzle, const Addend& addend, int index, Clue& column) {
  Term term = term_of(std::abs(addend.factor));
  for (const int place : {index, addend.digit_cell}) {
    if (place == none) continue;
    column.cells.push_back(place);
    const model::Cell cell = puzzle.cells[place];
    if (cell.is_symbol()) {
      multiply(term, cell.symbol());
    } else {
      term.coefficient *= cell.digit();
    }
  }
  if (addend.factor > 0 && addend.digit_cell != none && is_constant(term) && addend.factor == 1 &&
      column.left.empty())
    column.written_product = std::to_string(puzzle.cells[index].digit()) + " × " +
                             std::to_string(puzzle.cells[addend.digit_cell].digit());
  (addend.factor > 0 ? column.left : column.right).push_back(term);
}

// A carry starts with what any digits could give, so that a step says why if it is less.
Values carry_values(const Setup& setup, const Polynomial& terms) {
  std::vector<Values> start;
  start.reserve(setup.variables.size());
  for (const proof::Variable& variable : setup.variables)
    start.push_back(variable.kind == proof::Variable::Kind::symbol ? Values{0, setup.base() - 1}
                                                                   : variable.start);
  Span total;
  for (const Term& term : terms) {
    const Span span = span_of(term, start);
    total = {total.low + span.low, total.high + span.high};
  }
  return {static_cast<std::int64_t>(std::min<Wide>(0, quotient_above(total.low, setup.base()))),
          static_cast<std::int64_t>(std::max<Wide>(0, quotient_below(total.high, setup.base())))};
}

}  // namespace

bool add_columns(Setup& setup, const std::vector<Addend>& addends, const Clue& whole) {
  std::vector<model::Word> runs;
  lower::Sum sum;
  for (const Addend& addend : addends) {
    if (std::abs(addend.factor) > largest_factor) return false;
    sum.push_back({size_of(runs), addend.factor, addend.shift});
    runs.push_back(addend.run);
  }
  const std::vector<lower::SumColumn> columns = lower::set_in_columns(runs, sum);
  const auto before = std::ranges::count(setup.clues, Clue::Kind::column, &Clue::kind);
  if (columns.size() < 2 || size_of(addends) > most_addends ||
      before + size_of(columns) > most_columns)
    return false;

  // "The tens" is enough where no other statement is an equation between long words.
  const auto has_columns = [&](const model::Relation& relation) {
    return relation.test == model::Test::equal &&
           std::ranges::any_of(std::span(setup.puzzle.nodes)
                                   .subspan(relation.first, relation.last() - relation.first + 1),
                               [&](const model::Node& node) {
                                 return node.op == model::Op::word &&
                                        setup.puzzle.words[node.word].length > 1;
                               });
  };
  const bool is_alone = std::ranges::count_if(setup.puzzle.relations, has_columns) == 1;
  int carry = none;
  int carries = static_cast<int>(
      std::ranges::count(setup.variables, proof::Variable::Kind::carry, &proof::Variable::kind));
  for (int place = 0; place < size_of(columns); ++place) {
    Clue column{.kind = Clue::Kind::column,
                .given = {whole.given.origin, whole.given.relation},
                .carry_in = carry,
                .is_working = whole.is_working};
    column.given.place = place;
    column.given.is_column = true;
    column.brief = place_name(setup.base(), place);
    column.label = (column.brief.starts_with("column") ? "" : "the ") + column.brief +
                   (whole.label.empty() || is_alone ? "" : " of " + whole.label);
    for (const lower::PlacedCell& cell : columns[place])
      add_cell(setup.puzzle, addends[cell.term], cell.index, column);
    Polynomial terms = plus(column.left, column.right, -1);
    Polynomial uncancelled = scaled(column.right, -1);
    uncancelled.insert(uncancelled.end(), column.left.begin(), column.left.end());
    if (carry != none) {
      terms.push_back(term_of(1, carry));
      uncancelled.push_back(terms.back());
    }
    if (place + 1 < size_of(columns)) {
      carry = setup.add_variable({proof::Variable::Kind::carry, "c" + std::to_string(++carries),
                                  carry_values(setup, uncancelled)});
      column.carry_out = carry;
      terms.push_back(term_of(-setup.base(), carry));
    }
    column.given.equation.terms = collected(std::move(terms));
    setup.add(std::move(column));
  }
  return true;
}

}  // namespace sendmore::explaining
