#pragma once

#include "solving/kernels/loops/key_table.hpp"
#include "solving/kernels/loops/machine.hpp"
#include "solving/kernels/tally.hpp"
#include "solving/lower/calculator.hpp"

namespace sendmore::kernels {

// The finisher turns the lanes that are alive into solutions, or only counts them.
class Finisher {
 public:
  // The digits are the walk's own, and hold those of the head.
  Finisher(const lower::Problem& problem, const LoopPlan& plan, const Domains& domains,
           Assignment& digits);

  void use_table(const KeyTable* table) { table_ = table; }
  void finish(const Machine& machine, const Block& block, int alive, DigitSet taken, Tally& tally);

 private:
  std::span<const int> hopeful_lanes(const Machine& machine, const Block& block, DigitSet taken);
  [[nodiscard]] std::uint64_t count(const Machine& machine, int lanes) const;
  [[nodiscard]] bool may_be_word(double key) const {
    return (static_cast<int>(key >= word_.low) & static_cast<int>(key <= word_.high)) != 0;
  }
  bool place(int symbol, int digit, DigitSet& taken);
  bool read_off(double key, DigitSet taken);
  void finish_lane(double key, DigitSet taken, Tally& tally);
  void accept(Tally& tally);

  const lower::Problem& problem_;
  const LoopPlan& plan_;
  const Domains& domains_;
  Assignment& digits_;
  const KeyTable* table_ = nullptr;
  lower::Calculator calculator_;
  Interval word_{0, 0};
  // The word's cells come units first, each with whether its symbol is found there.
  std::vector<std::pair<model::Cell, bool>> cells_;
  std::vector<int> lanes_;
  bool all_are_distinct_ = false;
  bool key_says_all_ = true;  // The key alone tells how many solutions a lane has.
};

}  // namespace sendmore::kernels
