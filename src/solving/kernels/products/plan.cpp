// The planner orders the product kernel's letters. Columns prune from the right and bounds from the
// left, and which does better depends on the puzzle, so a few orders are compared. Each is cut into
// stages, whose nodes are estimated from a sample, and hands its last letters to the vector tail
// where that saves most.

#include "solving/kernels/products/plan.hpp"

#include "solving/kernels/products/sample.hpp"

namespace sendmore::kernels {
namespace {

struct Letter {
  int symbol = 0;
  int column = 0;               // This is its lowest, or the top column if it is in none below.
  std::uint64_t in_column = 0;  // Bit n is set if word n has it in that column.
  bool leads = false;           // Some word starts with it.
  double relative_weight = 0;   // This sums its weights, each over its word's first place.
};

// The letters of so many columns go first, from the units up. Ties go to the heaviest.
struct OrderRule {
  int columns_first = 0;
  bool shared_first = false;  // Before weight counts, a letter of several monomials goes first.
};

class Planner {
 public:
  Planner(const lower::Problem& problem, const ProductEquation& equation)
      : problem_(problem),
        equation_(equation),
        sample_(problem, equation),
        digits_(problem.open_digits().size()) {
    letters_.reserve(problem.open.size());
    for (const int symbol : problem.open) letters_.push_back(describe(symbol));
    // The equation is taken to have a solution, however unlikely that seems.
    int free = digits_;
    for (const int symbol : problem.open) {
      if (equation.monomials_with(symbol) != 0) solution_rate_ /= std::max(free--, 1);
    }
    solution_rate_ = std::max(solution_rate_, sample_.chance_of_columns(equation.top_column()));
  }

  ProductPlan make() {
    const int all = equation_.top_column();
    for (const OrderRule order :
         {OrderRule{all, false}, OrderRule{1, true}, OrderRule{0, false}, OrderRule{1, false}}) {
      arrange(order);
      try_order();
      if (best_.cheap() || !equation_.short_words()) break;
    }
    return std::move(best_);
  }

 private:
  [[nodiscard]] Letter describe(int symbol) const {
    Letter letter{symbol, equation_.top_column()};
    for (int word = 0; word < equation_.words(); ++word) {
      const auto cells = equation_.cells_of(word);
      double fraction = 1;
      for (int column = size_of(cells) - 1; column >= 0; --column, fraction /= problem_.base()) {
        if (cells[cells.size() - 1 - column] != model::Cell::of_symbol(symbol)) continue;
        letter.relative_weight += fraction;
        letter.leads |= column == size_of(cells) - 1;
        if (column < letter.column) letter.in_column = 0;
        letter.column = std::min(letter.column, column);
        if (column == letter.column) letter.in_column |= std::uint64_t{1} << word;
      }
    }
    return letter;
  }

  void arrange(OrderRule order) {
    const auto key = [&](const Letter& letter) {
      const bool shared = !std::has_single_bit(equation_.monomials_with(letter.symbol));
      const bool early = order.shared_first && shared;
      return std::tuple(std::min(letter.column, order.columns_first), !early,
                        -letter.relative_weight, letter.symbol);
    };
    for (int end = 1; end < size_of(letters_); ++end) {
      for (int at = end; at > 0 && key(letters_[at]) < key(letters_[at - 1]); --at)
        std::swap(letters_[at], letters_[at - 1]);
    }
    if (order.columns_first > 0) end_units_with_linear_letters();
  }

  // Above the units, a column is linear in all its letters.
  [[nodiscard]] bool column_is_linear(const Letter& a, const Letter& b) const {
    const auto varies = [&](int word) { return ((a.in_column | b.in_column) >> word & 1) != 0; };
    return a.column > 0 ||
           std::ranges::all_of(equation_.polynomial(), [&](const lower::Monomial& monomial) {
             return std::ranges::count_if(monomial.words, varies) <= 1;
           });
  }

  // The units end with two such letters if possible, or else with one.
  void end_units_with_linear_letters() {
    const auto units = static_cast<int>(std::ranges::count(letters_, 0, &Letter::column));
    for (const bool two : {true, false}) {
      for (int last = units - 1; last >= 0; --last) {
        for (int first = two ? last - 1 : last; first >= (two ? 0 : last); --first) {
          if (!column_is_linear(letters_[first], letters_[last])) continue;
          std::swap(letters_[last], letters_[units - 1]);
          if (two) std::swap(letters_[first], letters_[units - 2]);
          return;
        }
      }
    }
  }

  struct Progress {
    std::vector<ProductStage> stages;
    int placed = 0;
    int right_columns = 0;
    int stages_for_units = 0;
    int within_bounds = ProductSample::size;
    double placements = 1;  // It counts those of the letters placed, before any test.
    double work = 0;
    int best_stages = model::none;  // The best plan so far ends here, if it has this order.
  };

  void try_order() {
    Progress progress;
    progress.stages.reserve(letters_.size());
    sample_.clear();
    while (progress.placed < size_of(letters_)) {
      consider_tail(progress);
      if (progress.work >= best_.cost) break;
      add_stage(progress);
    }
    if (progress.placed == size_of(letters_))
      consider(progress, nodes(progress) * work_per_product_candidate, {});
    if (progress.best_stages == model::none) return;
    while (size_of(progress.stages) > progress.best_stages) progress.stages.pop_back();
    best_.stages = std::move(progress.stages);
  }

  void consider(Progress& progress, double further_work,
                const std::optional<ProductTail::Shape>& tail) {
    if (progress.work + further_work >= best_.cost) return;
    best_.cost = progress.work + further_work;
    progress.best_stages = size_of(progress.stages);
    best_.tail = tail;
  }

  [[nodiscard]] int complete_columns(int placed) const {
    int columns = equation_.top_column();
    for (const Letter& letter : std::span(letters_).subspan(placed))
      columns = std::min(columns, letter.column);
    return columns;
  }

  // The next `count` letters must complete the next column, and it must be linear in them.
  [[nodiscard]] bool can_solve(const Progress& progress, int count) const {
    const int end = progress.placed + count;
    if (end > size_of(letters_)) return false;
    const Letter& first = letters_[progress.placed];
    const Letter& last = letters_[end - 1];
    return first.column == progress.right_columns && last.column == first.column &&
           complete_columns(end) > first.column && column_is_linear(first, last);
  }

  void add_stage(Progress& progress) {
    ProductStage stage;
    const bool pair = can_solve(progress, 2);
    const Letter& first = letters_[progress.placed];
    const Letter& last = letters_[progress.placed + (pair ? 1 : 0)];
    stage.last = last.symbol;
    stage.column = last.column;
    stage.solves = pair || can_solve(progress, 1);
    // By estimate, each pass over a node costs 2 ns besides its arithmetic. Slopes take three
    // evaluations: one as things stand, and one for each letter.
    stage.work_per_parent = 2 + (stage.solves ? 2 + equation_.work_of_evaluating() : 0);
    stage.work_per_child = 2 + equation_.words();
    if (stage.column == 0) progress.stages_for_units = size_of(progress.stages) + 1;
    if (stage.solves) stage.slopes_from = progress.stages_for_units - (stage.column == 0 ? 1 : 0);

    progress.work += nodes(progress) * stage.work_per_parent;
    if (stage.solves && stage.column == 0)
      progress.work += nodes(progress) * 3 * equation_.work_of_evaluating();
    if (pair) place(progress, stage.first = first.symbol);
    progress.work += nodes(progress) * work_per_product_try;
    place(progress, stage.last);
    if (stage.solves) progress.right_columns = stage.column + 1;
    const double children = nodes(progress);
    add_tests(progress, stage, first.leads || last.leads);
    progress.work += children * stage.work_per_child;
    progress.stages.push_back(std::move(stage));
  }

  void place(Progress& progress, int symbol) {
    const int free = std::max(digits_ - progress.placed++, 0);
    progress.placements *= problem_.domains[symbol].size() * static_cast<double>(free) / digits_;
    sample_.place(symbol);
  }

  void add_tests(Progress& progress, ProductStage& stage, bool leads) const {
    if (const int complete = complete_columns(progress.placed); complete > progress.right_columns) {
      stage.columns_to_check = progress.right_columns = complete;
      stage.work_per_child += 2 + equation_.work_of_evaluating();
    }
    if (!equation_.short_words() || progress.placed + 2 >= size_of(letters_)) return;
    // Bounds are worth testing if they cut a fifth of the sample. Once that is too thin to tell, a
    // leading letter is taken to be worth the test.
    constexpr int too_thin = 6;
    const int within = sample_.within_bounds();
    const bool prunes = within * 5 <= progress.within_bounds * 4;
    if (progress.within_bounds <= too_thin ? !leads : !prunes) return;
    progress.within_bounds = within;
    stage.unplaced.assign(sample_.unplaced().begin(), sample_.unplaced().end());
    stage.work_per_child += equation_.work_of_bounds();
  }

  [[nodiscard]] double nodes(const Progress& progress) const {
    const double passed = sample_.chance_of_columns(progress.right_columns) *
                          (progress.within_bounds + 1) / (ProductSample::size + 1);
    return progress.placements * std::max(passed, solution_rate_);
  }

  void consider_tail(Progress& progress) {
    std::array<int, ProductTail::most_letters> symbols{};
    const int letters = size_of(letters_) - progress.placed;
    if (letters > size_of(symbols)) return;
    for (int i = 0; i < letters; ++i) symbols[i] = letters_[progress.placed + i].symbol;
    const ProductTail::Shape shape = ProductTail::best_shape(
        equation_, std::span(symbols).first(letters), digits_ - progress.placed);
    // The estimate trusts 15 of the 16 bits. In an even base, the columns that are already right
    // account for some of those, and even factors for some more.
    const int twos = std::countr_zero(static_cast<unsigned>(problem_.base()));
    const int telling_bits = std::max(0, 15 - (twos * (progress.right_columns + 1)));
    const double hits = shape.placements * std::max(nodes(progress) / (1 << telling_bits),
                                                    progress.placements * solution_rate_);
    // The estimate adds two sweeps as a fixed cost.
    const double sweeps = 2 + (nodes(progress) / ProductTail::nodes_at_once);
    consider(progress, (sweeps * shape.work) + (hits * work_per_product_candidate), shape);
  }

  const lower::Problem& problem_;
  const ProductEquation& equation_;
  ProductSample sample_;
  int digits_;
  double solution_rate_ = 1;  // This share of all placements makes f 0.
  std::vector<Letter> letters_;
  ProductPlan best_;
};

}  // namespace

ProductPlan make_product_plan(const lower::Problem& problem, const ProductEquation& equation) {
  return Planner(problem, equation).make();
}

}  // namespace sendmore::kernels
