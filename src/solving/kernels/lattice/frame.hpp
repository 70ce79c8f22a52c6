#pragma once

#include "solving/kernels/lattice/coset.hpp"

namespace sendmore::kernels {

// The ball holds every solution. Its centre is made of halves.
struct Ball {
  std::vector<double> centre;
  double radius_squared = 0;
};

// One step in listing the points of a ball takes about this many nanoseconds.
inline constexpr int work_per_point = 22;

// This estimates the nanoseconds to list a ball's points, from the squared Gram-Schmidt lengths.
double listing_cost(std::span<const double> squares, double radius_squared);

// A frame sees a coset from the centre of a ball, along the Gram-Schmidt axes of its basis. Row i
// has no part along the axes after i. So with z[i] times each row, and z = 1 for the offset, a
// point is in the ball only if
//
//     Σ square(j) × (z[j] + Σ z[i] × shares(i)[j] over i > j)² ≤ room()
//
// and the terms from j up depend on no z below j. This is all the floating point of the kernel.
// It may be relied on only after `measure` and a yes from `trustworthy`.
class Frame {
 public:
  static constexpr int most_rows = 65;  // These are 64 basis vectors and the offset.

  Frame(const Coset& coset, Ball ball);

  void measure(const Coset& coset);
  // A yes means that rounding errors are certain to be within the margin that `room` allows.
  [[nodiscard]] bool trustworthy() const;

  // This makes the basis short and nearly orthogonal, and the offset near the centre, and follows
  // the changes. A row may move up to `reach` places forward at once: 1 gives the LLL algorithm,
  // and more its slower and better form with deep insertions. No row moves after `work_limit`.
  void reduce(Coset& coset, int reach, double gain, double work_limit);

  [[nodiscard]] double square(int axis) const { return squares_[axis]; }
  [[nodiscard]] const double* shares(int row) const { return &shares_[row * stride_]; }
  // The room is negative if the coset passes the ball by.
  [[nodiscard]] double room() const { return limit_ - squares_[rank_]; }
  // A yes means that every point that uses the last basis vector is outside the ball.
  [[nodiscard]] bool last_is_too_long() const;
  [[nodiscard]] double cost() const {
    return listing_cost(std::span(squares_).first(rank_), room());
  }
  // The work so far is counted in about nanoseconds.
  [[nodiscard]] double work() const { return work_; }

 private:
  double& share(int row, int axis) { return shares_[(row * stride_) + axis]; }
  void shorten(Coset& coset, int row, int first_axis);
  void swap_with_previous(Coset& coset, int row);
  [[nodiscard]] int better_place(int row, int reach, double gain) const;

  std::vector<double> centre_;
  double height_squared_;
  double limit_;
  int rank_;
  int stride_;
  std::vector<double> squares_;
  std::vector<double> shares_;
  double work_ = 0;
};

}  // namespace sendmore::kernels
