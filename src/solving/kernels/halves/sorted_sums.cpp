#include "solving/kernels/halves/sorted_sums.hpp"

#include <numeric>

namespace sendmore::kernels {
namespace {

constexpr int most_buckets = 128;  // A set of sums has two for each entry, up to this.

constexpr auto binomials = [] {
  std::array<std::array<int, SortedSums::most_letters>, max_base> all{};
  for (int n = 0; n < max_base; ++n) {
    all[n][0] = 1;
    for (int k = 1; n > 0 && k < SortedSums::most_letters; ++k)
      all[n][k] = all[n - 1][k - 1] + all[n - 1][k];
  }
  return all;
}();

// Sets of one size that start at 0 are numbered in their order as binary numbers.
int number_of(DigitSet digits) {
  int number = 0;
  int chosen = 0;
  for (const int above : DigitSet(digits.bits() >> 1)) number += binomials[above][++chosen];
  return number;
}

}  // namespace

double SortedSums::entries(int base, int letters) {
  return binomials[base - 1][letters - 1] * count_placements(letters, letters);
}

SortedSums::SortedSums(int base, const std::vector<Weight>& weights)
    : total_weight_(std::reduce(weights.begin(), weights.end())),
      per_set_(static_cast<int>(count_placements(size_of(weights), size_of(weights)))),
      buckets_(std::min(most_buckets, 2 * per_set_)),
      sums_(weights, size_of(weights)),
      scales_(binomials[base - 1][weights.size() - 1]),
      starts_(new std::uint16_t[scales_.size() * (buckets_ + 1)]),
      hashes_(new Hash[scales_.size() * per_set_]),
      placements_(new std::uint16_t[scales_.size() * per_set_]) {}

int SortedSums::work_out(int set, DigitSet digits) {
  const std::lock_guard lock(working_);
  Scale& scale = scales_[set];
  if (scale.ready) return 0;
  const std::span<const Weight> sums = sums_.of(digits);
  Weight least = sums[0];
  Weight most = sums[0];
  for (const Weight sum : sums) {
    least = std::min(least, sum);
    most = std::max(most, sum);
  }
  const int bits = 64 - std::countl_zero(static_cast<std::uint64_t>(most - least) / buckets_);

  std::array<std::uint16_t, most_buckets + 1> starts{};
  for (const Weight sum : sums) ++starts[((sum - least) >> bits) + 1];
  std::partial_sum(starts.begin(), starts.begin() + buckets_ + 1, starts.begin());
  std::copy_n(starts.begin(), buckets_ + 1, &starts_[set * (buckets_ + 1)]);
  for (int placement = 0; placement < per_set_; ++placement) {
    const int entry = (set * per_set_) + starts[(sums[placement] - least) >> bits]++;
    hashes_[entry] = hash_of(sums[placement]);
    placements_[entry] = static_cast<std::uint16_t>(placement);
  }
  scale.least = least;
  scale.most = most;
  scale.bucket_bits = bits;
  scale.ready = true;
  return per_set_;
}

SortedSums::Run SortedSums::find(DigitSet digits, lower::Range range) {
  const DigitSet from_zero(digits.bits() >> digits.lowest());
  const int set = number_of(from_zero);
  const Scale& scale = scales_[set];
  Run run{.shift = total_weight_ * digits.lowest()};
  if (!scale.ready) run.worked_out = work_out(set, from_zero);
  const Weight low = std::max(range.low - run.shift, scale.least);
  const Weight high = std::min(range.high - run.shift, scale.most);
  if (low > high) return run;
  const std::uint16_t* starts = &starts_[set * (buckets_ + 1)];
  run.begin = (set * per_set_) + starts[(low - scale.least) >> scale.bucket_bits];
  run.end = (set * per_set_) + starts[((high - scale.least) >> scale.bucket_bits) + 1];
  return run;
}

}  // namespace sendmore::kernels
