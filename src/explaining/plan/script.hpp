#pragma once

#include "explaining/plan/goal.hpp"
#include "explaining/rules/rules.hpp"

// A script says which rule to apply where. It holds no facts, so it can be played again with moves
// left out, and whatever still follows is found afresh.
namespace sendmore::explaining {

struct Move;
using Script = std::vector<Move>;

struct Move {
  const Rule* rule = nullptr;
  Target target{};
  // A supposition has these: what it takes of the target's variable, the moves that refute that,
  // and what holds instead.
  Values supposed{};
  Script refutation{};
  Fact instead{};
};

// A player takes steps, and counts their words. It writes them down if it has somewhere to.
class Player {
 public:
  explicit Player(Knowledge start, std::vector<proof::Step>* steps = nullptr)
      : known(std::move(start)), steps_(steps) {}

  // These return whether anything was found. A move that searches is told where it found it.
  bool play(Move& move);
  bool play(const Move& move);
  // It stops at the goal, and says whether it got there.
  bool play(std::span<const Move> moves, const Goal& goal);
  void take(Inference& inference, const Rule& rule);
  // This opens a supposition. It returns false if that would tell nothing.
  bool suppose(const Move& move);

  Knowledge known;
  int cost = 0;
  std::uint64_t work = 0;

 private:
  bool refute(const Move& move);
  void record(Inference& inference, const Knowledge& before);

  std::vector<proof::Step>* steps_;
  int depth_ = 0;
};

}  // namespace sendmore::explaining
