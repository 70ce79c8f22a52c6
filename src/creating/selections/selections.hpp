#pragma once

#include "creating/generator.hpp"

namespace sendmore::creating {

// A selection can hand nothing over until it has chosen all its puzzles. Choosing gives the same
// list each time, so a run that goes on from a position chooses again.
class Selection : public Maker {
 public:
  bool run(const Run& run, Position& position) const final;
  [[nodiscard]] bool finished(const Position& position) const final;
  [[nodiscard]] double fraction_done(const Position& position) const final;

 protected:
  struct Chosen {
    std::string text;
    const Generator* from = nullptr;
    int rank = 0;  // The lowest comes first.
  };

  // The run has the threads, the budget and the pulse. `done` is kept up to date, from 0 to 1.
  virtual std::vector<Chosen> choose(const Run& run, double& done) const = 0;

 private:
  mutable double done_ = 0;
};

std::unique_ptr<Maker> ramp_maker(const Recipe& recipe,
                                  const std::vector<std::string>& saved_words);
std::unique_ptr<Maker> best_maker(const Recipe& recipe,
                                  const std::vector<std::string>& saved_words);

// The puzzle must have been graded. docs/generate.md states this score.
int elegance_of(const Made& made);

}  // namespace sendmore::creating
