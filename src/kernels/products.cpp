// The product kernel: distinct letters and an equation that is a polynomial in its words.
//
// Letters are placed column by column from the units, and the polynomial f must be 0 modulo
// base^(k+1) once column k is complete. Above the units that condition is linear. A letter with
// digit d in column k adds d × base^k to its word, so
//
//     f changes by  d × base^k × (∂f/∂word)  modulo base^(k+1)
//
// and the derivative matters only modulo the base, where it depends on the units digits alone. So
// f is evaluated once on entering a column, and the column's last letter is looked up, not tried.
// Bounds prune from the left whenever a word's leading letter is placed. Where both sides end in
// zeros the residues say little, so the last few letters may be left to a vector tail instead.

#include "kernels/kernel.hpp"
#include "kernels/product_tail.hpp"
#include "lower/calculator.hpp"
#include "lower/interval.hpp"
#include "lower/modular.hpp"
#include "lower/polynomial.hpp"

namespace sendmore::kernels {
namespace {

using lower::Interval;
using lower::Modular;

constexpr int most_words = 32;
constexpr double most_placements = 5040;
constexpr int work_per_node = 6;
constexpr int work_per_factor = 2;

using PerWord = std::array<std::int64_t, most_words>;

struct Share {
  int word = 0;
  std::int64_t weight = 0;  // Modulo the highest power of the base.
};

struct Step {
  int symbol = 0;
  int column = 0;  // Its lowest.
  bool opens_column = false;
  bool closes_column = false;  // And the column is low enough to be checked.
  bool linear = false;         // f is linear in it, modulo base^(column+1).
  bool bounded = false;        // Worth checking the bounds after it.
  std::vector<Share> shares;
  std::vector<int> words_in_column;
  std::vector<Interval> unplaced;  // By word: what the later letters can add.
};

class ProductSearch final : public Search {
 public:
  ProductSearch(const lower::Problem& problem, lower::Polynomial polynomial,
                const std::vector<int>& words, bool portable)
      : problem_(problem),
        digits_(problem.open_digits()),
        base_(problem.base()),
        powers_(lower::powers_of(base_)),
        polynomial_(std::move(polynomial)),
        words_(size_of(words)) {
    for (const lower::Monomial& monomial : polynomial_)
      work_per_evaluation_ += work_per_factor * (monomial.words.size() + 2);
    order_letters(words);
    for (int depth = 0; depth < size_of(steps_); ++depth) describe_step(depth, words);
    // Bounds and the tail need the words' true values, which only short words have here.
    const bool short_words = std::ranges::all_of(
        words, [this](int word) { return problem_.puzzle->words[word].length <= top_column(); });
    add_bounds(short_words);
    tail_.portable = portable;
    place_tail(short_words);
    digits_by_slope_.resize(static_cast<std::size_t>(base_) * base_);
    for (int slope = 0; slope < base_; ++slope) {
      for (int digit = 0; digit < base_; ++digit) {
        digits_by_slope_[(slope * base_) + floor_mod(-slope * digit, base_)] |= DigitSet::of(digit);
      }
    }
  }

  void run(const Domains& domains, Tally& tally) const override {
    Walk walk{
        *this,      domains,           tally, lower::Calculator(*problem_.puzzle), problem_.known,
        constants_, ProductTail(tail_)};
    walk.descend(0, {}, 0);
    walk.run_tail();
  }

  [[nodiscard]] double cost() const override { return cost_; }

  [[nodiscard]] std::vector<int> split_order() const override {
    std::vector<int> order;
    order.reserve(steps_.size());
    for (const Step& step : steps_) order.push_back(step.symbol);
    return order;
  }

 private:
  [[nodiscard]] int top_column() const { return size_of(powers_) - 1; }

  // Within a column, leading letters go first for the bounds' sake, and a linear letter goes last.
  void order_letters(const std::vector<int>& words) {
    std::vector<int> lowest(problem_.domains.size(), top_column());
    std::vector<int> height(problem_.domains.size(), INT32_MAX);
    std::vector<int> units_degree(problem_.domains.size());
    for (int word = 0; word < words_; ++word) {
      const auto cells = problem_.puzzle->cells_of(words[word]);
      for (int place = 0; place < size_of(cells); ++place) {
        const model::Cell cell = cells[cells.size() - 1 - place];
        if (problem_.is_open(cell)) {
          lowest[cell.symbol()] = std::min(lowest[cell.symbol()], place);
          height[cell.symbol()] = std::min(height[cell.symbol()], size_of(cells) - place);
        } else if (place < top_column()) {
          constants_[word] += powers_[place] * cell.digit_in(problem_.known);
        }
      }
    }
    for (const int symbol : problem_.open) {
      for (const lower::Monomial& monomial : polynomial_) {
        const auto degree = std::ranges::count_if(monomial.words, [&](int word) {
          return problem_.puzzle->cells_of(words[word]).back() == model::Cell::of_symbol(symbol);
        });
        units_degree[symbol] = std::max(units_degree[symbol], static_cast<int>(degree));
      }
      Step& step = steps_.emplace_back();
      step.symbol = symbol;
      step.column = lowest[symbol];
      step.linear = units_degree[symbol] <= 1;
    }
    std::ranges::sort(steps_, {}, [&](const Step& step) {
      return std::tuple(step.column, step.linear, height[step.symbol], step.symbol);
    });
  }

  void describe_step(int depth, const std::vector<int>& words) {
    Step& step = steps_[depth];
    step.opens_column = depth == 0 || steps_[depth - 1].column != step.column;
    step.closes_column = step.column < top_column() &&
                         (depth + 1 == size_of(steps_) || steps_[depth + 1].column != step.column);
    for (int word = 0; word < words_; ++word) {
      const auto cells = problem_.puzzle->cells_of(words[word]);
      Share share{word, 0};
      for (int place = 0; place < std::min(size_of(cells), top_column()); ++place) {
        if (cells[cells.size() - 1 - place] != model::Cell::of_symbol(step.symbol)) continue;
        share.weight += powers_[place];
        if (place == step.column) step.words_in_column.push_back(word);
      }
      if (share.weight != 0) step.shares.push_back(share);
      step.bounded |=
          cells[0] == model::Cell::of_symbol(step.symbol) && depth + 2 < size_of(steps_);
    }
  }

  void add_bounds(bool short_words) {
    std::vector<Interval> unplaced(words_, {0, 0});
    for (int depth = size_of(steps_) - 1; depth >= 0; --depth) {
      Step& step = steps_[depth];
      step.bounded &= short_words;
      step.unplaced = unplaced;
      for (const Share& share : step.shares) {
        unplaced[share.word].low +=
            static_cast<double>(share.weight * problem_.domains[step.symbol].lowest());
        unplaced[share.word].high +=
            static_cast<double>(share.weight * problem_.domains[step.symbol].highest());
      }
    }
  }

  // Estimates the work, and lets the vector tail take over at the depth where that saves most.
  void place_tail(bool short_words) {
    // A column passes more often than one time in `base`: when both sides end in 0, or in an even
    // digit, the slopes are 0 or share a factor with the base.
    const double column_passes = std::min(1.0, 2.5 / base_);
    const int digits = digits_.size();
    const int letters = size_of(steps_);
    double nodes = 1;
    double work = 0;
    cost_ = lower::infinity;
    for (int depth = 0; depth < letters && letters <= digits; ++depth) {
      const Step& step = steps_[depth];
      double placements = 1;
      for (int later = depth; later < letters; ++later) placements *= digits - later;
      // In an even base, the columns that are already right account for some of the 16 bits.
      const int telling_bits =
          16 - (std::countr_zero(static_cast<unsigned>(base_)) * (step.column + 2));
      const double with_tail =
          work + (nodes * 3 * work_per_node) +
          (std::max<double>(nodes, ProductTail::capacity) * placements * work_per_lane());
      if (short_words && letters - depth <= ProductTail::most_letters &&
          placements <= most_placements && telling_bits >= 8 && with_tail < cost_) {
        cost_ = with_tail;
        tail_depth_ = depth;
        tail_placements_ = placements;
      }
      work += nodes *
              static_cast<double>(work_per_node + (step.opens_column ? work_per_evaluation_ : 0));
      nodes *= problem_.domains[step.symbol].size() * static_cast<double>(digits - depth) / digits;
      if (step.bounded) work += nodes * static_cast<double>(work_per_evaluation_);
      if (step.closes_column) nodes *= step.column == 0 ? column_passes / 2 : column_passes;
    }
    work += nodes * static_cast<double>(work_per_evaluation_);
    if (work <= cost_) {
      cost_ = work;
      tail_depth_ = -1;
      return;
    }
    tail_.polynomial = &polynomial_;
    tail_.words = words_;
    tail_.free_digits = digits - tail_depth_;
    for (const Step& step : std::span(steps_).subspan(tail_depth_)) {
      auto& shares = tail_.letters.emplace_back();
      for (const Share& share : step.shares)
        shares.push_back({share.word, static_cast<std::uint16_t>(share.weight)});
    }
  }

  [[nodiscard]] double work_per_lane() const {
    return static_cast<double>(work_per_evaluation_) / 80;
  }

  struct Walk {
    const ProductSearch& plan;
    const Domains& domains;
    Tally& tally;
    lower::Calculator calculator;
    Assignment digits;
    PerWord values;  // With 0 for the letters not yet placed.
    ProductTail tail;
    std::vector<Digit> waiting{};        // The digits of the nodes in the tail, one after another.
    std::array<int, max_base> slopes{};  // By depth; valid above the units.

    // `residue` is what f / base^column is so far, modulo the base but not reduced.
    void descend(int depth, DigitSet used, int residue) {
      if (depth == size_of(plan.steps_)) {
        if (evaluate(plan.powers_.back()) == 0) confirm(digits);
        return;
      }
      if (depth == plan.tail_depth_) {
        tail.add(values, plan.digits_ - used);
        waiting.insert(waiting.end(), digits.begin(), digits.end());
        if (tail.size() == ProductTail::capacity) run_tail();
        return;
      }
      const Step& step = plan.steps_[depth];
      if (step.opens_column && step.column > 0) {
        const std::int64_t below = plan.powers_[step.column];
        const std::int64_t value =
            evaluate(plan.powers_[std::min(step.column + 1, plan.top_column())]);
        residue = static_cast<int>(value / below);
        if (value != residue * below) return;
        if (depth == 0 || plan.steps_[depth - 1].column == 0) find_slopes(depth);
      }
      DigitSet candidates = domains[step.symbol] - used;
      if (step.closes_column) {
        candidates &=
            step.column == 0 ? units_digits(step, candidates) : digits_for(slopes[depth], residue);
      }
      if (!tally.spend(work_per_node)) return;
      int placed = 0;
      for (const int digit : candidates) {
        tally.tested(1);
        add(step, digit - placed);
        placed = digit;
        digits[step.symbol] = static_cast<Digit>(digit);
        if (!step.bounded || within_bounds(step)) {
          descend(depth + 1, used | DigitSet::of(digit), residue + (slopes[depth] * digit));
        }
      }
      add(step, -placed);
    }

    void add(const Step& step, int digit) {
      for (const Share& share : step.shares) values[share.word] += share.weight * digit;
    }

    [[nodiscard]] DigitSet digits_for(std::int64_t slope, std::int64_t residue) const {
      const auto reduced =
          static_cast<std::uint32_t>(residue) % static_cast<std::uint32_t>(plan.base_);
      return plan.digits_by_slope_[(slope * plan.base_) + reduced];
    }

    DigitSet units_digits(const Step& step, DigitSet candidates) {
      const auto with = [&](int digit) {
        add(step, digit);
        const std::int64_t value = evaluate(plan.base_);
        add(step, -digit);
        return value;
      };
      if (step.linear) {
        const std::int64_t at_zero = evaluate(plan.base_);
        return digits_for(floor_mod(with(1) - at_zero, plan.base_), at_zero);
      }
      for (const int digit : candidates) {
        if (with(digit) != 0) candidates -= DigitSet::of(digit);
      }
      return candidates;
    }

    // f modulo `modulus`, in 0..modulus-1.
    std::int64_t evaluate(std::int64_t modulus) {
      tally.spend(plan.work_per_evaluation_);
      const Modular modular{modulus};
      std::int64_t sum = 0;
      for (const lower::Monomial& monomial : plan.polynomial_) {
        std::int64_t product = monomial.coefficient;
        for (const int word : monomial.words) product = modular.times(product, values[word]);
        sum = modular.plus(sum, product);
      }
      return floor_mod(sum, modulus);
    }

    void find_slopes(int first_depth) {
      tally.spend(4 * plan.work_per_evaluation_);
      const Modular modular{plan.base_};
      PerWord derivatives;
      std::fill_n(derivatives.begin(), plan.words_, 0);
      for (const lower::Monomial& monomial : plan.polynomial_) {
        for (const int& by : monomial.words) {
          std::int64_t product = monomial.coefficient;
          for (const int& word : monomial.words) {
            if (&word != &by) product = modular.times(product, values[word]);
          }
          derivatives[by] = modular.plus(derivatives[by], product);
        }
      }
      for (int depth = first_depth; depth < size_of(plan.steps_); ++depth) {
        std::int64_t slope = 0;
        for (const int word : plan.steps_[depth].words_in_column)
          slope = modular.plus(slope, derivatives[word]);
        slopes[depth] = static_cast<int>(floor_mod(slope, plan.base_));
      }
    }

    // No word is negative, so the positive and the negative monomials each have simple bounds.
    bool within_bounds(const Step& step) {
      constexpr double rounding = 1 + 1e-12;
      tally.spend(plan.work_per_evaluation_);
      Interval positive{0, 0};
      Interval negative{0, 0};
      for (const lower::Monomial& monomial : plan.polynomial_) {
        Interval product{1, 1};
        for (const int word : monomial.words) {
          const auto value = static_cast<double>(values[word]);
          product.low *= value + step.unplaced[word].low;
          product.high *= value + step.unplaced[word].high;
        }
        Interval& side = monomial.coefficient > 0 ? positive : negative;
        side = {side.low + product.low, side.high + product.high};
      }
      return positive.low <= negative.high * rounding && negative.low <= positive.high * rounding;
    }

    void run_tail() {
      if (tail.size() == 0) return;
      tally.tested(static_cast<std::uint64_t>(tail.size() * plan.tail_placements_));
      const std::size_t symbols = digits.size();
      tail.run([&](int node, std::span<const Digit> last_digits) {
        const std::span<Digit> candidate = std::span(waiting).subspan(node * symbols, symbols);
        for (int i = 0; i < size_of(last_digits); ++i) {
          const int symbol = plan.steps_[plan.tail_depth_ + i].symbol;
          if (!domains[symbol].has(last_digits[i])) return;
          candidate[symbol] = last_digits[i];
        }
        confirm(candidate);
      });
      waiting.clear();
      tally.spend(static_cast<std::uint64_t>(ProductTail::capacity * plan.tail_placements_ *
                                             plan.work_per_lane()));
    }

    void confirm(AssignmentView candidate) {
      if (tally.stopped()) return;
      const bool solved = std::ranges::all_of(plan.problem_.relations, [&](int relation) {
        return calculator.holds(plan.problem_.puzzle->relations[relation], candidate);
      });
      if (tally.spend(calculator.take_work()) && solved) tally.found(candidate);
    }
  };

  const lower::Problem& problem_;
  DigitSet digits_;
  int base_;
  std::vector<std::int64_t> powers_;
  lower::Polynomial polynomial_;  // Over the words' local numbers, 0 up to `words_`.
  int words_;
  std::uint64_t work_per_evaluation_ = 0;
  PerWord constants_{};
  double cost_ = 0;
  int tail_depth_ = -1;
  ProductTail::Plan tail_;
  double tail_placements_ = 0;
  std::vector<Step> steps_;
  std::vector<DigitSet> digits_by_slope_;  // [slope × base + r]: the d with slope × d + r = 0.
};

// Numbers the polynomial's words from 0, and returns the puzzle's word for each number.
std::vector<int> renumber_words(lower::Polynomial& polynomial) {
  std::vector<int> words;
  for (lower::Monomial& monomial : polynomial) {
    for (int& word : monomial.words) {
      const auto number = static_cast<int>(std::ranges::find(words, word) - words.begin());
      if (number == size_of(words)) words.push_back(word);
      word = number;
    }
  }
  return words;
}

std::unique_ptr<Search> plan(const lower::Problem& problem, bool portable) {
  constexpr std::size_t most_relations = 64;
  if (!problem.all_open_distinct() || problem.blanks_must_differ() ||
      problem.relations.size() > most_relations)
    return nullptr;
  std::unique_ptr<Search> best;
  for (const int relation : problem.relations) {
    auto polynomial = lower::as_polynomial(*problem.puzzle, problem.puzzle->relations[relation]);
    if (!polynomial) continue;
    const std::vector<int> words = renumber_words(*polynomial);
    if (words.size() > most_words) continue;
    auto search = std::make_unique<ProductSearch>(problem, std::move(*polynomial), words, portable);
    if (!best || search->cost() < best->cost()) best = std::move(search);
  }
  return best;
}

}  // namespace

std::unique_ptr<Search> plan_products(const lower::Problem& problem) {
  return plan(problem, false);
}

std::unique_ptr<Search> plan_products_portable(const lower::Problem& problem) {
  return plan(problem, true);
}

}  // namespace sendmore::kernels
