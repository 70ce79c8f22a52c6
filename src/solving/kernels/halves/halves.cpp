// The halves kernel: one sum of distinct letters, met in the middle.
//
// For each way to divide the digits between the heavy letters and the light ones, all the sums of
// the light letters go into a table, and each sum of the heavy letters that is within their reach
// is looked up there. That takes about the square root of the work of trying them together.
//
//     |        heavy         |  light  |
//     |   outer   |  inner   |
//      searched,    a sorted    the
//      with bounds  list        table
//
// Most of the heavy sums are never built letter by letter. The inner letters have their sums ready
// in order of size, so each placement of the outer ones leads to one run of look-ups.

#include "solving/kernels/halves/plan.hpp"
#include "solving/kernels/halves/sorted_sums.hpp"
#include "solving/kernels/kernel.hpp"
#include "solving/kernels/placements.hpp"
#include "solving/lower/weights.hpp"

namespace sendmore::kernels {
namespace {

// This gives the next set of as many digits, when sets are read as binary numbers.
DigitSet next_subset(DigitSet set) {
  const std::uint64_t carried = set.bits() + (std::uint64_t{1} << set.lowest());
  return DigitSet(carried | ((set.bits() ^ carried) >> (set.lowest() + 2)));
}

class HalvesSearch final : public Search {
 public:
  HalvesSearch(const lower::Problem& problem, lower::Weights weights, HalvesPlan plan)
      : problem_(problem),
        weights_(std::move(weights)),
        plan_(std::move(plan)),
        digits_(problem.open_digits()),
        heavy_(plan_.outer.size() + plan_.inner.size()),
        light_weights_(plan_.light.weights),
        inner_sums_(problem.base(), plan_.inner.weights) {
    light_weights_.resize(digits_.size() - heavy_);
    std::ranges::sort(light_weights_);
    std::vector<Weight> later = plan_.inner.weights;
    for (int depth = plan_.outer.size() - 1; depth >= 0; --depth) {
      std::ranges::sort(later);
      std::ranges::copy(later, later_weights_[depth].begin());
      later.push_back(plan_.outer.weights[depth]);
    }
  }

  void run(const Domains& domains, Tally& tally) const override { run_slice(domains, {}, tally); }

  [[nodiscard]] bool has_slices() const override { return true; }
  void run_slice(const Domains& domains, Slice slice, Tally& tally) const override {
    Walk walk(*this, domains, tally);
    std::uint64_t number = 0;
    for (DigitSet ranks = DigitSet::below(heavy_);
         ranks.highest() < digits_.size() && tally.spend(1); ranks = next_subset(ranks)) {
      if (number++ % slice.count == slice.index) walk.search(digits_at(ranks));
    }
  }

  [[nodiscard]] double cost() const override { return plan_.cost; }
  [[nodiscard]] std::vector<int> split_order() const override { return {}; }

 private:
  [[nodiscard]] DigitSet digits_at(DigitSet ranks) const {
    DigitSet chosen;
    int rank = 0;
    for (const int digit : digits_) chosen |= ranks.has(rank++) ? DigitSet::of(digit) : DigitSet();
    return chosen;
  }

  struct Leaf {
    Weight rest;
    std::uint64_t free;  // It has the bits of a DigitSet.
    std::uint64_t path;  // It has their digits, the last lowest.
  };
  static constexpr int bits_per_digit = 6;

  class Walk {
   public:
    Walk(const HalvesSearch& search, const Domains& domains, Tally& tally)
        : search_(search),
          plan_(search.plan_),
          domains_(domains),
          tally_(tally),
          light_sums_(hashes_of(plan_.light.weights), size_of(search.light_weights_)),
          digits_(search.problem_.known) {}

    void search(DigitSet heavy_digits) {
      tally_.spend(HalvesPlan::work_per_subset);
      light_digits_ = search_.digits_ - heavy_digits;
      light_reach_ = {};
      int rank = 0;
      for (const int digit : light_digits_) {
        light_reach_.high += digit * search_.light_weights_[rank];
        light_reach_.low += digit * search_.light_weights_[search_.light_weights_.size() - ++rank];
      }
      table_size_ = 0;
      descend(0, {search_.weights_.target, heavy_digits.bits(), 0});
      probe();
      finish();
    }

   private:
    static constexpr int batch = 64;             // So many leaves are probed together.
    static constexpr int most_leaves = 1 << 16;  // The join finishes here, to keep memory small.

    static std::vector<Hash> hashes_of(const std::vector<Weight>& weights) {
      std::vector<Hash> hashes(weights.size());
      std::ranges::transform(weights, hashes.begin(), hash_of);
      return hashes;
    }

    void descend(int depth, Leaf node) {
      const int free = search_.heavy_ - depth;
      if (!tally_.spend(static_cast<std::uint64_t>(free) * HalvesPlan::work_per_child)) return;
      tally_.tested(free);
      const bool last = depth + 1 == plan_.outer.size();
      const std::uint64_t domain = domains_[plan_.outer.symbols[depth]].bits();
      std::array<Leaf, HalvesPlan::most_outer + SortedSums::most_letters> children;
      Leaf* const first = last ? &leaves_[leaf_count_] : children.data();
      Leaf* end = first;
      visit_children(DigitSet(node.free), free, node.rest, plan_.outer.weights[depth],
                     search_.later_weights_[depth], light_reach_,
                     [&](int digit, Weight rest, bool in_reach) {
                       *end = {rest, node.free ^ DigitSet::of(digit).bits(),
                               (node.path << bits_per_digit) | digit};
                       end += static_cast<std::uint64_t>(in_reach) & (domain >> digit);
                     });
      if (!last) {
        for (const Leaf& child : std::span(first, end)) descend(depth + 1, child);
        return;
      }
      leaf_count_ += static_cast<int>(end - first);
      if (leaf_count_ - probed_ < batch) return;
      probe();
      if (join_.crowded() || leaf_count_ >= most_leaves) finish();
      leaves_.resize(std::max(size_of(leaves_), leaf_count_ + (2 * batch)));
    }

    // The runs of a whole batch are found first, so that they load from memory side by side.
    void probe() {
      SortedSums& inner = search_.inner_sums_;
      const auto fresh = std::span(leaves_).first(leaf_count_).subspan(probed_);
      std::array<SortedSums::Run, 2 * batch> runs;
      std::uint64_t probes = 0;
      std::uint64_t worked_out = 0;
      for (int i = 0; i < size_of(fresh); ++i) {
        const Weight rest = fresh[i].rest;
        runs[i] = inner.find(DigitSet(fresh[i].free),
                             {rest - light_reach_.high, rest - light_reach_.low});
        __builtin_prefetch(inner.hashes() + runs[i].begin);
        probes += runs[i].end - runs[i].begin;
        worked_out += runs[i].worked_out;
      }
      if (probes > 0 && table_size_ == 0) {
        const std::span<const Hash> table = light_sums_.of(light_digits_);
        join_.set_table(table);
        table_size_ = table.size();
        tally_.spend(table_size_ * HalvesPlan::work_per_light_sum);
      }
      for (int i = 0; i < size_of(fresh); ++i) {
        join_.probe(probed_ + i, hash_of(fresh[i].rest - runs[i].shift), inner.hashes(),
                    runs[i].begin, runs[i].end);
      }
      probed_ = leaf_count_;
      tally_.tested(probes);
      tally_.spend((fresh.size() * HalvesPlan::work_per_run) +
                   (probes * HalvesPlan::work_per_probe) +
                   (worked_out * HalvesPlan::work_per_inner_sum));
    }

    void finish() {
      join_.finish(
          [this](int light, int leaf, int entry) { return confirm(light, leaves_[leaf], entry); });
      leaf_count_ = 0;
      probed_ = 0;
    }

    // The hashes agree, but the sums may not, and the domains have not all been looked at.
    bool confirm(int light, const Leaf& leaf, int entry) {
      if (!tally_.spend(HalvesPlan::work_per_match)) return false;
      std::uint64_t path = leaf.path;
      for (int depth = plan_.outer.size() - 1; depth >= 0; --depth, path >>= bits_per_digit)
        digits_[plan_.outer.symbols[depth]] = static_cast<Digit>(path % (1 << bits_per_digit));
      decode_placement(search_.inner_sums_.placement(entry), DigitSet(leaf.free),
                       plan_.inner.symbols, digits_);
      decode_placement(light, light_digits_, plan_.light.symbols, digits_);
      Weight sum = 0;
      for (const int symbol : search_.problem_.open) {
        if (!domains_[symbol].has(digits_[symbol])) return true;
        sum += search_.weights_.of_symbol[symbol] * digits_[symbol];
      }
      if (sum == search_.weights_.target) tally_.found(digits_);
      return true;
    }

    const HalvesSearch& search_;
    const HalvesPlan& plan_;
    const Domains& domains_;
    Tally& tally_;
    PlacementSums<Hash> light_sums_;
    Assignment digits_;
    HashJoin join_;
    // These belong to the division of the digits in hand.
    DigitSet light_digits_;
    lower::Range light_reach_;
    std::uint64_t table_size_ = 0;  // It is 0 until something needs the table.
    std::vector<Leaf> leaves_ = std::vector<Leaf>(2 * batch);  // It has room for the next batch.
    int leaf_count_ = 0;
    int probed_ = 0;
  };

  const lower::Problem& problem_;
  lower::Weights weights_;
  HalvesPlan plan_;
  DigitSet digits_;
  int heavy_;
  std::vector<Weight> light_weights_;  // They ascend, with a 0 for each digit that goes unused.
  // Each depth has the weights of the heavy letters after it.
  std::array<PerLetter, HalvesPlan::most_outer> later_weights_{};
  mutable SortedSums inner_sums_;
};

}  // namespace

std::unique_ptr<Search> plan_halves(const lower::Problem& problem) {
  if (!problem.is_one_distinct_sum()) return nullptr;
  lower::Weights weights = lower::make_weights(problem);
  if (weights.columns) return nullptr;
  auto plan = divide_letters(problem, weights.of_symbol);
  if (!plan) return nullptr;
  return std::make_unique<HalvesSearch>(problem, std::move(weights), std::move(*plan));
}

}  // namespace sendmore::kernels
