#include "solving/lower/problem.hpp"

#include "solving/lower/calculator.hpp"
#include "solving/lower/columns.hpp"

namespace sendmore::lower {
namespace {

using model::Puzzle;

// A short relation with just one symbol, such as M = 1 or O is odd, can narrow its domain at once.
std::optional<int> only_symbol(const Puzzle& puzzle, const model::Relation& relation) {
  constexpr int most_cells = 64;
  std::optional<int> found;
  int cells = 0;
  for (int i = relation.first; i <= relation.last(); ++i) {
    // These can take long to compute, which only a kernel may do: it minds the time.
    const model::Op op = puzzle.nodes[i].op;
    if (op == model::Op::power || op == model::Op::factorial) return std::nullopt;
    if (op != model::Op::word) continue;
    for (const model::Cell cell : puzzle.cells_of(puzzle.nodes[i].word)) {
      if (++cells > most_cells) return std::nullopt;
      if (!cell.is_symbol()) continue;
      if (found && *found != cell.symbol()) return std::nullopt;
      found = cell.symbol();
    }
  }
  return found;
}

void sort_relations(Problem& problem) {
  const Puzzle& puzzle = *problem.puzzle;
  std::optional<Calculator> calculator;
  for (int i = 0; i < size_of(puzzle.relations); ++i) {
    const model::Relation& relation = puzzle.relations[i];
    const auto symbol = only_symbol(puzzle, relation);
    if (!symbol) {
      problem.relations.push_back(i);
      if (auto sum = as_sum(puzzle, relation)) problem.sums.push_back(std::move(*sum));
      continue;
    }
    if (!calculator) calculator.emplace(puzzle);
    for (const int digit : problem.domains[*symbol]) {
      problem.known[*symbol] = static_cast<Digit>(digit);
      if (!calculator->holds(relation, problem.known))
        problem.domains[*symbol] -= DigitSet::of(digit);
    }
    problem.known[*symbol] = 0;
  }
}

void settle(Problem& problem) {
  const Puzzle& puzzle = *problem.puzzle;
  for (bool again = true; again;) {
    again = false;
    for (int symbol = 0; symbol < size_of(puzzle.symbols); ++symbol) {
      const DigitSet digit = problem.domains[symbol];
      if (!digit.single() || problem.states[symbol] == SymbolState::settled) continue;
      again = true;
      problem.states[symbol] = SymbolState::settled;
      problem.known[symbol] = static_cast<Digit>(digit.lowest());
      for (int other = 0; other < size_of(puzzle.symbols); ++other) {
        if (other != symbol && puzzle.must_differ(symbol, other)) problem.domains[other] -= digit;
      }
    }
  }
}

std::vector<std::uint64_t> wrap_weights(const Problem& problem) {
  const Puzzle& puzzle = *problem.puzzle;
  std::vector<std::uint64_t> weights(puzzle.symbols.size() + 1);
  std::uint64_t constant = 0;
  const std::uint64_t base = problem.base();
  for (const Sum& sum : problem.sums) {
    for (const ScaledWord& term : sum) {
      const auto cells = puzzle.cells_of(term.word);
      auto place = static_cast<std::uint64_t>(term.factor);
      for (auto cell = cells.rbegin(); cell != cells.rend(); ++cell, place *= base) {
        if (cell->is_symbol()) {
          weights[cell->symbol()] += place;
        } else {
          constant += place * cell->digit();
        }
      }
    }
  }
  for (std::size_t symbol = 0; symbol < puzzle.symbols.size(); ++symbol) {
    constant += weights[symbol] * problem.known[symbol];
  }
  weights.back() = constant;
  return weights;
}

// This quickly tests that no open symbol cancels out of the sums. It may wrongly say no.
bool all_have_weight(const Problem& problem) {
  for (int symbol = 0; symbol < size_of(problem.states); ++symbol) {
    if (problem.states[symbol] == SymbolState::open && problem.wrapped_weights[symbol] == 0)
      return false;
  }
  return true;
}

// A symbol matters if a relation depends on it, and not if it cancels in every column of a sum.
std::vector<bool> symbols_that_matter(const Problem& problem) {
  const Puzzle& puzzle = *problem.puzzle;
  std::vector<bool> matters(puzzle.symbols.size());
  if (!problem.only_sums()) {
    for (const int index : problem.relations) {
      for (const int symbol : symbols_of(puzzle, puzzle.relations[index])) matters[symbol] = true;
    }
    return matters;
  }
  for (const Entry& entry : make_columns(problem).entries) matters[entry.symbol] = true;
  return matters;
}

// The formula for spare letters knows two kinds: those that may be 0 and those that may not.
void set_aside_spare(Problem& problem) {
  if (problem.blanks_must_differ() || (problem.only_sums() && all_have_weight(problem))) return;
  const Puzzle& puzzle = *problem.puzzle;
  DigitSet untaken = puzzle.allowed_digits();
  for (int symbol = 0; symbol < size_of(puzzle.symbols); ++symbol) {
    if (problem.states[symbol] == SymbolState::settled && puzzle.distinct(symbol)) {
      untaken -= problem.domains[symbol];
    }
  }
  const std::vector<bool> matters = symbols_that_matter(problem);
  for (int symbol = 0; symbol < size_of(puzzle.symbols); ++symbol) {
    const DigitSet domain = problem.domains[symbol];
    const bool plain = domain == untaken || domain == untaken - DigitSet::of(0);
    if (!matters[symbol] && problem.states[symbol] == SymbolState::open &&
        (plain || !puzzle.distinct(symbol))) {
      problem.states[symbol] = SymbolState::spare;
      problem.spare.push_back(symbol);
    }
  }
}

std::string find_obstacle(const Problem& problem) {
  const Puzzle& puzzle = *problem.puzzle;
  const int letters = puzzle.letter_count();
  const int digits = puzzle.allowed_digits().size();
  if (!puzzle.rules.repeat_digits && letters > digits) {
    return "there are " + std::to_string(letters) + " different letters and only " +
           std::to_string(digits) + (digits == 1 ? " digit" : " digits");
  }
  for (int symbol = 0; symbol < size_of(puzzle.symbols); ++symbol) {
    if (problem.domains[symbol].empty())
      return "no digit is left for " + puzzle.symbols[symbol].name;
  }
  return {};
}

}  // namespace

Problem make_problem(const Puzzle& puzzle, Spare spare) {
  Problem problem;
  problem.puzzle = &puzzle;
  problem.domains = puzzle.domains;
  problem.states.resize(puzzle.symbols.size(), SymbolState::open);
  problem.known.resize(puzzle.symbols.size());
  sort_relations(problem);
  settle(problem);
  problem.obstacle = find_obstacle(problem);
  if (!problem.obstacle.empty()) return problem;
  problem.wrapped_weights = wrap_weights(problem);
  if (spare == Spare::set_aside) set_aside_spare(problem);
  problem.open.reserve(puzzle.symbols.size());
  for (int symbol = 0; symbol < size_of(puzzle.symbols); ++symbol) {
    if (problem.states[symbol] == SymbolState::open) problem.open.push_back(symbol);
  }
  return problem;
}

}  // namespace sendmore::lower
