// The ends kernel: one long multiplication of distinct letters, from both ends.
//
// The last few columns of the product follow from the last letters of the factors, and its first
// few places, to within a digit or two, from their first letters. In a large base the letters that
// one end has placed make the other end cheaper, since a place with no new letter is a pure test.
//
//     W X Y Z … P Q R        1. a few columns from the units
//     -------->     <-       2. the leading places, by bounds
//         <---------         3. all other columns, which proves the product
//
//     plan      how far each goes
//     leading   the leading places, where nearly all the time is spent
//     window    the digits that their bounds leave to a letter

#include "solving/kernels/ends/leading.hpp"
#include "solving/kernels/kernel.hpp"
#include "solving/lower/calculator.hpp"
#include "solving/lower/polynomial.hpp"

namespace sendmore::kernels {
namespace {

class EndsSearch final : public Search {
 public:
  EndsSearch(const lower::Problem& problem, const Multiplication& words)
      : problem_(problem),
        plan_(plan_from_both_ends(problem, words)),
        a_(slots_of(words.a)),
        b_(slots_of(words.b)),
        c_(slots_of(words.c)) {
    c_.resize(a_.size() + b_.size(), slot_of(model::Cell::of_digit(0)));
  }

  void run(const Domains& domains, Tally& tally) const override {
    Walk(*this, domains, tally).run();
  }

  [[nodiscard]] double cost() const override { return plan_.cost; }

  [[nodiscard]] std::vector<int> split_order() const override {
    std::vector<int> order;
    const auto add_guesses = [&](const std::vector<ColumnStep>& steps) {
      for (const ColumnStep& step : steps) {
        if (step.column == model::none) order.push_back(step.symbol);
      }
    };
    add_guesses(plan_.first);
    for (const LeadingStage& stage : plan_.leading) {
      order.push_back(stage.guessed != model::none ? stage.guessed : stage.solved);
    }
    add_guesses(plan_.last);
    return order;
  }

 private:
  // A walk keeps the digits of the symbols, and after them each digit as itself.
  [[nodiscard]] int slot_of(model::Cell cell) const {
    return cell.is_symbol() ? cell.symbol() : size_of(problem_.known) + cell.digit();
  }
  [[nodiscard]] std::vector<int> slots_of(std::span<const model::Cell> cells) const {
    std::vector<int> slots;  // The units come first.
    for (int index = size_of(cells) - 1; index >= 0; --index)
      slots.push_back(slot_of(cells[index]));
    return slots;
  }

  class Walk {
   public:
    Walk(const EndsSearch& search, const Domains& domains, Tally& tally)
        : search_(search),
          problem_(search.problem_),
          plan_(search.plan_),
          domains_(domains),
          tally_(tally),
          digits_(problem_.known),
          leading_(plan_.leading, problem_.base(), domains, tally, digits_,
                   [this](DigitSet free) { follow(plan_.last, free, carry_, &Walk::confirm); }),
          calculator_(*problem_.puzzle) {
      for (int digit = 0; digit < problem_.base(); ++digit)
        digits_.push_back(static_cast<Digit>(digit));
    }

    void run() { follow(plan_.first, problem_.open_digits(), 0, &Walk::start_leading); }

   private:
    using Continuation = void (Walk::*)(DigitSet free, unsigned carry);

    void follow(std::span<const ColumnStep> steps, DigitSet free, unsigned carry,
                Continuation then) {
      for (; !steps.empty(); steps = steps.subspan(1)) {
        const auto [symbol, column] = steps.front();
        if (!tally_.spend(EndsPlan::work_per_step + column)) return;
        if (column == model::none) {
          for (const int digit : free& domains_[symbol]) {
            digits_[symbol] = static_cast<Digit>(digit);
            follow(steps.subspan(1), free - DigitSet::of(digit), carry, then);
          }
          return;
        }
        tally_.tested(1);
        const unsigned total = carry + products_in(column);
        const auto digit = static_cast<Digit>(total % problem_.base());
        carry = total / problem_.base();
        if (symbol == model::none) {
          if (digit != digits_[search_.c_[column]]) return;
          continue;
        }
        if (!(free & domains_[symbol]).has(digit)) return;
        digits_[symbol] = digit;
        free -= DigitSet::of(digit);
      }
      (this->*then)(free, carry);
    }

    [[nodiscard]] unsigned products_in(int column) const {
      const std::vector<int>& a = search_.a_;
      const std::vector<int>& b = search_.b_;
      unsigned total = 0;
      for (int i = std::max(0, column + 1 - size_of(b)); i <= std::min(column, size_of(a) - 1); ++i)
        total += digits_[a[i]] * digits_[b[column - i]];
      return total;
    }

    void start_leading(DigitSet free, unsigned carry) {
      carry_ = carry;
      Fractions values = plan_.constants;
      for (const ColumnStep& step : plan_.first) {
        if (step.symbol != model::none)
          values.add(plan_.weights[step.symbol], digits_[step.symbol]);
      }
      leading_.run(values, free);
    }

    // The product is right, but it may stand for a division by 0, and there may be conditions.
    void confirm(DigitSet /*free*/, unsigned /*carry*/) {
      const auto digits = AssignmentView(digits_).first(problem_.known.size());
      const bool solved = calculator_.all_hold(problem_.relations, digits);
      if (tally_.spend(calculator_.take_work()) && solved) tally_.found(digits);
    }

    const EndsSearch& search_;
    const lower::Problem& problem_;
    const EndsPlan& plan_;
    const Domains& domains_;
    Tally& tally_;
    Assignment digits_;
    LeadingWalk leading_;
    lower::Calculator calculator_;
    unsigned carry_ = 0;  // It comes out of the first columns.
  };

  const lower::Problem& problem_;
  EndsPlan plan_;
  std::vector<int> a_;
  std::vector<int> b_;
  std::vector<int> c_;
};

std::optional<Multiplication> as_multiplication(const model::Puzzle& puzzle, int relation) {
  constexpr std::size_t most_places = 200;  // Longer words are left to other kernels.
  const auto polynomial = lower::as_polynomial(puzzle, puzzle.relations[relation]);
  if (!polynomial || polynomial->size() != 2) return std::nullopt;
  const bool factors_first = polynomial->front().words.size() == 2;
  const lower::Monomial& factors = factors_first ? polynomial->front() : polynomial->back();
  const lower::Monomial& product = factors_first ? polynomial->back() : polynomial->front();
  if (factors.words.size() != 2 || product.words.size() != 1 ||
      factors.coefficient == product.coefficient)
    return std::nullopt;
  const Multiplication words{puzzle.cells_of(factors.words[0]), puzzle.cells_of(factors.words[1]),
                             puzzle.cells_of(product.words[0])};
  const std::size_t places = words.a.size() + words.b.size();
  if (places > most_places || words.c.size() > places) return std::nullopt;
  return words;
}

}  // namespace

std::unique_ptr<Search> plan_ends(const lower::Problem& problem) {
  if (!problem.all_open_distinct() || problem.blanks_must_differ()) return nullptr;
  for (const int relation : problem.relations) {
    if (const auto words = as_multiplication(*problem.puzzle, relation))
      return std::make_unique<EndsSearch>(problem, *words);
  }
  return nullptr;
}

}  // namespace sendmore::kernels
