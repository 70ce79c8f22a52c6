// A column, or a leading place, is right one time in about `base`, and costs the letters that it is
// the first to need. So the best way in depends on where letters repeat. Every number of columns is
// tried with every number of leading places.

#include "solving/kernels/ends/plan.hpp"

namespace sendmore::kernels {
namespace {

using Cells = std::span<const model::Cell>;

// A weight is up to 2 units short of the truth, so a word is short by less than this.
constexpr std::int64_t rounding = (max_base * max_base) + 2;

// The result is Σ value(cell) / base^place, where the word ends at place `places`.
template <class Value>
std::int64_t fraction_of(Cells cells, int places, int base, Value value) {
  __extension__ using Wide = __int128;
  Wide fraction = 0;
  for (int index = size_of(cells) - 1; index >= size_of(cells) - places; --index)
    fraction = (fraction + (Wide{index >= 0 ? value(cells[index]) : 0} << Fractions::bits)) / base;
  return static_cast<std::int64_t>(fraction);
}

class Draft {
 public:
  Draft(const lower::Problem& problem, const Multiplication& words)
      : problem_(&problem),
        words_(words),
        places_(size_of(words.a) + size_of(words.b)),
        free_(problem.open_digits().size()),
        unplaced_(problem.open) {
    const auto weigh = [&](auto value) {
      const int base = problem.base();
      return Fractions{fraction_of(words.a, size_of(words.a), base, value),
                       fraction_of(words.b, size_of(words.b), base, value),
                       fraction_of(words.c, places_, base, value)};
    };
    plan_.constants = weigh(
        [&](model::Cell cell) { return problem.is_open(cell) ? 0 : cell.digit_in(problem.known); });
    plan_.weights.resize(problem.domains.size());
    for (const int symbol : problem.open) {
      plan_.weights[symbol] = weigh([symbol](model::Cell cell) {
        return static_cast<int>(cell == model::Cell::of_symbol(symbol));
      });
    }
  }

  [[nodiscard]] bool all_placed() const { return unplaced_.empty(); }
  [[nodiscard]] bool has_columns_left() const { return column_ < places_; }
  // Further on, a place would be lost in the rounding.
  [[nodiscard]] bool has_places_left() const {
    return place_ < places_ && unit_ / problem_->base() > rounding;
  }
  [[nodiscard]] double cost() const { return plan_.cost; }

  void add_first_column() { add_column(plan_.first); }

  void add_leading_place() {
    unit_ /= problem_->base();
    std::vector<int> letters;
    for (const int symbol : {unplaced_at(words_.a, place_), unplaced_at(words_.b, place_),
                             unplaced_at(words_.c, place_ - (places_ - size_of(words_.c)))}) {
      if (symbol != model::none && std::ranges::count(letters, symbol) == 0)
        letters.push_back(symbol);
    }
    if (letters.size() % 2 == 1) add_stage(model::none, letters[0]);
    if (letters.size() >= 2) add_stage(letters.end()[-2], letters.back());
    ++place_;
  }

  EndsPlan finish() && {
    plan_.cost += nodes() * EndsPlan::work_per_leaf;
    while (has_columns_left()) add_column(plan_.last);
    while (!all_placed()) guess(plan_.last, unplaced_.back());
    return std::move(plan_);
  }

 private:
  [[nodiscard]] int unplaced_at(Cells cells, int index) const {
    if (index < 0 || index >= size_of(cells) || !cells[index].is_symbol()) return model::none;
    const int symbol = cells[index].symbol();
    return std::ranges::count(unplaced_, symbol) != 0 ? symbol : model::none;
  }

  // The equation is taken to have a solution.
  [[nodiscard]] double nodes() const { return 1 + (placements_ * column_chance_ * bounds_chance_); }

  void place(int symbol) {
    if (symbol == model::none) return;
    std::erase(unplaced_, symbol);
    placements_ *= static_cast<double>(problem_->domains[symbol].size()) * std::max(free_--, 0) /
                   problem_->open_digits().size();
  }

  void guess(std::vector<ColumnStep>& steps, int symbol) {
    if (symbol == model::none) return;
    plan_.cost += nodes() * EndsPlan::work_per_step;
    place(symbol);
    steps.push_back({symbol});
  }

  void add_column(std::vector<ColumnStep>& steps) {
    const auto in_column = [&](Cells cells) {
      return unplaced_at(cells, size_of(cells) - 1 - column_);
    };
    guess(steps, in_column(words_.a));
    guess(steps, in_column(words_.b));
    plan_.cost += nodes() * (EndsPlan::work_per_step + column_);
    steps.push_back({in_column(words_.c), column_});
    place(steps.back().symbol);
    column_chance_ /= problem_->base();
    ++column_;
  }

  [[nodiscard]] Fractions most_unplaced() const {
    Fractions most{rounding, rounding, rounding};
    for (const int symbol : unplaced_)
      most.add(plan_.weights[symbol], problem_->domains[symbol].highest());
    return most;
  }

  void add_stage(int guessed, int solved) {
    const int guesses = guessed != model::none ? free_ : 1;
    plan_.cost += nodes() * (EndsPlan::work_per_node + (guesses * EndsPlan::work_per_guess));
    const Fractions before = most_unplaced();
    place(guessed);
    place(solved);
    const Fractions after = most_unplaced();
    plan_.leading.push_back({guessed, solved,
                             guessed != model::none ? plan_.weights[guessed] : Fractions(),
                             plan_.weights[solved], before, after});
    // The product's range is the chance to pass. Each factor is taken to be about a half.
    bounds_chance_ = std::min(1.0, ((as_real(after.a) + as_real(after.b)) / 2) + as_real(after.c));
  }

  const lower::Problem* problem_;
  Multiplication words_;
  int places_;
  int free_;
  std::vector<int> unplaced_;
  int column_ = 0;
  int place_ = 0;
  std::int64_t unit_ = std::int64_t{1} << Fractions::bits;  // The last place done is worth this.
  double placements_ = 1;
  double column_chance_ = 1;  // The columns so far are right with this chance.
  double bounds_chance_ = 1;
  EndsPlan plan_;
};

}  // namespace

EndsPlan plan_from_both_ends(const lower::Problem& problem, const Multiplication& words) {
  Draft columns(problem, words);
  EndsPlan best = Draft(columns).finish();
  while (!columns.all_placed() && columns.has_columns_left() && columns.cost() < best.cost) {
    Draft draft = columns;
    while (!draft.all_placed() && draft.has_places_left() && draft.cost() < best.cost) {
      draft.add_leading_place();
      if (EndsPlan plan = Draft(draft).finish(); plan.cost < best.cost) best = std::move(plan);
    }
    columns.add_first_column();
  }
  return best;
}

}  // namespace sendmore::kernels
