// The builder takes columns into a coset from the units up, and reduces its basis after each.
//
// Every column leaves one point in `base`, and none loses a solution, so it is safe to stop at any
// time. That is done once listing the points costs less than another column. A basis vector that
// has grown too long to be used within the ball is dropped, which keeps the numbers small when
// some letters are settled long before others.

#include "solving/kernels/lattice/build.hpp"

#include <array>
#include <cmath>

namespace sendmore::kernels {
namespace {

// These cap planning, in about nanoseconds. The difference is left for the last reduction.
constexpr double most_work_on_columns = 34e6;
constexpr double most_work_on_lattice = 38e6;

// A row moves forward if that shrinks the square of an axis by this factor.
constexpr double quick_gain = 0.75;
constexpr double thorough_gain = 0.99;

// This gives the digits open to letters that must differ, and adds their number to `letters`.
DigitSet digits_of_distinct(const lower::Problem& problem, int& letters) {
  DigitSet digits;
  for (const int symbol : problem.open) {
    if (!problem.puzzle->distinct(symbol)) continue;
    digits |= problem.domains[symbol];
    ++letters;
  }
  return digits;
}

double middle_of(DigitSet digits) { return (digits.lowest() + digits.highest()) / 2.0; }

class LatticeBuilder {
 public:
  explicit LatticeBuilder(SumLattice& lattice)
      : base_(lattice.system.base), coset_(lattice.coset), frame_(lattice.frame) {}

  [[nodiscard]] bool wants_more() const {
    return coset_.sound() && !sparse_ && frame_.work() + own_work_ < most_work_on_columns;
  }

  // A carry that must be 0 is a multiple of every power of the base, so empty columns follow. They
  // lengthen the vectors that have a carry, until those are dropped.
  void take(std::span<const lower::Entry> entries, std::int64_t constant, bool no_carry_out) {
    while (wants_more()) {
      // By estimate, a row costs 2 ns for each entry and 80 ns for dividing its carry.
      own_work_ += (coset_.rank() + 1) * ((2 * size_of(entries)) + 80);
      if (coset_.take_column(entries, constant, base_) && coset_.sound()) reduce_and_trim();
      if (!no_carry_out) return;
      if (coset_.carry_is_fixed()) {
        coset_.require_no_carry();
        return;
      }
      entries = {};
      constant = 0;
    }
  }

  // The basis is improved until listing would cost under a quarter of the work done so far.
  bool finish() {
    for (int reach = 1; reach < 2 * coset_.rank() && coset_.sound(); reach *= 2) {
      const double limit = most_work_on_lattice - own_work_;
      if (frame_.cost() < frame_.work() / 4 || frame_.work() > limit) break;
      frame_.measure(coset_);
      frame_.reduce(coset_, reach, thorough_gain, limit);
    }
    if (!coset_.sound()) return coset_.state() == Coset::State::empty;
    frame_.measure(coset_);
    return frame_.trustworthy();
  }

 private:
  void reduce_and_trim() {
    const double before = frame_.work();
    frame_.measure(coset_);
    frame_.reduce(coset_, 1, quick_gain, most_work_on_lattice - own_work_);
    sparse_ = frame_.cost() < frame_.work() - before;
    // What steered the reduction has drifted, so a vector is dropped only on a fresh measure.
    while (!sparse_ && coset_.sound() && frame_.last_is_too_long()) {
      frame_.measure(coset_);
      if (!frame_.last_is_too_long() || !frame_.trustworthy()) return;
      coset_.drop_last();
      frame_.measure(coset_);
    }
  }

  int base_;
  Coset& coset_;
  Frame& frame_;
  bool sparse_ = false;
  double own_work_ = 0;
};

}  // namespace

[[gnu::cold]] SumLattice::SumLattice(const lower::Problem& problem, lower::ColumnSystem columns,
                                     Ball ball)
    : system(std::move(columns)), coset(size_of(problem.open)), frame(coset, std::move(ball)) {
  std::vector<int> position(problem.domains.size());
  for (int i = 0; i < size_of(problem.open); ++i) position[problem.open[i]] = i;
  for (lower::Entry& entry : system.entries) entry.symbol = position[entry.symbol];
}

// Letters that must differ cannot all be far from the middle: at most they take the outermost
// digits.
[[gnu::cold]] Ball ball_around_solutions(const lower::Problem& problem) {
  int letters = 0;
  const DigitSet shared = digits_of_distinct(problem, letters);
  Ball ball{std::vector<double>(problem.open.size())};
  DigitSet left = shared;
  for (int i = 0; i < size_of(problem.open); ++i) {
    const int symbol = problem.open[i];
    const bool distinct = problem.puzzle->distinct(symbol);
    const double middle = middle_of(distinct ? shared : problem.domains[symbol]);
    ball.centre[i] = middle;
    const DigitSet digits = distinct ? left : problem.domains[symbol];
    if (digits.empty()) continue;
    const int farthest = middle_of(digits) < middle ? digits.lowest() : digits.highest();
    ball.radius_squared += (farthest - middle) * (farthest - middle);
    if (distinct) left -= DigitSet::of(farthest);
  }
  return ball;
}

// The volume for each point is about the largest weight. In a reduced basis it is shared among the
// axes so that each is a little shorter than the one before.
[[gnu::cold]] double guess_listing_cost(const lower::Problem& problem,
                                        const lower::ColumnSystem& system, const Ball& ball) {
  std::int64_t largest = 1;
  for (const lower::Entry& entry : system.entries)
    largest = std::max(largest, std::abs(entry.coefficient));
  const int equations = size_of(problem.sums);
  const double log_volume = (size_of(system.columns) * std::log(system.base)) +
                            (equations * std::log(static_cast<double>(largest)));
  const int rank = std::max(1, size_of(problem.open) - equations - 1);
  constexpr double log_slope = 0.03;    // By estimate, each axis is 3% shorter than the last.
  constexpr double log_of_plenty = 50;  // This cap keeps the squares finite.
  const double log_mean = std::min(log_volume / rank, log_of_plenty);
  std::array<double, Frame::most_rows> squares{};
  for (int axis = 0; axis < rank; ++axis)
    squares[axis] = std::exp((2 * log_mean) + (log_slope * (rank - 1 - (2 * axis))));
  return listing_cost(std::span(squares).first(rank), ball.radius_squared);
}

[[gnu::cold]] bool build_lattice(const lower::Problem& problem, SumLattice& lattice) {
  LatticeBuilder builder(lattice);
  // If the letters use up their digits, they add up to the total of those.
  int letters = 0;
  const DigitSet digits = digits_of_distinct(problem, letters);
  if (letters > 0 && letters == digits.size()) {
    std::array<lower::Entry, max_base> ones;
    int count = 0;
    for (int i = 0; i < size_of(problem.open); ++i) {
      if (problem.puzzle->distinct(problem.open[i])) ones[count++] = {i, 1};
    }
    std::int64_t total = 0;
    for (const int digit : digits) total += digit;
    builder.take(std::span(ones).first(count), -total, true);
  }
  const lower::ColumnSystem& system = lattice.system;
  for (int column = 0; column < size_of(system.columns) && builder.wants_more(); ++column) {
    // Between sums the carry is 0, unless its range is empty, and then nothing can be lost.
    const lower::Range out = system.carries[column + 1];
    builder.take(system.entries_of(column), system.columns[column].constant,
                 out.low == 0 && out.high == 0);
  }
  return builder.finish();
}

}  // namespace sendmore::kernels
