#include "proofs.hpp"

#include <fmt/format.h>

#include <ctime>

#include "core/model/columns.hpp"
#include "engine/puzzles.hpp"
#include "explaining/deduce/explain.hpp"
#include "explaining/proof/checker.hpp"

namespace sendmore::bench {
namespace {

struct Figures {
  int steps = 0;
  int splits = 0;
  int depth = 0;
  double milliseconds = 0;
  bool finished = true;
};

Figures measure(const model::Puzzle& puzzle) {
  const std::clock_t start = std::clock();
  const proof::Proof proof = deduce::explain(puzzle).proof;
  Figures figures{.steps = size_of(proof.steps),
                  .milliseconds = static_cast<double>(std::clock() - start) * 1000 / CLOCKS_PER_SEC,
                  .finished = proof.verdict != proof::Verdict::unfinished};
  if (const std::string fault = check_proof(puzzle, proof); !fault.empty())
    throw std::runtime_error(fault);
  for (const proof::Step& step : proof.steps) {
    figures.splits += static_cast<int>(step.rule == proof::Rule::cases);
    figures.depth = std::max(figures.depth, step.depth);
  }
  return figures;
}

}  // namespace

void report_proofs(const PuzzleSet& set) {
  fmt::print("\nExplanations, each verified by the checker\n");
  for (const char* classic : {"SEND + MORE = MONEY", "FORTY + TEN + TEN = SIXTY"}) {
    const Figures figures = measure(engine::load_puzzle(classic));
    fmt::print("{}: {} steps, case splits: {}, {:.1f} ms\n", classic, figures.steps, figures.splits,
               figures.milliseconds);
  }
  std::vector<Figures> all;
  for (const std::string& text : set.puzzles) {
    const model::Puzzle puzzle = engine::load_puzzle(text, set.rules);
    const model::Layout layout = model::layout_in_columns(puzzle);
    if (layout.form == model::Form::sum && layout.rows.size() == 3) all.push_back(measure(puzzle));
  }
  if (all.empty()) return;
  std::ranges::sort(all, {}, &Figures::steps);
  const auto shallow = std::ranges::count_if(
      all, [](const Figures& each) { return each.finished && each.depth <= 2; });
  fmt::print(
      "{}, {} sums of two addends: median {} steps, most {}; {} with cases at most two deep; {} "
      "unfinished; slowest {:.0f} ms\n",
      set.name, all.size(), all[all.size() / 2].steps, all.back().steps, shallow,
      std::ranges::count(all, false, &Figures::finished),
      std::ranges::max(all, {}, &Figures::milliseconds).milliseconds);
}

}  // namespace sendmore::bench
