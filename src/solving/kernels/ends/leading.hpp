#pragma once

#include <memory>

#include "solving/kernels/ends/plan.hpp"
#include "solving/kernels/link.hpp"
#include "solving/kernels/tally.hpp"

namespace sendmore::kernels {

class LeadingWalk {
 public:
  // The visitor is told the digits that are still free, once those of the stages are in `digits`.
  using Visitor = std::function<void(DigitSet free)>;

  LeadingWalk(std::span<const LeadingStage> stages, int base, const Domains& domains, Tally& tally,
              Assignment& digits, Visitor visit);

  // The walk visits every placement of the stages' letters that the bounds allow.
  void run(const Fractions& values, DigitSet free);

 private:
  struct Node {
    std::int64_t a;
    std::int64_t b;
    std::int64_t c;
    std::uint64_t free;
  };
  // A batch goes on once it has this many. Parents are taken a few at a time, and each may add a
  // node for every pair of digits.
  static constexpr int batch = 256;
  static constexpr int parents_at_once = 16;
  static constexpr int capacity = batch + (parents_at_once * max_base * max_base);
  struct Level {
    std::array<Link, capacity> links;
    std::array<Node, capacity> nodes;
  };

  void descend(int depth, int size);
  // This goes on from `next_parent` until there is a batch, and returns its size.
  int link_children(int depth, int& next_parent, int size);
  void build_children(int depth, int size);
  void visit_leaf(int leaf);

  std::span<const LeadingStage> stages_;
  int base_;
  const Domains& domains_;
  Tally& tally_;
  Assignment& digits_;
  Visitor visit_;
  std::unique_ptr<Level[]> levels_;  // NOLINT(*-avoid-c-arrays): a vector would clear them
};

}  // namespace sendmore::kernels
