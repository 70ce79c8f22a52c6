// Rounding loses no solution, for this reason.
//
// The offset, less the centre, gets one more coordinate of about the radius, its height, which
// makes it independent of the basis. The inner products of the rows b[i] are then exact in a
// double, and `measure` is Cholesky's factorisation of them. Its result is the exact one for inner
// products that are each wrong by at most γ |b[i]| |b[j]|, where γ < 2^-46 for 65 rows. So the
// squared length q that it gives to Σ z[i] b[i] is wrong by at most γ (Σ |z[i]| |b[i]|)². Now
// |z[i]| ≤ √q |d[i]|, where d is the dual basis, so the error is at most γ K² q, with the condition
// number K = Σ |b[i]| |d[i]|. `trustworthy` demands K ≤ 2^15, which makes that 2^-16 q. Adding up
// the terms of q in a search errs by a few times γ K q, which is far less. The margin is 2^-12 q.

#include "solving/kernels/lattice/frame.hpp"

#include <array>
#include <cmath>
#include <numbers>

namespace sendmore::kernels {
namespace {

// These estimates, in nanoseconds, are what a step costs besides its loop over a row.
constexpr int work_per_inner_product = 10;
constexpr int work_per_shortening = 10;
constexpr int work_per_row_change = 20;

constexpr double worst_condition = 0x1p15;
constexpr double rounding_margin = 0x1p-12;

}  // namespace

// A ball holds about as many points as its volume has room for, and a search meets those of each
// projection onto the last axes. But where that predicts next to none, a solution still gives one,
// with all the points that shorter vectors lead to. So each run of axes is tried as the last.
double listing_cost(std::span<const double> squares, double radius_squared) {
  if (radius_squared <= 0) return work_per_point;
  const int rank = size_of(squares);
  std::array<double, Frame::most_rows> growth;  // Each dimension grows a unit ball by this factor.
  std::array<double, Frame::most_rows> steps;
  for (int i = 0; i < rank; ++i) {
    growth[i] = i == 0 ? 2 : 0;
    steps[i] = std::sqrt(radius_squared / squares[i]);
  }
  for (int i = 1; i < rank; ++i) growth[i] = 2 * std::numbers::pi / (i + 1) / growth[i - 1];
  double most = 0;
  for (int last = 0; last < rank; ++last) {
    double points = 1;
    double all = 0;
    for (int axis = last; axis >= 0; --axis) {
      points *= growth[last - axis] * steps[axis];
      all += points;
    }
    most = std::max(most, all);
  }
  return (most + rank + 1) * work_per_point;
}

[[gnu::cold]] Frame::Frame(const Coset& coset, Ball ball)
    : centre_(std::move(ball.centre)),
      height_squared_(ball.radius_squared + 1),
      limit_((ball.radius_squared + height_squared_) * (1 + rounding_margin)),
      rank_(coset.rank()),
      stride_(rank_ + 1),
      squares_(stride_),
      shares_(stride_ * stride_) {
  measure(coset);
}

void Frame::measure(const Coset& coset) {
  rank_ = coset.rank();
  const int size = size_of(centre_);
  std::array<double, most_rows> along;  // It has the row's inner product with each axis.
  for (int row = 0; row <= rank_; ++row) {
    const auto entries = coset.row(row);
    for (int axis = 0; axis <= row; ++axis) {
      const auto other = coset.row(axis);
      std::int64_t whole = 0;
      for (int i = 0; i < size; ++i) whole += entries[i] * other[i];
      auto product = static_cast<double>(whole);
      if (row == rank_) product = axis == row ? height_squared_ : 0;
      for (int i = 0; row == rank_ && i < size; ++i) {
        product += (static_cast<double>(entries[i]) - centre_[i]) *
                   (static_cast<double>(other[i]) - (axis == row ? centre_[i] : 0));
      }
      for (int i = 0; i < axis; ++i) product -= share(axis, i) * along[i];
      along[axis] = product;
      if (axis < row) share(row, axis) = product / squares_[axis];
    }
    squares_[row] = along[row];
  }
  work_ += (rank_ + 1) * (rank_ + 1) * (size + work_per_inner_product) / 2.0;
}

[[gnu::cold]] bool Frame::trustworthy() const {
  double condition = 0;
  std::array<double, most_rows> inverse;  // It is one column of the inverse of the shares.
  for (int row = 0; row <= rank_; ++row) {
    if (!(squares_[row] > 0)) return false;
    double length = squares_[row];
    for (int axis = 0; axis < row; ++axis)
      length += shares(row)[axis] * shares(row)[axis] * squares_[axis];
    double dual_length = 0;
    for (int later = row; later <= rank_; ++later) {
      double entry = later == row ? 1 : 0;
      for (int i = row; i < later; ++i) entry -= shares(later)[i] * inverse[i];
      inverse[later] = entry;
      dual_length += entry * entry / squares_[later];
    }
    condition += std::sqrt(length * dual_length);
  }
  return condition <= worst_condition;
}

bool Frame::last_is_too_long() const {
  if (rank_ == 0) return false;
  const double nearest = 1 - std::abs(shares(rank_)[rank_ - 1]);
  return nearest > 0 && nearest * nearest * squares_[rank_ - 1] > room();
}

void Frame::reduce(Coset& coset, int reach, double gain, double work_limit) {
  constexpr double work_before_drift_tells = 1e6;
  double measured_at = work_;
  for (int row = 1; row < rank_ && coset.sound();) {
    if (work_ > measured_at + work_before_drift_tells) {
      measure(coset);
      measured_at = work_;
    }
    shorten(coset, row, std::max(0, row - reach));
    const int place = work_ < work_limit ? better_place(row, reach, gain) : row;
    if (place == row) {
      shorten(coset, row++, 0);
      continue;
    }
    for (; row > place; --row) swap_with_previous(coset, row);
    row = std::max(row, 1);
  }
  shorten(coset, rank_, 0);
}

// Whole multiples of earlier rows are taken from this one until no share is much above a half. The
// test is against 0.51, so that rounding cannot send a share of a half to and fro.
void Frame::shorten(Coset& coset, int row, int first_axis) {
  double* const own = &share(row, 0);
  for (int axis = row - 1; axis >= first_axis; --axis) {
    if (!(std::abs(own[axis]) > 0.51)) continue;
    constexpr double largest = Coset::largest;
    const double rounded = std::clamp(own[axis] + std::copysign(0.5, own[axis]), -largest, largest);
    const auto multiple = static_cast<std::int64_t>(rounded);
    coset.subtract(row, multiple, axis);
    const double* const other = shares(axis);
    for (int i = 0; i < axis; ++i) own[i] -= static_cast<double>(multiple) * other[i];
    own[axis] -= static_cast<double>(multiple);
    work_ += work_per_row_change + stride_;
  }
  work_ += work_per_shortening + row - first_axis;
}

// This finds the first place within reach where the row would shorten the axis by `gain`.
int Frame::better_place(int row, int reach, double gain) const {
  int place = row;
  double projected = squares_[row];
  for (int axis = row - 1; axis >= std::max(0, row - reach); --axis) {
    projected += shares(row)[axis] * shares(row)[axis] * squares_[axis];
    if (projected < gain * squares_[axis]) place = axis;
  }
  return place;
}

void Frame::swap_with_previous(Coset& coset, int row) {
  const int previous = row - 1;
  coset.swap_with_previous(row);
  const double old_share = share(row, previous);
  const double square = squares_[row] + (old_share * old_share * squares_[previous]);
  const double new_share = old_share * squares_[previous] / square;
  squares_[row] *= squares_[previous] / square;
  squares_[previous] = square;
  std::swap_ranges(&share(row, 0), &share(row, previous), &share(previous, 0));
  share(row, previous) = new_share;
  for (int later = row + 1; later <= rank_; ++later) {
    double* const own = &share(later, 0);
    const double second = own[row];
    own[row] = own[previous] - (old_share * second);
    own[previous] = second + (new_share * own[row]);
  }
  work_ += work_per_row_change + rank_;
}

}  // namespace sendmore::kernels
