#include "solving/kernels/ends/leading.hpp"

#include <utility>

#include "solving/kernels/ends/window.hpp"

namespace sendmore::kernels {
namespace {

// A window far outside the digits wraps round, and may let a few through. Later tests catch those.
inline Link* link_window(Link* to, int parent, Window window, DigitSet guesses, DigitSet open,
                         std::uint64_t guess_is_taken) {
  for (const int digit : guesses) {
    const std::int64_t top = window.top + (digit * window.slope);
    const std::int64_t first = ((top - window.width) >> Window::bits) + 1;
    const DigitSet run = DigitSet::below(static_cast<int>((top >> Window::bits) + 1 - first));
    const DigitSet within(std::rotl(run.bits(), static_cast<int>(first & 63)));
    to = add_links(to, parent, digit, (within & open) - DigitSet(guess_is_taken << digit));
  }
  return to;
}

}  // namespace

LeadingWalk::LeadingWalk(std::span<const LeadingStage> stages, int base, const Domains& domains,
                         Tally& tally, Assignment& digits, Visitor visit)
    : stages_(stages),
      base_(base),
      domains_(domains),
      tally_(tally),
      digits_(digits),
      visit_(std::move(visit)),
      levels_(new Level[stages.size() + 1]) {}

void LeadingWalk::run(const Fractions& values, DigitSet free) {
  levels_[0].nodes[0] = {values.a, values.b, values.c, free.bits()};
  descend(0, 1);
}

void LeadingWalk::descend(int depth, int size) {
  if (depth == size_of(stages_)) {
    for (int leaf = 0; leaf < size && tally_.spend(EndsPlan::work_per_leaf); ++leaf)
      visit_leaf(leaf);
    return;
  }
  for (int parent = 0; parent < size && !tally_.stopped();) {
    const int children = link_children(depth, parent, size);
    if (children == 0) continue;
    build_children(depth, children);
    descend(depth + 1, children);
  }
}

int LeadingWalk::link_children(int depth, int& next_parent, int size) {
  const LeadingStage& stage = stages_[depth];
  const WindowMaker maker(stage);
  // With no letter to guess there is one guess, 0, whether that digit is free or not.
  const std::uint64_t guessing = stage.guessed != model::none ? 1 : 0;
  const DigitSet guessed_domain = guessing != 0 ? domains_[stage.guessed] : DigitSet();
  const auto guesses_of = [&](const Node& node) {
    return (DigitSet(node.free) & guessed_domain) | DigitSet(1 - guessing);
  };
  const DigitSet solved_domain = domains_[stage.solved];
  const Node* const nodes = levels_[depth].nodes.data();
  Link* const links = levels_[depth + 1].links.data();
  Link* to = links;
  int parent = next_parent;
  while (parent < size && to - links < batch) {
    // The windows of a few nodes are made together, so that their divisions overlap.
    const int count = std::min(parents_at_once, size - parent);
    std::array<Window, parents_at_once> windows;
    for (int i = 0; i < count; ++i) {
      const Node& node = nodes[parent + i];
      windows[i] = maker.make(node.a, node.b, node.c);
    }
    std::array<DigitSet, parents_at_once> guesses;
    // The filter pays only where most guesses fail, as in windows under a quarter of a digit.
    if (count == parents_at_once && guessing != 0 && windows[0].width < Window::one / 4) {
      guesses = promising_guesses(windows, base_);
    } else {
      guesses.fill(DigitSet::below(base_));
    }
    std::uint64_t hopeful = 0;
    for (int i = 0; i < count; ++i) {
      guesses[i] &= guesses_of(nodes[parent + i]);
      hopeful |= static_cast<std::uint64_t>(!guesses[i].empty()) << i;
    }
    for (const int i : DigitSet(hopeful)) {
      to = link_window(to, parent + i, windows[i], guesses[i],
                       DigitSet(nodes[parent + i].free) & solved_domain, guessing);
    }
    parent += count;
  }
  const int parents = parent - std::exchange(next_parent, parent);
  const int guesses = parents * guesses_of(nodes[0]).size();
  tally_.tested(guesses);
  tally_.spend((parents * EndsPlan::work_per_node) + (guesses * EndsPlan::work_per_guess));
  return static_cast<int>(to - links);
}

void LeadingWalk::build_children(int depth, int size) {
  const LeadingStage& stage = stages_[depth];
  const Fractions x = stage.guessed_weights;
  const Fractions z = stage.solved_weights;
  const std::uint64_t guessing = stage.guessed != model::none ? 1 : 0;
  const Level& level = levels_[depth];
  Level& next = levels_[depth + 1];
  for (int child = 0; child < size; ++child) {
    const Link link = next.links[child];
    const Node& parent = level.nodes[link.parent()];
    const int guessed = link.first_digit();
    const int solved = link.last_digit();
    next.nodes[child] = {parent.a + (x.a * guessed) + (z.a * solved),
                         parent.b + (x.b * guessed) + (z.b * solved),
                         parent.c + (x.c * guessed) + (z.c * solved),
                         parent.free ^ (guessing << guessed) ^ DigitSet::of(solved).bits()};
  }
}

void LeadingWalk::visit_leaf(int leaf) {
  std::uint32_t node = leaf;
  for (int depth = size_of(stages_); depth > 0; --depth) {
    const LeadingStage& stage = stages_[depth - 1];
    const Link link = levels_[depth].links[node];
    if (stage.guessed != model::none) digits_[stage.guessed] = link.first_digit();
    digits_[stage.solved] = link.last_digit();
    node = link.parent();
  }
  visit_(DigitSet(levels_[stages_.size()].nodes[leaf].free));
}

}  // namespace sendmore::kernels
