// A grade comes from one quick way through the puzzle: the easiest rule that tells anything, and a
// table of cases wherever none does. Checkpoints depend on these figures.
#include <cmath>
#include <numeric>

#include "explaining/explain.hpp"
#include "explaining/plan/planner.hpp"
#include "explaining/plan/splits.hpp"
#include "solving/lower/sum.hpp"

namespace sendmore::explaining {
namespace {

constexpr int top_score = 5000;
// Levels 2 to 5 start at these scores.
constexpr std::array level_starts{20, 55, 90, 200};

// A symbol is known by where it stands. In a sum that is its column and side, whatever its row.
std::vector<std::vector<std::array<std::int64_t, 3>>> standings(const model::Puzzle& puzzle) {
  std::vector<std::vector<std::array<std::int64_t, 3>>> places(puzzle.symbols.size());
  for (int index = 0; index < size_of(puzzle.relations); ++index) {
    const model::Relation& relation = puzzle.relations[index];
    std::optional<lower::Sum> sum = lower::as_sum(puzzle, relation);
    if (!sum) {
      sum.emplace();
      for (int node = relation.first; node <= relation.last(); ++node) {
        if (puzzle.nodes[node].op == model::Op::word) sum->push_back({puzzle.nodes[node].word, node - relation.first});
      }
    }
    for (const lower::ScaledWord& term : *sum) {
      const auto cells = puzzle.cells_of(term.word);
      for (int place = 0; place < size_of(cells); ++place) {
        if (cells[place].is_symbol()) places[cells[place].symbol()].push_back({index, size_of(cells) - place, term.factor});
      }
    }
  }
  for (std::size_t symbol = 0; symbol < places.size(); ++symbol) {
    std::ranges::sort(places[symbol]);
    places[symbol].push_back({INT32_MAX, static_cast<std::int64_t>(puzzle.domains[symbol].bits()), puzzle.symbols[symbol].blank ? 1 : 0});
  }
  return places;
}

// The rules take symbols in their order, so that must not be the order in which they were written.
model::Puzzle in_standard_order(const model::Puzzle& puzzle) {
  const auto places = standings(puzzle);
  std::vector<int> order(places.size());
  std::iota(order.begin(), order.end(), 0);
  std::ranges::sort(order, [&](int a, int b) { return std::tie(places[a], a) < std::tie(places[b], b); });
  model::Puzzle standard = puzzle;
  std::vector<int> renamed(order.size());
  for (int symbol = 0; symbol < size_of(order); ++symbol) {
    renamed[order[symbol]] = symbol;
    standard.symbols[symbol] = puzzle.symbols[order[symbol]];
    standard.domains[symbol] = puzzle.domains[order[symbol]];
  }
  for (model::Cell& cell : standard.cells) cell = cell.is_symbol() ? model::Cell::of_symbol(renamed[cell.symbol()]) : cell;
  return standard;
}

// Every digit to be found counts, and a letter more than a blank, since it stands in several places.
int score_for_size(const model::Puzzle& puzzle) {
  constexpr int letter = 3;
  const int blanks = size_of(puzzle.symbols) - puzzle.letter_count();
  return (letter * puzzle.letter_count()) + blanks;
}

// Only a step that settles something counts, as a person would not take most of the others.
int score_for_rules(const Knowledge& start, const Script& script) {
  Player player(start);
  int total = 0;
  int hardest = 0;
  const auto settled = [&] { return std::ranges::count_if(player.known.values(), &Values::single); };
  for (const Move& move : script) {
    const auto before = settled();
    player.play(move);
    if (settled() == before && !player.known.refuted) continue;
    total += move.rule->weight;
    hardest = std::max(hardest, move.rule->weight);
  }
  return total + hardest;
}

int score_of(const model::Puzzle& puzzle, const Budget& budget) {
  constexpr std::size_t most_cells = 400;
  constexpr std::uint64_t most_work = 400'000;
  constexpr int table_score = 20;
  constexpr int row_score = 2;
  if (puzzle.cells.size() > most_cells) return top_score;
  const Setup setup(puzzle);
  Player player{Knowledge(setup)};
  if (player.known.emptied != none) return score_for_size(puzzle);
  std::optional<Goal> goal = goal_of(player.known, budget);
  if (!goal) return top_score;
  // Where there are several solutions, the task is to find one.
  if (goal->solutions.size() > 1) {
    goal->kind = Goal::Kind::digits;
  }
  Effort effort{budget, most_work};
  std::vector<const Rule*> order = usual_order();
  int score = score_for_size(puzzle);
  while (true) {
    const Knowledge start = player.known;
    Script script;
    apply_rules(player, order, *goal, script, effort);
    score += score_for_rules(start, script);
    if (goal->is_reached(player.known)) return score;
    const auto table = plan_table(player.known, {[&](const CaseTree& tree) { return goal->is_met_by(tree); }, 1, 4, 300}, effort.work);
    if (!table || effort.is_spent()) return std::min(top_score, score + static_cast<int>(std::min<double>(top_score, cost_without_table(player.known))));
    score += table_score + (row_score * table->rows);
    if (!player.play(Move{&table_rule, {.tried = table->tried}})) return top_score;
  }
}

}  // namespace

Difficulty grade(const model::Puzzle& puzzle, const Budget& budget) {
  const int score = std::min(top_score, score_of(in_standard_order(puzzle), budget));
  return {1 + static_cast<int>(std::ranges::count_if(level_starts, [&](int start) { return score >= start; })), score};
}

}  // namespace sendmore::explaining
