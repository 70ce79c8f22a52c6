#include "creating/selections/selections.hpp"

#include "core/in_order.hpp"

namespace sendmore::creating {
namespace {

// A position counts the chosen puzzles that are done, and has this place after the last.
constexpr std::uint64_t past_the_last = UINT32_MAX;

}  // namespace

bool Selection::run(const Run& run, Position& position) const {
  if (finished(position)) return true;
  std::vector<Chosen> chosen = choose(run, done_);
  if (run.budget.spent()) return false;
  std::ranges::stable_sort(chosen, {}, &Chosen::rank);

  std::uint64_t unclaimed = position.mark.place;
  bool refused = false;
  const auto hand_over = [&](const std::string& described) {
    ++position.mark.place;
    done_ = static_cast<double>(position.mark.place) / static_cast<double>(chosen.size());
    if (position.puzzles >= chosen.size() || (run.is_known && run.is_known(described))) return true;
    ++position.puzzles;
    refused = !run.take(described);
    return !refused;
  };
  OrderedWork work{[&](const Budget& budget) {
    const auto index = std::make_shared<std::uint64_t>();
    const auto describe = [&, index, budget](const OrderedWork::Emit& emit) {
      Made made{chosen[*index].text};
      if (chosen[*index].from->complete(made, run.detail, budget) != Generator::Fit::yes) return;
      std::string described = run.describe(made);
      const std::size_t bytes = described.size();
      emit({[&, line = std::move(described)] { return hand_over(line); }, bytes});
    };
    return OrderedWork::Worker{[&, index] { return (*index = unclaimed++) < chosen.size(); },
                               describe};
  }};
  if (run.pulse) work.pulse = run.pulse;
  run_in_order(work, run.threads, run.budget);
  if (position.mark.place >= chosen.size()) position.mark.place = past_the_last;
  return refused || finished(position);
}

bool Selection::finished(const Position& position) const {
  return position.mark.place == past_the_last;
}

double Selection::fraction_done(const Position& position) const {
  return finished(position) ? 1 : done_;
}

}  // namespace sendmore::creating
