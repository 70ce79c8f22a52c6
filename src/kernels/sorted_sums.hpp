#pragma once

#include <memory>
#include <mutex>

#include "kernels/children.hpp"
#include "kernels/hash_join.hpp"
#include "kernels/tally.hpp"

namespace sendmore::kernels {

// For a few letters and every set of as many digits, the hashed sums of all placements, roughly in
// order of size. Adding 1 to each digit only shifts the sums, so the sets that start at 0 stand for
// all. Threads may share it.
class SortedSums {
 public:
  // Entries `begin` up to `end`. Each lacks `shift`.
  struct Run {
    int begin = 0;
    int end = 0;
    Weight shift = 0;
  };

  static double entries(int base, int letters);

  SortedSums(int base, std::vector<Weight> weights);
  // Comes before all else. Returns false if the tally stops it; the next call carries on.
  bool fill(Tally& tally, int work_per_entry);

  // It has all the placements on these digits with a sum in the range, and a few more.
  [[nodiscard]] Run find(DigitSet digits, lower::Range range) const;
  [[nodiscard]] const Hash* hashes() const { return hashes_.data(); }
  // Its number for `decode_placement`.
  [[nodiscard]] int placement(int entry) const { return placements_[entry]; }

 private:
  // The sums of a set are sorted into buckets of equal width.
  struct Scale {
    Weight least = 0;
    Weight most = 0;
    int bucket_bits = 0;
  };
  [[nodiscard]] int number_of(DigitSet digits) const;
  void add_set(std::span<const Weight> sums);

  std::vector<Weight> weights_;
  Weight total_weight_ = 0;
  int sets_;
  int per_set_;
  int buckets_;
  std::mutex filling_;
  DigitSet next_set_;
  std::vector<Scale> scales_;          // By set.
  std::vector<std::uint16_t> starts_;  // By set, then by bucket and one more.
  std::vector<Hash> hashes_;
  std::vector<std::uint16_t> placements_;
};

// The set of as many digits that comes next, when sets are read as binary numbers.
inline DigitSet next_subset(DigitSet set) {
  const std::uint64_t carried = set.bits() + (std::uint64_t{1} << set.lowest());
  return DigitSet(carried | ((set.bits() ^ carried) >> (set.lowest() + 2)));
}

}  // namespace sendmore::kernels
