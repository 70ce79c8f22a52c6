// The rows kernel: skeleton multiplications and divisions of any length.
//
// It chooses the digits of the multiplicand from the units up, and follows its multiples by all the
// digits at once. Each row keeps the set of multipliers that still fit its clues, so those are not
// guessed. They are guessed only to add up columns: early where the totals have enough clues to pay
// for that, and otherwise at the end. No number is ever formed, so length costs nothing.
//
//     working     the rows of the drawing, units first
//     multiples   the table of carries

#include "solving/kernels/kernel.hpp"
#include "solving/kernels/rows/multiples.hpp"
#include "solving/kernels/rows/working.hpp"
#include "solving/lower/calculator.hpp"

namespace sendmore::kernels {
namespace {

using model::Cell;

// Work is estimated in nanoseconds.
constexpr int work_per_place = 40;
constexpr int work_per_column = 25;

class RowsWalk {
 public:
  RowsWalk(const lower::Problem& problem, const Working& working, Domains domains)
      : problem_(problem),
        working_(working),
        base_(problem.base()),
        width_(size_of(working.top)),
        height_(size_of(working.multiplier)),
        columns_(size_of(working.remainder)),
        subtotals_(size_of(working.subtotals)),
        domains_(std::move(domains)),
        clues_(width_),
        chosen_(width_),
        written_(width_),
        column_passes_(columns_, 1),
        last_telling_column_(columns_ + 1),
        carries_(static_cast<std::size_t>(columns_ + 1) * subtotals_),
        sums_(carries_.size()),
        left_over_(columns_),
        digits_(problem.known) {
    for (const Cell cell : working.zeros) {
      if (cell.is_symbol()) domains_[cell.symbol()] &= DigitSet::of(0);
      is_possible_ &= digits_of(cell).has(0);
    }
    for (const Cell cell : working.top) top_.push_back(digits_of(cell));
    for (const Cell cell : working.multiplier) multipliers_.push_back(digits_of(cell));
    for (const Cell cell : working.remainder) remainder_.push_back(digits_of(cell));
    gather_clues();
    gather_columns();
  }

  void run(const Multiples& multiples, bool cells_are_apart, Tally& tally) {
    multiples_ = &multiples;
    cells_are_apart_ = cells_are_apart;
    tally_ = &tally;
    if (is_possible_) choose_digit({});
  }

  // This takes the digits of the products for random ones, except in a row that is all zeros.
  [[nodiscard]] double expected_work() const {
    std::vector<double> fitting;
    fitting.reserve(height_);
    for (const DigitSet digits : multipliers_) fitting.push_back(digits.size());
    double tops = 1;
    double work = 0;
    for (int place = 0; place < width_; ++place) {
      tops *= top_[place].size();
      for (const RowClue& clue : clues_[place]) {
        if (multipliers_[clue.row] != DigitSet::of(0)) fitting[clue.row] *= share_of(clue.digits);
      }
      double nodes = tops;
      double early = 1;
      double ways = 1;
      for (int column = 0; column < std::max(height_, place + 1); ++column) {
        const double choices = column < height_ ? fitting[column] : 1;
        nodes *= std::min(1.0, choices);
        if (column > place) continue;
        ways *= std::max(1.0, choices) * remainder_[column].size() * column_passes_[column];
        early = std::min(early, ways);
      }
      work += nodes * early * work_per_place;
    }
    double ways = tops;
    for (const double choices : fitting) ways *= std::min(1.0, choices);
    for (int column = 0; column < columns_; ++column) {
      ways *= std::max(1.0, column < height_ ? fitting[column] : 1) * remainder_[column].size();
      ways *= column + 2 < width_ + height_ ? column_passes_[column] : 1;
      work += ways * work_per_column;
    }
    return work;
  }

 private:
  struct RowClue {
    int row = 0;
    DigitSet digits;
    DigitSet multipliers_before{};
  };
  struct Progress {
    int places = 0;  // So many digits of the multiplicand are chosen.
    int state = 0;
    int columns = 0;  // So many columns are added up.
  };

  [[nodiscard]] DigitSet digits_of(Cell cell) const {
    return problem_.is_open(cell) ? domains_[cell.symbol()]
                                  : DigitSet::of(cell.digit_in(problem_.known));
  }
  [[nodiscard]] double share_of(DigitSet digits) const {
    return digits.size() / static_cast<double>(base_);
  }

  void gather_clues() {
    for (int place = 0; place < width_; ++place) {
      for (int row = 0; row < height_; ++row) {
        const DigitSet digits = digits_of(working_.products[row][place]);
        if (digits != DigitSet::below(base_)) clues_[place].push_back({row, digits});
      }
    }
    // Any row that has met a clue has few multipliers left, and so is likely to fail the next.
    std::vector<int> met(height_);
    for (std::vector<RowClue>& clues : clues_) {
      std::ranges::stable_sort(clues, {}, [&](const RowClue& clue) {
        return std::pair(clue.digits.size(), -met[clue.row]);
      });
      for (const RowClue& clue : clues) ++met[clue.row];
    }
  }

  void gather_columns() {
    for (int column = 0; column < columns_; ++column) {
      for (const Working::Subtotal& subtotal : working_.subtotals) {
        shown_.push_back(column < subtotal.from ? DigitSet::below(base_)
                                                : digits_of(subtotal.line[column]));
        // A subtotal has only zeros past the end of its last product.
        if (column + 2 < subtotal.end + width_) column_passes_[column] *= share_of(shown_.back());
      }
      last_telling_column_[column + 1] =
          column_passes_[column] < 1 ? column + 1 : last_telling_column_[column];
    }
  }

  [[nodiscard]] DigitSet multipliers_writing(const Multiples::Move& move, DigitSet digits) const {
    if (digits.single()) return move.writing[digits.lowest()];
    DigitSet multipliers = DigitSet::below(base_);
    for (const int digit : multipliers - digits) multipliers -= move.writing[digit];
    return multipliers;
  }

  void choose_digit(Progress at) {
    if (!tally_->spend(work_per_place)) return;
    tally_->tested(1);
    std::vector<RowClue>& clues = clues_[at.places];
    for (RowClue& clue : clues) clue.multipliers_before = multipliers_[clue.row];
    for (const int digit : top_[at.places]) {
      const Multiples::Move& move = multiples_->move(at.state, digit);
      const auto fits = [&](const RowClue& clue) {
        multipliers_[clue.row] = clue.multipliers_before & multipliers_writing(move, clue.digits);
        return !multipliers_[clue.row].empty();
      };
      if (!std::all_of(clues.begin(), clues.end(), fits)) continue;
      chosen_[at.places] = static_cast<Digit>(digit);
      written_[at.places] = move.digit_by;
      const Progress next{at.places + 1, move.next, at.columns};
      add_columns(next, next.places == width_ ? columns_ : columns_worth_adding(next));
    }
    for (const RowClue& clue : clues) multipliers_[clue.row] = clue.multipliers_before;
  }

  // Columns are worth adding if their clues remove as many branches as their guesses make.
  [[nodiscard]] int columns_worth_adding(Progress at) const {
    constexpr double hopeless = 1000;
    int end = at.columns;
    double ways = 1;
    for (int column = end; column < last_telling_column_[at.places] && ways < hopeless; ++column) {
      if (column < height_ && !multipliers_[column].single()) ways *= multipliers_[column].size();
      if (!remainder_[column].single()) ways *= remainder_[column].size();
      ways *= column_passes_[column];
      if (column_passes_[column] < 1 && ways <= 1) {
        end = column + 1;
        ways = 1;
      }
    }
    return end;
  }

  void add_columns(Progress at, int end) {
    const int column = at.columns;
    if (column == end) {
      at.places == width_ ? accept() : choose_digit(at);
      return;
    }
    if (column < height_ && !multipliers_[column].single()) {
      const DigitSet before = multipliers_[column];
      for (const int digit : before) {
        multipliers_[column] = DigitSet::of(digit);
        add_columns(at, end);
      }
      multipliers_[column] = before;
      return;
    }
    for (const int digit : remainder_[column]) {
      if (!tally_->spend(work_per_column + subtotals_)) return;
      if (column_fits(column, digit)) add_columns({at.places, at.state, column + 1}, end);
    }
  }

  bool column_fits(int column, int digit) {
    left_over_[column] = static_cast<Digit>(digit);
    int row = std::max(0, column - width_ + 1);
    for (int index = 0, at = column * subtotals_; index < subtotals_; ++index, ++at) {
      int sum = digit + carries_[at];
      for (const int end = std::min(column + 1, working_.subtotals[index].end); row < end; ++row)
        sum += written_[column - row][multipliers_[row].lowest()];
      digit = sum % base_;
      if (!shown_[at].has(digit)) return false;
      sums_[at] = static_cast<Digit>(digit);
      carries_[at + subtotals_] = sum / base_;
    }
    return true;
  }

  void accept() {
    const bool must_see = !cells_are_apart_ || tally_->wants_solutions();
    if (must_see && (!write_digits() || !letters_differ() || !other_relations_hold())) return;
    tally_->found(digits_);
  }

  // This fails if a letter would need two digits.
  bool write_digits() {
    tally_->spend(static_cast<std::uint64_t>(2 * width_) * (height_ + subtotals_));
    is_written_.assign(digits_.size(), 0);
    bool agree = true;
    const auto write = [&](Cell cell, int digit) {
      if (!problem_.is_open(cell)) return;
      agree &= is_written_[cell.symbol()] == 0 || digits_[cell.symbol()] == digit;
      is_written_[cell.symbol()] = 1;
      digits_[cell.symbol()] = static_cast<Digit>(digit);
    };
    for (const Cell cell : working_.zeros) write(cell, 0);
    for (int place = 0; place < width_; ++place) write(working_.top[place], chosen_[place]);
    for (int row = 0; row < height_ && agree; ++row) {
      const int by = multipliers_[row].lowest();
      write(working_.multiplier[row], by);
      for (int place = 0; place < width_; ++place)
        write(working_.products[row][place], written_[place][by]);
    }
    for (int column = 0; column < columns_ && agree; ++column) {
      write(working_.remainder[column], left_over_[column]);
      for (int index = 0; index < subtotals_; ++index)
        write(working_.subtotals[index].line[column], sums_[(column * subtotals_) + index]);
    }
    return agree;
  }

  [[nodiscard]] bool letters_differ() const {
    const model::Puzzle& puzzle = *problem_.puzzle;
    DigitSet letters;
    DigitSet blanks;
    for (const int symbol : problem_.open) {
      if (puzzle.distinct(symbol) && letters.has(digits_[symbol])) return false;
      (puzzle.symbols[symbol].blank ? blanks : letters) |= DigitSet::of(digits_[symbol]);
    }
    return !puzzle.rules.blanks_differ || (letters & blanks).empty();
  }

  bool other_relations_hold() {
    if (working_.other_relations.empty()) return true;
    if (!calculator_) calculator_.emplace(*problem_.puzzle);
    const bool hold = calculator_->all_hold(working_.other_relations, digits_);
    tally_->spend(calculator_->take_work());
    return hold;
  }

  const lower::Problem& problem_;
  const Working& working_;
  const Multiples* multiples_ = nullptr;
  Tally* tally_ = nullptr;
  int base_;
  int width_;
  int height_;
  int columns_;
  int subtotals_;
  bool is_possible_ = true;
  bool cells_are_apart_ = false;
  Domains domains_;

  Domains top_;  // These four are indexed by the place in the multiplicand.
  std::vector<std::vector<RowClue>> clues_;
  std::vector<Digit> chosen_;
  std::vector<const Digit*> written_;
  Domains multipliers_;

  Domains remainder_;
  std::vector<double> column_passes_;     // This share of all digits would meet a column's clues.
  std::vector<int> last_telling_column_;  // Of so many columns, those with clues end here.
  Domains shown_;                         // These three have each subtotal of each column.
  std::vector<int> carries_;
  std::vector<Digit> sums_;
  std::vector<Digit> left_over_;

  Assignment digits_;
  std::vector<char> is_written_;
  std::optional<lower::Calculator> calculator_;
};

class RowsSearch final : public Search {
 public:
  RowsSearch(const lower::Problem& problem, Working working)
      : problem_(problem), working_(std::move(working)), multiples_(problem.base()) {
    const model::Puzzle& puzzle = *problem.puzzle;
    const auto is_letter = [&](int symbol) { return !puzzle.symbols[symbol].blank; };
    // A row that was left out of the drawing shares its blanks with another.
    std::vector<int> places(puzzle.symbols.size());
    for (const model::Row& row : puzzle.layout.rows) {
      for (const Cell cell : puzzle.cells_of(row.word)) {
        if (problem.is_open(cell)) ++places[cell.symbol()];
      }
    }
    shares_symbols_ = std::ranges::any_of(places, [](int count) { return count > 1; });
    cells_are_apart_ = working_.other_relations.empty() &&
                       std::ranges::none_of(problem.open, is_letter) && !shares_symbols_;
  }

  void run(const Domains& domains, Tally& tally) const override {
    RowsWalk(problem_, working_, domains).run(multiples_, cells_are_apart_, tally);
  }

  [[nodiscard]] double cost() const override {
    const double work = RowsWalk(problem_, working_, problem_.domains).expected_work();
    // The estimate takes all clues for independent. Those of one letter are not, so it may be far
    // too low, and must not keep the other kernels from being asked.
    return shares_symbols_ ? std::max(work, quick_search) : work;
  }

  [[nodiscard]] std::vector<int> split_order() const override {
    std::vector<int> order;
    for (const Cell cell : working_.top) {
      if (problem_.is_open(cell) && std::ranges::count(order, cell.symbol()) == 0)
        order.push_back(cell.symbol());
    }
    return order;
  }

 private:
  const lower::Problem& problem_;
  Working working_;
  Multiples multiples_;
  bool shares_symbols_ = false;
  bool cells_are_apart_ = false;  // Any digits that fit the rows are then a solution.
};

}  // namespace

std::unique_ptr<Search> plan_rows(const lower::Problem& problem) {
  std::optional<Working> working = working_of(problem);
  return working ? std::make_unique<RowsSearch>(problem, std::move(*working)) : nullptr;
}

}  // namespace sendmore::kernels
