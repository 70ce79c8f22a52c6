// The models are written from the puzzle as read, without `lower`, so that an agreement of counts
// also checks that.

#include "gecode.hpp"

#include <cmath>
#include <gecode/int.hh>
#include <gecode/minimodel.hh>
#include <gecode/search.hh>
#include <memory>
#include <numeric>

namespace sendmore::bench {
namespace {

using Gecode::IntArgs;
using Gecode::IntVar;
using Gecode::IntVarArgs;
using model::Op;

class Digits : public Gecode::Space {
 public:
  explicit Digits(const model::Puzzle& puzzle) : of_symbol(*this, size_of(puzzle.symbols)) {
    IntVarArgs distinct;
    for (int symbol = 0; symbol < size_of(puzzle.symbols); ++symbol) {
      IntArgs domain;
      for (const int digit : puzzle.domains[symbol]) domain << digit;
      of_symbol[symbol] = IntVar(*this, Gecode::IntSet(domain));
      if (puzzle.distinct(symbol)) distinct << of_symbol[symbol];
    }
    Gecode::distinct(*this, distinct);
  }
  Digits(Digits& other) : Space(other) { of_symbol.update(*this, other.of_symbol); }
  Space* copy() override { return new Digits(*this); }

  Gecode::IntVarArray of_symbol;
};

PeerAnswer count_all(Digits& root, double seconds) {
  Gecode::Search::TimeStop stop(static_cast<unsigned long>(seconds * 1000));
  Gecode::Search::Options options;
  options.stop = &stop;
  Gecode::DFS<Digits> search(&root, options);
  PeerAnswer answer;
  while (const std::unique_ptr<Digits> solution{search.next()}) ++answer.count;
  answer.finished = !search.stopped();
  return answer;
}

// For each column from the units up, the coefficient of each symbol and then the constant.
using Columns = std::vector<std::vector<int>>;

std::optional<Columns> columns_of(const model::Puzzle& puzzle) {
  const model::Relation& relation = puzzle.relations[0];
  if (puzzle.relations.size() != 1 || relation.test != model::Test::equal) return std::nullopt;
  Columns columns;
  std::vector<std::pair<int, int>> pending{{relation.left, 1}, {relation.right, -1}};
  while (!pending.empty()) {
    const auto [index, sign] = pending.back();
    pending.pop_back();
    const model::Node& node = puzzle.nodes[index];
    if (node.op == Op::add || node.op == Op::subtract) {
      pending.emplace_back(node.left, sign);
      pending.emplace_back(node.right, node.op == Op::add ? sign : -sign);
      continue;
    }
    if (node.op != Op::word) return std::nullopt;
    const auto cells = puzzle.cells_of(node.word);
    columns.resize(std::max(columns.size(), cells.size()),
                   std::vector<int>(puzzle.symbols.size() + 1));
    for (std::size_t place = 0; place < cells.size(); ++place) {
      const model::Cell cell = cells[cells.size() - 1 - place];
      if (cell.is_symbol()) {
        columns[place][cell.symbol()] += sign;
      } else {
        columns[place].back() += sign * cell.digit();
      }
    }
  }
  return columns;
}

std::vector<int> heaviest_first(std::span<const double> weights) {
  std::vector<int> order(weights.size());
  std::iota(order.begin(), order.end(), 0);
  std::ranges::stable_sort(order, std::greater(),
                           [&](int symbol) { return std::abs(weights[symbol]); });
  return order;
}

// One weighted equation, heaviest letter first. Gecode's coefficients have 32 bits.
std::optional<PeerAnswer> by_weights(const model::Puzzle& puzzle, double seconds) {
  const auto columns = columns_of(puzzle);
  if (!columns) return std::nullopt;
  std::vector<double> weights(puzzle.symbols.size() + 1);
  for (int place = size_of(*columns) - 1; place >= 0; --place) {
    for (std::size_t i = 0; i < weights.size(); ++i) {
      weights[i] = (weights[i] * puzzle.rules.base) + (*columns)[place][i];
      if (std::abs(weights[i]) > Gecode::Int::Limits::max) return std::nullopt;
    }
  }

  Digits root(puzzle);
  IntArgs coefficients;
  IntVarArgs letters;
  for (const int symbol : heaviest_first(std::span(weights).first(puzzle.symbols.size()))) {
    coefficients << static_cast<int>(weights[symbol]);
    letters << root.of_symbol[symbol];
  }
  linear(root, coefficients, letters, Gecode::IRT_EQ, -static_cast<int>(weights.back()));
  branch(root, letters, Gecode::INT_VAR_NONE(), Gecode::INT_VAL_MIN());
  return count_all(root, seconds);
}

// An equation for each column, branching where failures have been most frequent.
std::optional<PeerAnswer> by_columns(const model::Puzzle& puzzle, double seconds) {
  const auto columns = columns_of(puzzle);
  if (!columns) return std::nullopt;
  Digits root(puzzle);
  IntVarArgs all(root.of_symbol);
  const int words = size_of(puzzle.words);
  IntVar carry(root, 0, 0);
  for (const std::vector<int>& column : *columns) {
    const IntVar next =
        &column == &columns->back() ? IntVar(root, 0, 0) : IntVar(root, -words, words);
    IntArgs coefficients(std::vector<int>(column.begin(), column.end() - 1));
    IntVarArgs variables(root.of_symbol);
    linear(root, coefficients << 1 << -puzzle.rules.base, variables << carry << next,
           Gecode::IRT_EQ, -column.back());
    all << next;
    carry = next;
  }
  branch(root, all, Gecode::INT_VAR_AFC_SIZE_MAX(), Gecode::INT_VAL_MIN());
  return count_all(root, seconds);
}

// The symbols by how large a part of their words they decide.
IntVarArgs leading_first(const model::Puzzle& puzzle, const Digits& digits) {
  std::vector<double> influence(puzzle.symbols.size());
  for (int word = 0; word < size_of(puzzle.words); ++word) {
    double part = 1;
    for (const model::Cell cell : puzzle.cells_of(word)) {
      if (cell.is_symbol()) influence[cell.symbol()] += part;
      part /= puzzle.rules.base;
    }
  }
  IntVarArgs ordered;
  for (const int symbol : heaviest_first(influence)) ordered << digits.of_symbol[symbol];
  return ordered;
}

enum class Branching : std::uint8_t { by_failures, leading_first };

// The expression as written, branching where failures have been most frequent, or from the left.
// Gecode's integers have 32 bits, so it holds only puzzles whose values all stay below that.
template <Branching branching>
std::optional<PeerAnswer> by_expression(const model::Puzzle& puzzle, double seconds) {
  if (columns_of(puzzle)) return std::nullopt;
  Digits root(puzzle);
  std::vector<IntVar> values;
  for (const model::Node& node : puzzle.nodes) {
    if (node.op == Op::word) {
      if (std::pow(puzzle.rules.base, puzzle.words[node.word].length) > Gecode::Int::Limits::max)
        return std::nullopt;
      Gecode::LinIntExpr word(0);
      for (const model::Cell cell : puzzle.cells_of(node.word)) {
        word = cell.is_symbol() ? word * puzzle.rules.base + root.of_symbol[cell.symbol()]
                                : word * puzzle.rules.base + cell.digit();
      }
      values.push_back(expr(root, word));
    } else if (node.op == Op::add || node.op == Op::subtract) {
      values.push_back(
          expr(root, values[node.left] + (node.op == Op::add ? 1 : -1) * values[node.right]));
    } else if (node.op == Op::multiply) {
      values.push_back(expr(root, values[node.left] * values[node.right]));
    } else {
      return std::nullopt;
    }
  }
  for (const model::Relation& relation : puzzle.relations) {
    if (relation.test != model::Test::equal) return std::nullopt;
    rel(root, values[relation.left], Gecode::IRT_EQ, values[relation.right]);
  }
  if (branching == Branching::by_failures) {
    branch(root, root.of_symbol, Gecode::INT_VAR_AFC_SIZE_MAX(), Gecode::INT_VAL_MIN());
  } else {
    branch(root, leading_first(puzzle, root), Gecode::INT_VAR_NONE(), Gecode::INT_VAL_MIN());
  }
  return count_all(root, seconds);
}

}  // namespace

std::vector<GecodeModel> gecode_models() {
  return {{"weights", by_weights},
          {"columns", by_columns},
          {"leading-first", by_expression<Branching::leading_first>},
          {"by-failures", by_expression<Branching::by_failures>}};
}

}  // namespace sendmore::bench
