#pragma once

#include "core/integers.hpp"
#include "solving/lower/columns.hpp"

namespace sendmore::kernels {

// A coset holds the integer vectors that satisfy the columns taken so far, digits or not:
//
//     offset + Σ integer × basis vector
//
// The carry out of those columns is linear in the vector, so each row keeps its own. The next
// column asks only that the carry plus the column's total be a multiple of the base, and what
// satisfies a congruence is again such a coset. So the numbers stay small however long the words.
//
// All arithmetic is exact and checked. Once the state is not `sound`, the rows mean nothing.
class Coset {
 public:
  enum class State : std::uint8_t { sound, empty, too_large };
  // No entry or multiple passes this, so that inner products of rows are exact even in a double.
  static constexpr std::int64_t largest = 1 << 20;

  // It starts as all integer vectors of this size.
  explicit Coset(int size);

  [[nodiscard]] State state() const { return state_; }
  [[nodiscard]] bool sound() const { return state_ == State::sound; }
  // Rows below this are the basis, and the row of this number is the offset.
  [[nodiscard]] int rank() const { return rank_; }
  [[nodiscard]] std::span<const std::int64_t> row(int index) const {
    return {&entries_[rows_[index].first], static_cast<std::size_t>(size_)};
  }
  [[nodiscard]] bool carry_is_fixed() const;

  // This keeps the vectors that satisfy one more column, whose symbols are positions in a row. It
  // returns whether the basis changed.
  bool take_column(std::span<const lower::Entry> entries, std::int64_t constant, int base);
  // If the carry is fixed, only the vectors whose carry is 0 stay.
  void require_no_carry();
  void drop_last();

  // These change the rows but not the coset, if `other` is another row and in the basis.
  void subtract(int index, std::int64_t multiple, int other);
  void swap_with_previous(int index) { std::swap(rows_[index], rows_[index - 1]); }

 private:
  struct Row {
    int first = 0;  // The row starts here in `entries_`.
    std::int64_t carry = 0;
  };

  void add_to_carry(Row& row, std::int64_t a, std::int64_t b);
  bool divide_carries(int prime);

  int size_;
  int rank_;
  State state_ = State::sound;
  std::vector<std::int64_t> entries_;
  std::vector<Row> rows_;
};

}  // namespace sendmore::kernels
