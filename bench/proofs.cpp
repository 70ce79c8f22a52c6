#include "proofs.hpp"

#include <fmt/format.h>

#include <ctime>
#include <sstream>

#include "core/model/columns.hpp"
#include "engine/puzzles.hpp"

#include "explaining/proof/checker.hpp"

namespace sendmore::bench {
namespace {

struct Figures {
  int words = 0;
  double milliseconds = 0;
  bool finished = true;
};

// Each trial beyond a glance at a times table costs a reader as much as three words.
int words_of(const proof::Step& step) {
  constexpr std::uint64_t easy_trials = 10;
  constexpr std::uint64_t endless = 1'000'000;
  std::istringstream text(showing::step_text(step));
  int words = 3 * static_cast<int>(std::clamp(step.trials, easy_trials, endless) - easy_trials);
  for (std::string word; text >> word;) words += word == "|" ? 0 : 1;
  return words;
}

Figures measure(const model::Puzzle& puzzle) {
  const std::clock_t start = std::clock();
  const proof::Proof proof = explaining::explain(puzzle).proof;
  Figures figures{.milliseconds = static_cast<double>(std::clock() - start) * 1000 / CLOCKS_PER_SEC,
                  .finished = proof.verdict != proof::Verdict::unfinished};
  if (const std::string fault = check_proof(puzzle, proof); !fault.empty())
    throw std::runtime_error(fault);
  for (const proof::Step& step : proof.steps) figures.words += words_of(step);
  return figures;
}

}  // namespace

void report_proofs(const PuzzleSet& set) {
  fmt::print("\nExplanations, each verified by the checker\n");
  for (const char* classic : {"SEND + MORE = MONEY", "DONALD + GERALD = ROBERT"}) {
    const Figures figures = measure(engine::load_puzzle(classic));
    fmt::print("{}: {} words, {:.0f} ms\n", classic, figures.words, figures.milliseconds);
  }
  std::vector<Figures> all;
  for (const std::string& text : set.puzzles) {
    const model::Puzzle puzzle = engine::load_puzzle(text, set.rules);
    const model::Layout layout = model::layout_in_columns(puzzle);
    if (layout.form == model::Form::sum && layout.rows.size() == 3) all.push_back(measure(puzzle));
  }
  if (all.empty()) return;
  std::ranges::sort(all, {}, &Figures::words);
  fmt::print(
      "{}, {} sums of two addends: median {} words, most {}; {} unfinished; slowest {:.0f} ms\n",
      set.name, all.size(), all[all.size() / 2].words, all.back().words,
      std::ranges::count(all, false, &Figures::finished),
      std::ranges::max(all, {}, &Figures::milliseconds).milliseconds);
}

}  // namespace sendmore::bench
