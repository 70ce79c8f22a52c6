// The lattice kernel: sums of long words, which say more about the letters than their digits hold.
//
// Forget that letters are digits. The integer vectors that satisfy the columns are a coset of a
// lattice, which each column makes sparser by a factor of the base. The solutions are among its
// points in a ball around the middle digit, and with about as many columns as letters the ball
// holds few others. In a reduced basis they can all be listed quickly, by the method of Fincke and
// Pohst: choose the multiple of each basis vector, last first, within the distance that is left.
// Nothing is pruned by guesswork, and each point is tested exactly against all rules and columns.
//
// Here and in the other lattice files, what runs only once is marked cold, to keep its code small.

#include <array>
#include <cmath>

#include "solving/kernels/kernel.hpp"
#include "solving/kernels/lattice/build.hpp"

namespace sendmore::kernels {

namespace {

class BallWalk {
 public:
  BallWalk(const lower::Problem& problem, const SumLattice& lattice, const Domains& domains,
           Tally& tally)
      : problem_(problem),
        lattice_(lattice),
        domains_(domains),
        tally_(tally),
        size_(size_of(problem.open)),
        rank_(lattice.coset.rank()),
        stale_(rank_),
        shifts_((rank_ * rank_) + 1),
        points_((rank_ + 1) * size_),
        solution_(problem.known) {
    std::ranges::copy(lattice.coset.row(rank_), &points_[rank_ * size_]);
  }

  // This chooses the multiples of the first `rows` basis vectors. `shifts` is where those chosen so
  // far have led to, along the axes that are left.
  void descend(int rows, double room, const double* shifts) {
    if (rows == 0) {
      test_point();
      return;
    }
    const int row = rows - 1;
    const double square = lattice_.frame.square(row);
    const double* const shares = lattice_.frame.shares(row);
    double* const next = &shifts_[row * rank_];
    // The way out from the nearest multiple goes to one side and then the other, ever farther.
    auto multiple = -static_cast<int>(shifts[row] + std::copysign(0.5, shifts[row]));
    int step = multiple + shifts[row] < 0 ? 1 : -1;
    for (;; multiple += step, step = step > 0 ? -step - 1 : 1 - step) {
      const double along = multiple + shifts[row];
      const double left = room - (along * along * square);
      if (left < 0 || !tally_.spend(work_per_point)) return;
      tally_.tested(1);
      multiples_[row] = multiple;
      stale_ = std::max(stale_, rows);
      for (int axis = 0; axis < row; ++axis) next[axis] = shifts[axis] + (multiple * shares[axis]);
      descend(row, left, next);
    }
  }

 private:
  // Most branches end early, so the exact point is worked out only here. In a trustworthy frame no
  // multiple passes the condition number times twice the radius, so nothing comes near overflow.
  void test_point() {
    const int size = size_;
    for (; stale_ > 0; --stale_) {
      const int row = stale_ - 1;
      const std::int64_t multiple = multiples_[row];
      const auto entries = lattice_.coset.row(row);
      std::int64_t* const point = &points_[row * size];
      for (int i = 0; i < size; ++i) point[i] = point[size + i] + (multiple * entries[i]);
    }
    tally_.spend(size);
    DigitSet used;
    for (int i = 0; i < size; ++i) {
      const int symbol = problem_.open[i];
      if (points_[i] < 0 || points_[i] >= max_base) return;
      const auto digit = static_cast<Digit>(points_[i]);
      if (!domains_[symbol].has(digit)) return;
      if (problem_.puzzle->distinct(symbol)) {
        if (used.has(digit)) return;
        used |= DigitSet::of(digit);
      }
      digits_[i] = digit;
      solution_[symbol] = digit;
    }
    const lower::ColumnSystem& system = lattice_.system;
    const int held = system.columns_that_hold(digits_);
    const int columns = size_of(system.columns);
    constexpr int work_per_column = 10;
    tally_.spend((held * work_per_column) + (held > 0 ? system.columns[held - 1].end : 0));
    if (held == columns) tally_.found(solution_);
  }

  const lower::Problem& problem_;
  const SumLattice& lattice_;
  const Domains& domains_;
  Tally& tally_;
  int size_;
  int rank_;
  int stale_;  // The points below this one are out of date.
  std::array<int, Frame::most_rows> multiples_{};
  std::vector<double> shifts_;
  // Point i is the offset plus the multiples of the basis vectors from i up.
  std::vector<std::int64_t> points_;
  std::array<Digit, Frame::most_rows> digits_{};
  Assignment solution_;
};

class LatticeSearch final : public Search {
 public:
  LatticeSearch(const lower::Problem& problem, lower::ColumnSystem system, Ball ball)
      : problem_(problem), lattice_(problem, std::move(system), std::move(ball)) {}

  bool build() { return build_lattice(problem_, lattice_); }

  void run(const Domains& domains, Tally& tally) const override {
    const Frame& frame = lattice_.frame;
    const int rank = lattice_.coset.rank();
    if (lattice_.coset.sound())
      BallWalk(problem_, lattice_, domains, tally).descend(rank, frame.room(), frame.shares(rank));
  }

  [[nodiscard]] double cost() const override {
    return lattice_.coset.sound() ? lattice_.frame.cost() : 0;
  }
  // Narrower domains leave the ball as it is.
  [[nodiscard]] std::vector<int> split_order() const override { return {}; }

 private:
  const lower::Problem& problem_;
  SumLattice lattice_;
};

// The method is of no use if it takes hours (1e13 ns), or more than a plain search would that
// looked up its last two letters. A millisecond (1e6 ns) is always allowed.
[[gnu::cold]] double most_useful_cost(const lower::Problem& problem) {
  double assignments = 1;
  int taken = 0;
  for (const int symbol : problem.open)
    assignments *= problem.base() - (problem.puzzle->distinct(symbol) ? taken++ : 0);
  return std::clamp(assignments / (problem.base() * problem.base()), 1e6, 1e13);
}

}  // namespace

[[gnu::cold]] std::unique_ptr<Search> plan_lattice(const lower::Problem& problem) {
  if (!problem.only_sums() || problem.open.empty() || size_of(problem.open) >= Frame::most_rows)
    return nullptr;
  lower::ColumnSystem system = lower::make_columns(problem);
  Ball ball = ball_around_solutions(problem);
  const double most = most_useful_cost(problem);
  if (guess_listing_cost(problem, system, ball) > most) return nullptr;
  auto search = std::make_unique<LatticeSearch>(problem, std::move(system), std::move(ball));
  if (!search->build() || search->cost() > most) return nullptr;
  return search;
}

}  // namespace sendmore::kernels
