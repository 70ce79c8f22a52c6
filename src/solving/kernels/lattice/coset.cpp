#include "solving/kernels/lattice/coset.hpp"

namespace sendmore::kernels {

[[gnu::cold]] Coset::Coset(int size)
    : size_(size), rank_(size), entries_(size * (size + 1)), rows_(size + 1) {
  for (int index = 0; index <= size; ++index) rows_[index].first = index * size;
  for (int index = 0; index < size; ++index) entries_[rows_[index].first + index] = 1;
}

bool Coset::carry_is_fixed() const {
  for (int index = 0; index < rank_; ++index) {
    if (rows_[index].carry != 0) return false;
  }
  return true;
}

bool Coset::take_column(std::span<const lower::Entry> entries, std::int64_t constant, int base) {
  for (int index = 0; index <= rank_; ++index) {
    for (const lower::Entry& entry : entries)
      add_to_carry(rows_[index], entry.coefficient, row(index)[entry.symbol]);
  }
  add_to_carry(rows_[rank_], constant, 1);
  // Dividing by one prime factor at a time, every remainder but 0 has an inverse.
  bool changed = false;
  for (int factor = 2; base > 1; ++factor) {
    for (; base % factor == 0; base /= factor)
      changed = (sound() && divide_carries(factor)) || changed;
  }
  return changed;
}

void Coset::require_no_carry() {
  if (sound() && carry_is_fixed() && rows_[rank_].carry != 0) state_ = State::empty;
}

void Coset::drop_last() {
  rows_[rank_ - 1] = rows_[rank_];
  --rank_;
}

void Coset::subtract(int index, std::int64_t multiple, int other) {
  if (!sound()) return;
  if (multiple < -largest || multiple > largest) {
    state_ = State::too_large;
    return;
  }
  std::int64_t* const to = &entries_[rows_[index].first];
  const std::span<const std::int64_t> from = row(other);
  std::uint64_t bits = 0;
  for (std::size_t i = 0; i < from.size(); ++i) {
    to[i] -= multiple * from[i];
    bits |= static_cast<std::uint64_t>(to[i] + largest);
  }
  if (bits >= 2 * largest) state_ = State::too_large;
  add_to_carry(rows_[index], -multiple, rows_[other].carry);
}

void Coset::add_to_carry(Row& row, std::int64_t a, std::int64_t b) {
  std::int64_t product = 0;
  if (__builtin_mul_overflow(a, b, &product) ||
      __builtin_add_overflow(row.carry, product, &row.carry))
    state_ = State::too_large;
}

// The pivot is the first basis vector whose carry leaves a remainder. Multiples of it clear the
// remainders of the later rows, and then it can itself be used only `prime` times at once.
bool Coset::divide_carries(int prime) {
  int pivot = 0;
  while (pivot <= rank_ && rows_[pivot].carry % prime == 0) ++pivot;
  if (pivot == rank_) state_ = State::empty;
  if (pivot < rank_) {
    const std::int64_t remainder = floor_mod(rows_[pivot].carry, prime);
    int inverse = 1;
    while (inverse * remainder % prime != 1) ++inverse;
    for (int index = pivot + 1; index <= rank_; ++index) {
      const std::int64_t multiple = floor_mod(rows_[index].carry % prime * inverse, prime);
      if (multiple != 0) subtract(index, 2 * multiple > prime ? multiple - prime : multiple, pivot);
    }
    subtract(pivot, 1 - prime, pivot);  // This multiplies it by the prime.
  }
  for (int index = 0; index <= rank_; ++index) rows_[index].carry /= prime;
  return pivot < rank_;
}

}  // namespace sendmore::kernels
