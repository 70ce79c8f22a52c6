// Hiding a digit never removes a rival solution, so a digit that had to stay once has to stay for
// good, and one pass over the digits leaves a skeleton in which every clue is needed. How many
// clues are left depends on the order of the pass, so the best of several orders is kept.
//
// The result depends only on which skeletons have one solution, and not on how the solver finds
// that out. That is why it is the same everywhere.

#include "creating/sources/long_forms/skeleton.hpp"

#include <algorithm>

#include "core/integers.hpp"
#include "core/random.hpp"
#include "creating/sources/long_forms/long_trial.hpp"
#include "creating/sources/read_back.hpp"

namespace sendmore::creating {
namespace {

// The clues say which digits of the working are shown.
using SkeletonClues = std::vector<bool>;

class DigitHider {
 public:
  DigitHider(const Working& working, const Rules& rules, const Budget& budget)
      : working_(working), rules_(rules), budget_(budget) {}

  [[nodiscard]] std::string line(const SkeletonClues& clues) const {
    constexpr std::string_view numerals = "0123456789";
    std::vector<std::string_view> marks;
    marks.reserve(clues.size());
    for (std::size_t at = 0; at < clues.size(); ++at)
      marks.push_back(clues[at] ? numerals.substr(working_.digits()[at], 1) : "?");
    return working_.line(marks);
  }

  bool is_unique(const SkeletonClues& clues) {
    const auto fits = [&](const std::vector<Digit>& rival) {
      for (std::size_t at = 0; at < clues.size(); ++at) {
        if (clues[at] && rival[at] != working_.digits()[at]) return false;
      }
      return true;
    };
    if (budget_.spent() || std::ranges::any_of(rivals_, fits)) return false;
    Trial trial = try_line(line(clues), working_, rules_, budget_);
    if (!trial.rival.empty()) rivals_.push_back(std::move(trial.rival));
    return trial.unique;
  }

  // Most digits can be hidden, so they are tried in runs, which are halved on failure.
  void hide(SkeletonClues& clues, std::span<const int> order) {
    for (const int at : order) clues[at] = false;
    if (is_unique(clues)) return;
    for (const int at : order) clues[at] = true;
    if (order.size() <= 1) return;
    hide(clues, order.first(order.size() / 2));
    hide(clues, order.subspan(order.size() / 2));
  }

 private:
  const Working& working_;
  const Rules& rules_;
  const Budget& budget_;
  std::vector<std::vector<Digit>> rivals_;  // Each spares a search wherever it fits the clues.
};

}  // namespace

std::optional<std::string> make_skeleton(const Working& working, const Recipe& recipe,
                                         std::uint64_t seed, const Budget& budget) {
  // Twice as many would take twice as long, and save about a tenth of a clue.
  constexpr int orders_tried = 8;

  // A digit past 9 cannot be a clue, since it would be read as a letter.
  SkeletonClues all(working.digits().size());
  std::vector<int> order;
  for (int at = 0; at < size_of(all); ++at) {
    all[at] = working.digits()[at] <= 9;
    if (all[at]) order.push_back(at);
  }
  DigitHider hider(working, recipe.rules, budget);
  if (!hider.is_unique(all)) return std::nullopt;

  Random random(seed);
  SkeletonClues best = all;
  for (int tried = 0; tried < orders_tried; ++tried) {
    random.shuffle(order);
    SkeletonClues clues = all;
    hider.hide(clues, order);
    if (std::ranges::count(clues, true) < std::ranges::count(best, true)) best = std::move(clues);
  }
  std::erase_if(order, [&](int at) -> bool { return best[at]; });
  const auto line_with = [&](int given_back) {
    SkeletonClues clues = best;
    for (const int at : std::span(order).first(given_back)) clues[at] = true;
    return hider.line(clues);
  };
  std::optional<std::string> line = made_easy_enough(line_with, size_of(order) - 1, recipe, budget);
  // A trial that was cut short may have kept a clue that is not needed.
  if (budget.spent()) return std::nullopt;
  return line;
}

}  // namespace sendmore::creating
