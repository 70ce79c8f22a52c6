#include "explaining/deduce/script.hpp"

namespace sendmore::deduce {
namespace {

bool reaches(Reasoner& reasoner, std::span<const Act> script, Position position, const Goal& goal) {
  play(reasoner, script, position);
  return goal(position);
}

}  // namespace

void Position::narrow(int variable, DigitSet keep) {
  state.narrow(variable, keep);
  refuted |= state.emptied() != model::none;
}

Position Position::supposing(int variable, int bit) const {
  Position supposed = *this;
  supposed.narrow(variable, DigitSet::of(bit));
  return supposed;
}

void Position::take(const Finding& finding) {
  refuted |= finding.contradiction;
  for (const proof::Values& values : finding.values) narrow(values.variable, values.set);
}

void play(Reasoner& reasoner, const Act& act, Position& position) {
  if (position.refuted) return;
  if (!act.is_split()) {
    if (reasoner.apply(act.move, position.state)) position.take(reasoner.finding());
    return;
  }
  DigitSet keep = position.state[act.variable];
  for (const Case& each : act.cases) {
    if (!keep.has(each.bit)) continue;
    Position supposed = position.supposing(act.variable, each.bit);
    play(reasoner, each.script, supposed);
    if (supposed.refuted) keep -= DigitSet::of(each.bit);
  }
  position.narrow(act.variable, keep);
}

void play(Reasoner& reasoner, std::span<const Act> script, Position& position) {
  for (const Act& act : script) play(reasoner, act, position);
}

void trim(Reasoner& reasoner, Script& script, const Position& start, const Goal& goal,
          const std::function<bool()>& has_time) {
  std::vector<Position> before{start};
  for (const Act& act : script) {
    before.push_back(before.back());
    play(reasoner, act, before.back());
  }
  for (int i = size_of(script) - 1; i >= 0 && has_time(); --i) {
    if (reaches(reasoner, std::span(script).subspan(i + 1), before[i], goal)) {
      script.erase(script.begin() + i);
      continue;
    }
    std::vector<Case>& cases = script[i].cases;
    for (int j = size_of(cases) - 1; j >= 0 && cases.size() > 1; --j) {
      Case spare = std::move(cases[j]);
      cases.erase(cases.begin() + j);
      if (!reaches(reasoner, std::span(script).subspan(i), before[i], goal))
        cases.insert(cases.begin() + j, std::move(spare));
    }
  }
}

void mute(Reasoner& reasoner, Script& script, const Position& start, const Goal& goal,
          const std::function<bool()>& has_time) {
  Position position = start;
  for (std::size_t i = 0; i < script.size() && !position.refuted && has_time();
       play(reasoner, script[i++], position)) {
    Act& act = script[i];
    for (Case& each : act.cases) {
      const Position supposed = position.supposing(act.variable, each.bit);
      trim(reasoner, each.script, supposed, is_refuted, has_time);
      mute(reasoner, each.script, supposed, is_refuted, has_time);
    }
    if (act.is_split() || !reasoner.apply(act.move, position.state)) continue;
    for (const proof::Values& values : std::vector(reasoner.finding().values)) {
      // That a letter is found is always worth saying.
      if (values.set.single()) continue;
      const std::uint64_t before = act.move.muted;
      act.move.muted |= std::uint64_t{1} << (values.variable % 64);
      if (!reaches(reasoner, std::span(script).subspan(i), position, goal)) act.move.muted = before;
    }
  }
}

int count_steps(std::span<const Act> script) {
  int steps = size_of(script);
  for (const Act& act : script) {
    for (const Case& each : act.cases) steps += 1 + count_steps(each.script);
  }
  return steps;
}

}  // namespace sendmore::deduce
