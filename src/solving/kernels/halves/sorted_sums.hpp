#pragma once

#include <atomic>
#include <memory>
#include <mutex>

#include "solving/kernels/children.hpp"
#include "solving/kernels/halves/hash_join.hpp"
#include "solving/kernels/placements.hpp"

namespace sendmore::kernels {

// For a few letters and any set of as many digits, this holds the hashed sums of all placements,
// roughly in order of size. A set is worked out when it is first asked for. Adding 1 to each digit
// only shifts the sums, so the sets that start at 0 stand for all. Threads may share it.
class SortedSums {
 public:
  static constexpr int most_letters = 6;

  // A run is the entries `begin` up to `end`. Each lacks `shift`.
  struct Run {
    int begin = 0;
    int end = 0;
    Weight shift = 0;
    int worked_out = 0;  // Finding the run made this many entries.
  };

  // There are this many if every set is asked for.
  static double entries(int base, int letters);

  SortedSums(int base, const std::vector<Weight>& weights);

  // The run has all the placements on these digits with a sum in the range, and a few more.
  Run find(DigitSet digits, lower::Range range);
  [[nodiscard]] const Hash* hashes() const { return hashes_.get(); }
  // `decode_placement` takes this number.
  [[nodiscard]] int placement(int entry) const { return placements_[entry]; }

 private:
  // The sums of a set are sorted into buckets of equal width.
  struct Scale {
    Weight least = 0;
    Weight most = 0;
    int bucket_bits = 0;
    std::atomic<bool> ready = false;
  };
  // This returns how many entries it made, which is none if another thread came first.
  int work_out(int set, DigitSet digits);

  Weight total_weight_;
  int per_set_;
  int buckets_;
  std::mutex working_;
  PlacementSums<Weight> sums_;
  std::vector<Scale> scales_;  // Each set has one.
  // NOLINTBEGIN(*-avoid-c-arrays): a vector would touch the memory of sets that are never needed
  std::unique_ptr<std::uint16_t[]> starts_;  // Each set has one for each bucket, and one more.
  std::unique_ptr<Hash[]> hashes_;
  std::unique_ptr<std::uint16_t[]> placements_;
  // NOLINTEND(*-avoid-c-arrays)
};

}  // namespace sendmore::kernels
