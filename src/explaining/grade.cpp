// A grade comes from one quick way through the puzzle: the easiest rule that tells anything, and a
// table of cases wherever none does. Checkpoints depend on these figures.
#include <cmath>
#include <numeric>
#include <utility>

#include "explaining/explain.hpp"
#include "explaining/plan/planner.hpp"
#include "explaining/plan/splits.hpp"
#include "solving/lower/sum.hpp"

namespace sendmore::explaining {
namespace {

constexpr int top_score = 5000;
constexpr int letter_score = 3;
// Levels 2 to 5 start at these scores.
constexpr std::array level_starts{20, 70, 120, 230};

// A symbol is known by where it stands. In a sum that is its column and side, whatever its row.
std::vector<std::vector<std::array<std::int64_t, 3>>> standings(const model::Puzzle& puzzle) {
  std::vector<std::vector<std::array<std::int64_t, 3>>> places(puzzle.symbols.size());
  for (int index = 0; index < size_of(puzzle.relations); ++index) {
    const model::Relation& relation = puzzle.relations[index];
    std::optional<lower::Sum> sum = lower::as_sum(puzzle, relation);
    if (!sum) {
      sum.emplace();
      for (int node = relation.first; node <= relation.last(); ++node) {
        if (puzzle.nodes[node].op == model::Op::word)
          sum->push_back({puzzle.nodes[node].word, node - relation.first});
      }
    }
    for (const lower::ScaledWord& term : *sum) {
      const auto cells = puzzle.cells_of(term.word);
      for (int place = 0; place < size_of(cells); ++place) {
        if (cells[place].is_symbol())
          places[cells[place].symbol()].push_back({index, size_of(cells) - place, term.factor});
      }
    }
  }
  for (std::size_t symbol = 0; symbol < places.size(); ++symbol) {
    std::ranges::sort(places[symbol]);
    places[symbol].push_back({INT32_MAX, static_cast<std::int64_t>(puzzle.domains[symbol].bits()),
                              puzzle.symbols[symbol].blank ? 1 : 0});
  }
  return places;
}

// The rules take symbols in their order, so that must not be the order in which they were written.
model::Puzzle in_standard_order(const model::Puzzle& puzzle) {
  const auto places = standings(puzzle);
  std::vector<int> order(places.size());
  std::iota(order.begin(), order.end(), 0);
  std::ranges::sort(order,
                    [&](int a, int b) { return std::tie(places[a], a) < std::tie(places[b], b); });
  model::Puzzle standard = puzzle;
  std::vector<int> renamed(order.size());
  for (int symbol = 0; symbol < size_of(order); ++symbol) {
    renamed[order[symbol]] = symbol;
    standard.symbols[symbol] = puzzle.symbols[order[symbol]];
    standard.domains[symbol] = puzzle.domains[order[symbol]];
  }
  for (model::Cell& cell : standard.cells)
    cell = cell.is_symbol() ? model::Cell::of_symbol(renamed[cell.symbol()]) : cell;
  return standard;
}

// Every digit to be found counts, and a letter more than a blank, since it stands in several
// places.
int score_for_size(const model::Puzzle& puzzle) {
  const int blanks = size_of(puzzle.symbols) - puzzle.letter_count();
  return (letter_score * puzzle.letter_count()) + blanks;
}

// A child of eight knows the four operations in decimal, and how to compare.
bool is_for_a_child(const model::Puzzle& puzzle) {
  return puzzle.rules.base == 10 &&
         puzzle.layout.rows.size() <= (puzzle.layout.form > model::Form::sum ? 3 : 5) &&
         std::ranges::all_of(puzzle.nodes,
                             [](const model::Node& node) {
                               return node.op == model::Op::word ||
                                      (node.op >= model::Op::add && node.op <= model::Op::divide);
                             }) &&
         std::ranges::all_of(puzzle.relations, [](const model::Relation& relation) {
           return relation.test <= model::Test::greater_equal ||
                  relation.test == model::Test::odd || relation.test == model::Test::even;
         });
}

class Grader {
 public:
  Grader(const Setup& setup, const Budget& budget, int too_high)
      : player_(Knowledge(setup)),
        effort_{budget, most_work},
        too_high_(too_high),
        for_a_child_(is_for_a_child(setup.puzzle)),
        score_(score_for_size(setup.puzzle)) {
    std::ranges::stable_sort(easiest_first_.order, {}, &Rule::weight);
  }

  int run(bool allows_cases) {
    if (total() >= too_high_) return total();
    std::optional<Goal> goal =
        player_.known.emptied == none ? goal_of(player_.known, effort_.budget) : Goal();
    needs_cases_ = !goal;
    if (!goal) return top_score;
    if (goal->solutions.size() > 1) goal->kind = Goal::Kind::digits;
    while (player_.known.emptied == none && !apply_easy_rules(*goal) && total() < too_high_) {
      needs_cases_ = true;
      if (!allows_cases) return top_score;
      if (!apply_table(*goal)) break;
    }
    if (goal->solutions.size() > 1) find_one_of_several(*goal);
    return total();
  }

  [[nodiscard]] bool needs_cases() const { return needs_cases_; }

 private:
  static constexpr std::uint64_t most_work = 400'000;
  static constexpr int childs_weight = 2;
  static constexpr int table_score = 20;
  static constexpr int row_score = 2;
  static constexpr int most_rows = 150;

  [[nodiscard]] int total() const {
    return score_ + hardest_ + (hardest_ > childs_weight || !for_a_child_ ? level_starts[0] : 0);
  }

  // Only a step that settles something adds its weight, as a person would skip most of the others.
  bool apply_easy_rules(const Goal& goal) {
    apply_rules(player_, easiest_first_, goal, effort_, [&](const Move& move) {
      const std::ptrdiff_t settled = std::ranges::count_if(player_.known.values(), &Values::single);
      if (std::exchange(settled_, settled) != settled || player_.known.refuted)
        score_ += move.rule->weight;
      hardest_ = std::max(hardest_, move.rule->weight);
    });
    return goal.is_reached(player_.known);
  }

  std::optional<TablePlan> table_for(const Goal& goal) {
    hardest_ = std::max(hardest_, table_rule.weight);
    return plan_table(player_.known,
                      {[&](const CaseTree& tree) { return goal.is_met_by(tree); }, 1, 4, most_rows},
                      effort_.work);
  }

  // A search that is too large for a table counts by its logarithm.
  bool apply_table(const Goal& goal) {
    constexpr double score_per_doubling = 10;
    const std::optional<TablePlan> table = effort_.is_spent() ? std::nullopt : table_for(goal);
    score_ += table_score + (row_score * (table ? table->rows : most_rows));
    if (table) return player_.play(Move{&table_rule, {.tried = table->tried}});
    score_ += static_cast<int>(score_per_doubling *
                               std::round(std::log2(cost_without_table(player_.known))));
    return false;
  }

  // Where there are several solutions, the task is to find one, and they share the rows.
  void find_one_of_several(Goal goal) {
    if (remaining_clues(player_.known)) return;
    goal.kind = Goal::Kind::solutions;
    if (apply_easy_rules(goal)) return;
    const int hardest = hardest_;
    const std::optional<TablePlan> table = table_for(goal);
    const int rows = (table ? table->rows : 4 * most_rows) / size_of(goal.solutions);
    constexpr int lucky_guesses = 3;
    if (rows <= lucky_guesses) hardest_ = hardest;
    score_ += row_score * rows;
  }

  Player player_;
  Effort effort_;
  Approach easiest_first_{usual_order()};
  int too_high_;
  bool for_a_child_;
  int score_;
  int hardest_ = 0;
  bool needs_cases_ = false;
  std::ptrdiff_t settled_ = 0;
};

}  // namespace

Difficulty grade(const model::Puzzle& puzzle, const Budget& budget, int highest_level,
                 bool allows_cases) {
  const int too_high =
      highest_level <= size_of(level_starts) ? level_starts[highest_level - 1] : top_score;
  if (puzzle.cells.size() > largest_puzzle) return {hardest_level, top_score};
  const model::Puzzle standard = in_standard_order(puzzle);
  const Setup setup(standard);
  Grader grader(setup, budget, too_high);
  const int score = std::min(top_score, grader.run(allows_cases));
  return {level_of(score), score, grader.needs_cases()};
}

int level_of(int score) {
  return 1 + static_cast<int>(
                 std::ranges::count_if(level_starts, [&](int start) { return score >= start; }));
}

int most_letters_at(int level) {
  return level < hardest_level ? (level_starts[level - 1] - 1) / letter_score : INT32_MAX;
}

}  // namespace sendmore::explaining
