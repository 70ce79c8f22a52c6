#include "kernels/sorted_sums.hpp"

#include <numeric>

#include "kernels/halves_plan.hpp"
#include "kernels/placements.hpp"

namespace sendmore::kernels {
namespace {

constexpr int most_buckets = 128;

// [n][k]: the ways to choose k of n.
constexpr auto binomials = [] {
  std::array<std::array<int, HalvesPlan::most_inner>, max_base> all{};
  for (int n = 0; n < max_base; ++n) {
    all[n][0] = 1;
    for (int k = 1; n > 0 && k < HalvesPlan::most_inner; ++k)
      all[n][k] = all[n - 1][k - 1] + all[n - 1][k];
  }
  return all;
}();

}  // namespace

double SortedSums::entries(int base, int letters) {
  return binomials[base - 1][letters - 1] * count_placements(letters, letters);
}

SortedSums::SortedSums(int base, std::vector<Weight> weights)
    : weights_(std::move(weights)),
      total_weight_(std::reduce(weights_.begin(), weights_.end())),
      sets_(binomials[base - 1][weights_.size() - 1]),
      per_set_(static_cast<int>(count_placements(size_of(weights_), size_of(weights_)))),
      buckets_(std::min(most_buckets, 2 * per_set_)),
      next_set_(DigitSet::below(size_of(weights_))) {}

bool SortedSums::fill(Tally& tally, int work_per_entry) {
  const std::lock_guard lock(filling_);
  if (size_of(scales_) == sets_) return true;
  hashes_.reserve(static_cast<std::size_t>(sets_) * per_set_);
  placements_.reserve(hashes_.capacity());
  PlacementSums<Weight> sums(weights_, size_of(weights_));
  while (size_of(scales_) < sets_) {
    if (!tally.spend(static_cast<std::uint64_t>(per_set_) * work_per_entry)) return false;
    while (!next_set_.has(0)) next_set_ = next_subset(next_set_);
    add_set(sums.of(next_set_));
    next_set_ = next_subset(next_set_);
  }
  return true;
}

void SortedSums::add_set(std::span<const Weight> sums) {
  const auto [least, most] = std::ranges::minmax(sums);
  const auto bits =
      static_cast<int>(std::bit_width(static_cast<std::uint64_t>(most - least) / buckets_));
  scales_.push_back({least, most, bits});

  std::array<std::uint16_t, most_buckets + 1> starts{};
  for (const Weight sum : sums) ++starts[((sum - least) >> bits) + 1];
  std::partial_sum(starts.begin(), starts.begin() + buckets_ + 1, starts.begin());
  starts_.insert(starts_.end(), starts.begin(), starts.begin() + buckets_ + 1);

  const std::size_t first = hashes_.size();
  hashes_.resize(first + per_set_);
  placements_.resize(first + per_set_);
  for (int placement = 0; placement < per_set_; ++placement) {
    const std::size_t entry = first + starts[(sums[placement] - least) >> bits]++;
    hashes_[entry] = hash_of(sums[placement]);
    placements_[entry] = static_cast<std::uint16_t>(placement);
  }
}

// Its place in the order of `next_subset`, among the sets that start at 0.
int SortedSums::number_of(DigitSet digits) const {
  int number = 0;
  int chosen = 0;
  for (const int above : DigitSet(digits.bits() >> (digits.lowest() + 1)))
    number += binomials[above][++chosen];
  return number;
}

SortedSums::Run SortedSums::find(DigitSet digits, lower::Range range) const {
  const int set = number_of(digits);
  const auto [least, most, bits] = scales_[set];
  const Weight shift = total_weight_ * digits.lowest();
  const Weight low = std::max(range.low - shift, least);
  const Weight high = std::min(range.high - shift, most);
  if (low > high) return {};
  const std::uint16_t* starts = &starts_[static_cast<std::size_t>(set) * (buckets_ + 1)];
  const int first = set * per_set_;
  return {first + starts[(low - least) >> bits], first + starts[((high - least) >> bits) + 1],
          shift};
}

}  // namespace sendmore::kernels
