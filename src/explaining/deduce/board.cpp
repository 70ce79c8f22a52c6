#include "explaining/deduce/board.hpp"

#include "solving/lower/polynomial.hpp"
#include "solving/lower/sum.hpp"

namespace sendmore::deduce {
namespace {

using model::none;
using model::Op;
using model::Puzzle;
using proof::Term;

constexpr int most_columns = 400;
constexpr int most_terms = 200;
constexpr int most_carry_values = 62;

// coefficient × word × digit, moved `shift` places to the left.
struct Addend {
  std::int64_t coefficient = 1;
  int word = none;
  int digit = none;  // A symbol.
  int shift = 0;
  int digit_cell = none;
};

// Blanks get small letters that the puzzle does not use, and numbers once those run out.
void name_blanks(Puzzle& puzzle) {
  std::vector<std::string> pool;
  for (const char letter : std::string_view("abdefghijkmnpqrstuvwyz")) pool.emplace_back(1, letter);
  const std::string_view greek = "αβγδεζηθλμξπρστφψωбгджзилпфцчшщэюя";
  for (std::size_t at = 0; at < greek.size(); at += 2) pool.emplace_back(greek.substr(at, 2));
  for (const model::Symbol& symbol : puzzle.symbols) {
    std::erase(pool, symbol.name);
    if (symbol.name.size() == 1)
      std::erase(pool, std::string(1, static_cast<char>(symbol.name[0] | 0x20)));
  }
  std::size_t count = 0;
  for (model::Symbol& symbol : puzzle.symbols) {
    if (!symbol.blank) continue;
    symbol.name = count < pool.size() ? pool[count] : "[" + std::to_string(count + 1) + "]";
    ++count;
  }
}

std::optional<std::int64_t> constant_of(const Puzzle& puzzle, int word) {
  std::int64_t value = 0;
  for (const model::Cell cell : puzzle.cells_of(word)) {
    if (cell.is_symbol() || value > INT32_MAX) return std::nullopt;
    value = (value * puzzle.rules.base) + cell.digit();
  }
  return value;
}

std::optional<Addend> addend_of(const Puzzle& puzzle, const lower::Monomial& monomial) {
  std::vector<int> words = monomial.words;
  std::ranges::stable_sort(words, std::greater(), [&](int word) {
    return std::pair(!constant_of(puzzle, word), puzzle.words[word].length);
  });
  if (words.empty()) return std::nullopt;
  Addend addend{monomial.coefficient, words[0]};
  for (const int word : std::span(words).subspan(1)) {
    const auto constant = constant_of(puzzle, word);
    if (constant && !__builtin_mul_overflow(addend.coefficient, *constant, &addend.coefficient))
      continue;
    if (constant || addend.digit != none || puzzle.words[word].length != 1) return std::nullopt;
    addend.digit = puzzle.cells_of(word)[0].symbol();
    addend.digit_cell = puzzle.words[word].first;
  }
  return addend;
}

// The relation as addends that total 0, with most of them, or the product, on the positive side.
std::vector<Addend> addends_of(const Puzzle& puzzle, const model::Relation& relation, bool whole) {
  std::vector<Addend> addends;
  if (const auto sum = lower::as_sum(puzzle, relation)) {
    for (const lower::ScaledWord& term : *sum) addends.push_back({term.factor, term.word});
    std::ranges::reverse(addends);
  } else if (const auto polynomial =
                 whole ? lower::as_polynomial(puzzle, relation) : std::nullopt) {
    for (const lower::Monomial& monomial : *polynomial) {
      const auto addend = addend_of(puzzle, monomial);
      if (!addend) return {};
      if (addend->coefficient != 0) addends.push_back(*addend);
    }
  }
  std::int64_t balance = 0;
  for (Addend& addend : addends) {
    for (; addend.coefficient % puzzle.rules.base == 0; addend.coefficient /= puzzle.rules.base)
      ++addend.shift;
    if (addend.coefficient > most_carry_values || addend.coefficient < -most_carry_values)
      return {};
    balance += addend.coefficient * (addend.digit != none ? puzzle.rules.base : 1);
  }
  for (Addend& addend : addends) addend.coefficient *= balance < 0 ? -1 : 1;
  return addends;
}

proof::Equation column_of(const Puzzle& puzzle, const std::vector<Addend>& addends,
                          const lower::SumColumn& cells, std::vector<int>& places) {
  proof::Equation equation;
  for (const lower::PlacedCell& placed : cells) {
    const Addend& addend = addends[placed.term];
    const model::Cell cell = puzzle.cells[placed.index];
    places.push_back(placed.index);
    if (addend.digit != none) places.push_back(addend.digit_cell);
    const std::int64_t size = std::abs(addend.coefficient);
    (addend.coefficient > 0 ? equation.left : equation.right)
        .push_back(cell.is_symbol() ? Term{size, cell.symbol(), addend.digit}
                                    : Term{size * cell.digit(), addend.digit});
  }
  return equation;
}

// Only a carry can be negative, and it has no factor.
std::int64_t extreme(const Board& board, const std::vector<Term>& terms,
                     int (DigitSet::*end)() const) {
  const auto of = [&](int variable) {
    return variable == none ? 1 : board.value(variable, (board.variables[variable].start.*end)());
  };
  std::int64_t total = 0;
  for (const Term& term : terms) total += term.coefficient * of(term.variable) * of(term.factor);
  return total;
}

// Returns false, and adds nothing, if the relation has no columns that a person could work with.
bool add_chain(Board& board, int relation) {
  const Puzzle& puzzle = board.puzzle;
  const std::vector<Addend> addends =
      addends_of(puzzle, puzzle.relations[relation], board.statements[relation].whole);
  lower::Sum terms;
  for (const Addend& addend : addends)
    terms.push_back({addend.word, addend.coefficient, addend.shift});
  const std::vector<lower::SumColumn> columns = lower::set_in_columns(puzzle, terms);
  const int places = size_of(columns);
  if (places == 0 || size_of(addends) > most_terms ||
      size_of(board.columns) + places > most_columns)
    return false;

  const std::size_t variables_before = board.variables.size();
  proof::Chain chain{relation, {}};
  for (int place = 0; place < places; ++place) {
    proof::Equation& equation = chain.columns.emplace_back(
        column_of(puzzle, addends, columns[place], chain.cells.emplace_back()));
    if (place > 0) equation.left.push_back({1, size_of(board.variables) - 1});
    if (place + 1 == places) break;
    // A carry starts as 0 or 1 at the least; if it can be less, a step should say why.
    const std::int64_t low =
        std::min<std::int64_t>(0, ceil_div(extreme(board, equation.left, &DigitSet::lowest) -
                                               extreme(board, equation.right, &DigitSet::highest),
                                           board.base()));
    const std::int64_t high =
        std::max<std::int64_t>(1, floor_div(extreme(board, equation.left, &DigitSet::highest) -
                                                extreme(board, equation.right, &DigitSet::lowest),
                                            board.base()));
    if (high - low >= most_carry_values) {
      board.variables.resize(variables_before);
      return false;
    }
    equation.right.push_back({board.base(), size_of(board.variables)});
    board.variables.push_back(
        {"c" + std::to_string(board.variables.size() - puzzle.symbols.size() + 1),
         static_cast<int>(low), DigitSet::below(static_cast<int>(high - low) + 1)});
  }
  const bool product = std::ranges::any_of(addends, [](const Addend& addend) {
    return addend.digit != none || std::abs(addend.coefficient) > 1;
  });
  for (int place = 0; place < places; ++place) {
    Column column{size_of(board.chains), place, {}, place + 1 == places, product};
    for (const auto* side : {&chain.columns[place].left, &chain.columns[place].right}) {
      for (const Term& term : *side) {
        for (const int variable : {term.variable, term.factor}) {
          if (variable != none && std::ranges::count(column.variables, variable) == 0)
            column.variables.push_back(variable);
        }
      }
    }
    board.columns.push_back(std::move(column));
  }
  board.chains.push_back(std::move(chain));
  return true;
}

Statement statement_of(const Puzzle& puzzle, const model::Relation& relation) {
  constexpr int most_cells = 120;
  constexpr int highest_power = 9;
  Statement statement{.symbols = symbols_of(puzzle, relation),
                      .is_sum = lower::as_sum(puzzle, relation).has_value(),
                      .rising = true,
                      .whole = true};
  int cells = 0;
  for (int i = relation.first; i <= relation.last(); ++i) {
    const model::Node& node = puzzle.nodes[i];
    if (node.op == Op::word) cells += puzzle.words[node.word].length;
    const bool rising =
        node.op == Op::word || node.op == Op::add || node.op == Op::multiply ||
        (node.op == Op::power &&
         lower::small_constant(puzzle, node.right).value_or(INT32_MAX) <= highest_power);
    statement.rising &= rising;
    statement.whole &= rising || node.op == Op::subtract || node.op == Op::negate;
  }
  statement.is_short = cells <= most_cells;
  return statement;
}

}  // namespace

Board::Board(Puzzle original) : puzzle(std::move(original)) {
  name_blanks(puzzle);
  for (int symbol = 0; symbol < size_of(puzzle.symbols); ++symbol) {
    variables.push_back({puzzle.symbols[symbol].name, 0, puzzle.domains[symbol]});
    if (puzzle.distinct(symbol)) letters.push_back(symbol);
  }
  all_digits_used = size_of(letters) == puzzle.allowed_digits().size();
  const bool hopeless = std::ranges::any_of(puzzle.domains, &DigitSet::empty);
  for (int relation = 0; relation < size_of(puzzle.relations); ++relation) {
    statements.push_back(statement_of(puzzle, puzzle.relations[relation]));
    // A relation on one symbol, such as M = 1, is simply read off.
    const bool read_off = statements.back().symbols.size() < 2 && statements.back().is_short;
    statements.back().has_columns = !hopeless && !read_off && add_chain(*this, relation);
  }
}

State::State(const Board& board) : board_(&board) {
  for (const proof::Variable& variable : board.variables) domains_.push_back(variable.start);
  for (int symbol = 0; symbol < size_of(board.puzzle.symbols) && emptied_ == none; ++symbol) {
    if (domains_[symbol].empty()) emptied_ = symbol;
    if (known(symbol)) strike_from_others(symbol);
  }
}

bool State::solved() const {
  return std::ranges::all_of(std::span(domains_).first(board_->puzzle.symbols.size()),
                             &DigitSet::single);
}

void State::narrow(int variable, DigitSet keep) {
  if (emptied_ != none || (domains_[variable] - keep).empty()) return;
  domains_[variable] &= keep;
  if (domains_[variable].empty()) emptied_ = variable;
  if (known(variable) && board_->is_symbol(variable)) strike_from_others(variable);
}

void State::strike_from_others(int symbol) {
  const DigitSet digit = domains_[symbol];
  if (!board_->puzzle.distinct(symbol) && !board_->puzzle.rules.blanks_differ) return;
  for (int other = 0; other < size_of(board_->puzzle.symbols); ++other) {
    if (!(domains_[other] & digit).empty() && board_->must_differ(symbol, other))
      narrow(other, domains_[other] - digit);
  }
}

}  // namespace sendmore::deduce
