#pragma once

#include <functional>

#include "explaining/deduce/rules.hpp"

namespace sendmore::deduce {

struct Act;
using Script = std::vector<Act>;

// A value of a variable, and how it leads to a contradiction.
struct Case {
  int bit = 0;
  Script script;
};

// A move; or, if there are cases, the ruling out of some values of `variable`.
struct Act {
  Move move{};
  int variable = model::none;
  std::vector<Case> cases{};

  [[nodiscard]] bool is_split() const { return variable != model::none; }
};

// A state, or a contradiction.
struct Position {
  State state;
  bool refuted = false;

  void take(const Finding& finding);
  void narrow(int variable, DigitSet keep);
  [[nodiscard]] Position supposing(int variable, int bit) const;
};

// An act that no longer tells anything is passed over.
void play(Reasoner& reasoner, const Act& act, Position& position);
void play(Reasoner& reasoner, std::span<const Act> script, Position& position);

using Goal = std::function<bool(const Position&)>;

// The goal of every case.
inline bool is_refuted(const Position& position) { return position.refuted; }

// Drops each act and case without which the script still reaches the goal. It plays the rest again
// to find out, so it needs no record of what depends on what.
void trim(Reasoner& reasoner, Script& script, const Position& start, const Goal& goal,
          const std::function<bool()>& has_time);

// Then silences each conclusion that is not needed, within cases too.
void mute(Reasoner& reasoner, Script& script, const Position& start, const Goal& goal,
          const std::function<bool()>& has_time);

// As it would be written out.
int count_steps(std::span<const Act> script);

}  // namespace sendmore::deduce
