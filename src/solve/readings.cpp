#include "solve/readings.hpp"

#include "solve/choose.hpp"

namespace sendmore::solving {
namespace {

enum class Outlook : std::uint8_t { solvable, unknown, unsolvable };

// Limited by work and not by time, so that every machine makes the same choice.
Outlook outlook(const model::Puzzle& puzzle, std::uint64_t work, const Budget& budget) {
  const lower::Problem problem = lower::make_problem(puzzle, lower::Spare::search);
  const Choice choice = choose(problem);
  if (!choice.search) return Outlook::unsolvable;
  kernels::Tally tally(budget, [](AssignmentView) { return kernels::Tally::Want::nothing; });
  tally.limit_work(work);
  choice.search->run(problem.domains, tally);
  if (tally.count() != 0) return Outlook::solvable;
  return tally.cut_short() ? Outlook::unknown : Outlook::unsolvable;
}

std::string join(const std::vector<std::string>& names) {
  constexpr std::size_t most_named = 2;
  std::string text;
  for (std::size_t i = 0; i < std::min(names.size(), most_named); ++i)
    text += (i == 0 ? "" : ", or ") + names[i];
  return names.size() > most_named ? text + ", or in some other way" : text;
}

}  // namespace

model::Puzzle choose_reading(model::Readings readings, const Budget& budget) {
  constexpr std::uint64_t work_for_all = 200'000'000;
  std::vector<model::Reading>& all = readings.all;
  if (all[0].name.empty()) return std::move(all[0].puzzle);

  std::vector<Outlook> outlooks;
  outlooks.reserve(all.size());
  for (const model::Reading& reading : all) {
    outlooks.push_back(all.size() == 1
                           ? Outlook::unknown
                           : outlook(reading.puzzle, work_for_all / all.size(), budget));
    if (budget.spent()) throw OutOfTime("time ran out while reading the puzzle");
  }
  const auto chosen =
      static_cast<std::size_t>(std::ranges::min_element(outlooks) - outlooks.begin());
  std::vector<std::string> rivals;
  std::vector<std::string> refuted;
  for (std::size_t i = 0; i < all.size(); ++i) {
    if (i != chosen) (outlooks[i] == Outlook::unsolvable ? refuted : rivals).push_back(all[i].name);
  }
  std::string note = "Read " + all[chosen].name + ".";
  if (!rivals.empty()) note += " It can also be read " + join(rivals) + ".";
  if (!refuted.empty()) note += " There is no solution if it is read " + join(refuted) + ".";
  all[chosen].puzzle.notes.push_back(
      {rivals.empty() ? model::NoteKind::reading : model::NoteKind::rival, model::Switch::none,
       note + " " + readings.advice});
  return std::move(all[chosen].puzzle);
}

}  // namespace sendmore::solving
