#include "explaining/deduce/ladder.hpp"

namespace sendmore::deduce {
namespace {

using model::none;
using model::Test;

class Builder {
 public:
  explicit Builder(const Board& board) : board_(board) {}

  std::vector<Move> build() && {
    const int base = board_.base();
    on_relations(Method::compute, 0, [](const Statement& statement) {
      return !statement.is_sum || !statement.has_columns;
    });
    on_columns({Method::add_up});
    on_columns({Method::left_limit, Method::right_limit, Method::differ});
    on_columns({Method::few_ways}, 2);
    on_columns({Method::multiples});
    sizes();
    moves_.push_back({Method::last_place});
    on_columns({Method::few_ways}, base);
    on_relations(Method::try_values, base, [](const Statement& statement) {
      return !statement.is_sum || !statement.has_columns;
    });
    moves_.push_back({Method::pairs});
    on_columns({Method::few_ways}, 4 * base);
    last_digits();
    column_pairs();
    // People know the primes and squares of two digits by heart.
    for (int index = 0; index < size_of(board_.statements); ++index) {
      if (board_.statements[index].is_short &&
          board_.puzzle.relations[index].test >= Test::divisible) {
        moves_.push_back({.method = Method::try_values, .at = index, .effort = base * base});
      }
    }
    for (int chain = 0; chain < size_of(board_.chains); ++chain) {
      for (int modulus = base - 1; modulus > 1; --modulus) {
        if ((base - 1) % modulus == 0)
          moves_.push_back({Method::casting_out, chain, none, modulus});
      }
    }
    return std::move(moves_);
  }

 private:
  // From the left, where people look first.
  void on_columns(std::initializer_list<Method> methods, int effort = 0) {
    for (int column = size_of(board_.columns) - 1; column >= 0; --column) {
      for (const Method method : methods)
        moves_.push_back({.method = method, .at = column, .effort = effort});
    }
  }

  void on_relations(Method method, int effort, bool (*suits)(const Statement&)) {
    for (int relation = 0; relation < size_of(board_.statements); ++relation) {
      const Statement& statement = board_.statements[relation];
      if (statement.is_short && suits(statement))
        moves_.push_back({.method = method, .at = relation, .effort = effort});
    }
  }

  void sizes() {
    for (int index = 0; index < size_of(board_.statements); ++index) {
      const Statement& statement = board_.statements[index];
      const model::Relation& relation = board_.puzzle.relations[index];
      if (!statement.is_short || !statement.rising || (statement.is_sum && statement.has_columns))
        continue;
      const Test test = relation.test;
      for (int node = relation.first; node <= relation.last(); ++node) {
        const int word = board_.puzzle.nodes[node].word;
        if (word == none) continue;
        if (test == Test::equal || test == Test::less || test == Test::less_equal)
          moves_.push_back({Method::left_least, index, none, word});
        if (test == Test::equal || test == Test::greater || test == Test::greater_equal)
          moves_.push_back({Method::right_least, index, none, word});
      }
    }
  }

  void last_digits() {
    for (int index = 0; index < size_of(board_.statements); ++index) {
      const Statement& statement = board_.statements[index];
      if (statement.is_short && statement.whole && !statement.has_columns &&
          board_.puzzle.relations[index].test == Test::equal) {
        moves_.push_back({Method::last_digits, index});
      }
    }
  }

  void column_pairs() {
    constexpr std::size_t most_pairs = 1500;
    constexpr std::size_t widest = 7;
    std::vector<Move> together;
    for (int first = 0; first < size_of(board_.columns); ++first) {
      for (int second = 0; second < size_of(board_.columns) && together.size() < most_pairs;
           ++second) {
        const std::vector<int>& mine = board_.columns[first].variables;
        const std::vector<int>& theirs = board_.columns[second].variables;
        if (first == second || std::ranges::find_first_of(mine, theirs) == mine.end()) continue;
        together.push_back({Method::two_columns, first, second});
        if (second < first || mine.size() > widest || theirs.size() > widest) continue;
        for (const int letter : mine) {
          if (!board_.is_symbol(letter) || board_.puzzle.symbols[letter].blank ||
              std::ranges::count(theirs, letter) == 0)
            continue;
          moves_.push_back({Method::substitution, second, first, letter});
        }
      }
    }
    moves_.insert(moves_.end(), together.begin(), together.end());
  }

  const Board& board_;
  std::vector<Move> moves_;
};

}  // namespace

std::vector<int> variables_of(const Board& board, const Move& move) {
  if (move.method >= Method::compute) return board.statements[move.at].symbols;
  if (move.method == Method::last_place || move.method == Method::pairs) return board.letters;
  const bool whole_chain = move.method == Method::casting_out;
  std::vector<int> variables = whole_chain
                                   ? board.statements[board.chains[move.at].relation].symbols
                                   : board.columns[move.at].variables;
  if (!whole_chain && move.other == none) return variables;
  for (const int variable : whole_chain ? board.letters : board.columns[move.other].variables) {
    if (std::ranges::count(variables, variable) == 0) variables.push_back(variable);
  }
  return variables;
}

Ladder::Ladder(const Board& board)
    : moves(Builder(board).build()), watching(board.variables.size()) {
  for (int move = 0; move < size_of(moves); ++move) {
    for (const int variable : variables_of(board, moves[move])) watching[variable].push_back(move);
  }
}

}  // namespace sendmore::deduce
