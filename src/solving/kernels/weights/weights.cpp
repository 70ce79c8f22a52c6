// The weights kernel: one sum of distinct letters, as Σ weight × digit = target.
//
// The heaviest letter goes first, and a branch ends when the other letters cannot make up the rest
// with the digits that are still free. Nodes are expanded a batch at a time, with no branch on the
// outcome of a test, since a mispredicted branch costs more than the test. When six digits are
// left, a vector sieve tries all their placements at once.

#include "solving/lower/weights.hpp"

#include <cmath>

#include "solving/kernels/children.hpp"
#include "solving/kernels/kernel.hpp"
#include "solving/kernels/weights/sieve.hpp"

namespace sendmore::kernels {
namespace {

constexpr int work_per_child = 3;  // Work is estimated in nanoseconds.
constexpr int work_per_sieved_node = 12;

class WeightsSearch final : public Search {
 public:
  WeightsSearch(const lower::Problem& problem, Sieve sieve)
      : problem_(problem),
        weights_(lower::make_weights(problem)),
        order_(problem.open),
        digits_(problem.open_digits()),
        letters_(size_of(order_)),
        free_(digits_.size()),
        sieve_(sieve) {
    std::ranges::sort(order_, [this](int a, int b) {
      const Weight heavy_a = std::abs(weights_.of_symbol[a]);
      const Weight heavy_b = std::abs(weights_.of_symbol[b]);
      return heavy_a != heavy_b ? heavy_a > heavy_b : a < b;
    });
    // Digits that go unused are taken by letters of no weight.
    for (int depth = 0; depth < letters_; ++depth)
      weight_[depth] = weights_.of_symbol[order_[depth]];
    // With fewer than three real letters left, most of the sieve's work would be repeats.
    if (free_ >= sieve_digits && letters_ - (free_ - sieve_digits) >= 3) {
      sieve_depth_ = free_ - sieve_digits;
      for (int i = 0; i < sieve_digits; ++i) {
        if (sieve_depth_ + i < letters_) sieve_placements_ *= sieve_digits - i;
        sieve_weights_[i] = static_cast<std::uint16_t>(weight_[sieve_depth_ + i]);
      }
    }
  }

  void run(const Domains& domains, Tally& tally) const override {
    if (letters_ > free_) return;
    WeightNode root{weights_.target, digits_.bits(), 0};
    Walk(*this, domains, tally).descend(0, {&root, 1});
  }

  // A node survives with about the chance that the sum so far lands within the remaining letters'
  // reach, taken as twice their spread. The spread of a sum is the root of its squared weights.
  [[nodiscard]] double cost() const override {
    constexpr double false_hits = 0.02;   // This share of nodes passes the sieve by chance.
    constexpr double dense_spread = 100;  // By estimate, every node passes below this spread.
    std::array<double, max_base + 1> squares{};
    for (int depth = letters_ - 1; depth >= 0; --depth) {
      const auto weight = static_cast<double>(weight_[depth]);
      squares[depth] = squares[depth + 1] + (weight * weight);
    }
    double placements = 1;
    double work = 0;
    for (int depth = 0; depth < letters_ && depth < free_; ++depth) {
      const double nodes =
          placements * std::min(1.0, 2 * std::sqrt((squares[depth] + 1) / (squares[0] + 1)));
      if (depth == sieve_depth_) {
        work += nodes * work_per_sieved_node;
        placements *=
            std::max(false_hits, std::min(1.0, dense_spread / std::sqrt(squares[depth] + 1)));
      }
      work += (depth == sieve_depth_ ? false_hits : 1) * nodes * (free_ - depth) * work_per_child;
      placements *= free_ - depth;
    }
    return work;
  }

  [[nodiscard]] std::vector<int> split_order() const override { return order_; }

 private:
  class Walk {
   public:
    Walk(const WeightsSearch& plan, const Domains& domains, Tally& tally)
        : plan_(plan), domains_(domains), tally_(tally) {}

    void descend(int depth, std::span<WeightNode> nodes) {
      if (depth == plan_.sieve_depth_) {
        tally_.spend(nodes.size() * work_per_sieved_node);
        tally_.tested(nodes.size() * plan_.sieve_placements_);
        nodes = nodes.first(plan_.sieve_(nodes, plan_.sieve_weights_));
      }
      if (nodes.empty()) return;
      levels_[depth] = nodes.data();
      if (depth == plan_.letters_) {
        for (const WeightNode& leaf : nodes) report(leaf);
        return;
      }
      const int free = plan_.free_ - depth;

      std::array<WeightNode, sieve_capacity> children;
      for (int next = 0; next < size_of(nodes) && !tally_.stopped();) {
        const int first = next;
        const auto [count, end] = (this->*expander(free))(depth, nodes, first, children.data());
        next = end;
        tally_.spend(static_cast<std::uint64_t>(next - first) * free * work_per_child);
        // Below the sieve are only states that it has tested already.
        if (plan_.sieve_depth_ < 0 || depth < plan_.sieve_depth_)
          tally_.tested(static_cast<std::uint64_t>(next - first) * free);
        descend(depth + 1, std::span(children).first(count));
      }
    }

   private:
    // The weights come in ascending order, with a 0 for each digit that goes unused.
    const PerLetter& weights_after(int depth) {
      PerLetter& sorted = sorted_[depth];
      if (depth >= sorted_depths_) {
        sorted_depths_ = depth + 1;
        // They are in order of size already, so each goes to one end or the other.
        int low = 0;
        int high = plan_.free_ - depth - 2;
        for (int later = depth + 1; later < plan_.free_; ++later) {
          const Weight weight = plan_.weight_[later];
          sorted[weight < 0 ? low++ : high--] = weight;
        }
      }
      return sorted;
    }

    struct Expanded {
      int children;
      int next;  // This is the first node that was not expanded.
    };

    // Most time is spent just above the sieve, where it pays to unroll the loops over the digits.
    using Expander = Expanded (Walk::*)(int, std::span<const WeightNode>, int, WeightNode*);
    static Expander expander(int free) {
      switch (free) {
        case sieve_digits + 1: return &Walk::expand<sieve_digits + 1>;
        case sieve_digits + 2: return &Walk::expand<sieve_digits + 2>;
        default: return &Walk::expand<0>;
      }
    }

    // This expands nodes from `next` on while their children are sure to fit. `Free` is the number
    // of free digits, or 0 for any.
    template <int Free>
    Expanded expand(int depth, std::span<const WeightNode> nodes, int next, WeightNode* children) {
      const int free = Free != 0 ? Free : plan_.free_ - depth;
      const PerLetter& lighter = weights_after(depth);
      const Weight weight = plan_.weight_[depth];
      const Weight slack = plan_.weights_.slack;
      const DigitSet domain = domains_[plan_.order_[depth]];
      WeightNode* child = children;
      int index = next;
      for (; index < size_of(nodes) && child - children + free <= sieve_capacity; ++index) {
        const WeightNode node = nodes[index];
        visit_children(DigitSet(node.free), free, node.rest, weight, lighter, {-slack, slack},
                       [&](int digit, Weight rest, bool in_reach) {
                         const DigitSet taken = DigitSet::of(digit);
                         *child = {rest, node.free ^ taken.bits(), index};
                         child += static_cast<int>(in_reach) &
                                  static_cast<int>(!(domain & taken).empty());
                       });
      }
      return {static_cast<int>(child - children), index};
    }

    void report(const WeightNode& leaf) {
      const lower::ColumnSystem* columns = plan_.weights_.columns.get();
      if (tally_.stopped()) return;
      if (columns == nullptr && !tally_.wants_solutions()) {
        tally_.found({});
        return;
      }
      if (digits_.empty()) digits_ = plan_.problem_.known;
      const WeightNode* node = &leaf;
      for (int depth = plan_.letters_ - 1; depth >= 0; --depth) {
        const WeightNode* parent = &levels_[depth][node->parent];
        digits_[plan_.order_[depth]] =
            static_cast<Digit>(DigitSet(parent->free ^ node->free).lowest());
        node = parent;
      }
      if (columns != nullptr) {
        const int holding = columns->columns_that_hold(digits_);
        tally_.spend(static_cast<std::uint64_t>(holding + 1) * plan_.letters_);
        if (holding < size_of(columns->columns)) return;
      }
      tally_.found(digits_);
    }

    const WeightsSearch& plan_;
    const Domains& domains_;
    Tally& tally_;
    std::array<const WeightNode*, max_base + 1> levels_;  // Each depth has its batch in hand.
    std::array<PerLetter, max_base> sorted_;
    int sorted_depths_ = 0;
    Assignment digits_;
  };

  const lower::Problem& problem_;
  lower::Weights weights_;
  std::vector<int> order_;
  DigitSet digits_;
  int letters_;
  int free_;
  PerLetter weight_{};  // It is indexed by depth.
  Sieve sieve_;
  int sieve_depth_ = -1;
  SieveWeights sieve_weights_{};
  std::uint64_t sieve_placements_ = 1;
};

std::unique_ptr<Search> plan(const lower::Problem& problem, Sieve sieve) {
  return problem.is_one_distinct_sum() ? std::make_unique<WeightsSearch>(problem, sieve) : nullptr;
}

}  // namespace

std::unique_ptr<Search> plan_weights(const lower::Problem& problem) {
  return plan(problem, fastest_sieve());
}

std::unique_ptr<Search> plan_weights_portable(const lower::Problem& problem) {
  return plan(problem, sieve_portable);
}

}  // namespace sendmore::kernels
