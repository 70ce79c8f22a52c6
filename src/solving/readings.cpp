#include "solving/readings.hpp"

#include "core/model/spelling.hpp"
#include "solving/choose.hpp"

namespace sendmore::solving {
namespace {

using model::Notation;
using model::NoteKind;

enum class Outlook : std::uint8_t { solvable, unknown, unsolvable };
using Outlooks = std::vector<Outlook>;  // Each reading of one notation has one.

// The search is limited by work and not by time, so that every machine makes the same choice.
Outlook outlook(const model::Puzzle& puzzle, std::uint64_t work, const Budget& budget) {
  const lower::Problem problem = lower::make_problem(puzzle, lower::Spare::search);
  const Choice choice = choose(problem, nullptr, {budget, work, 1});
  if (!choice.search) return Outlook::unsolvable;
  kernels::Tally tally(budget, [](AssignmentView) { return kernels::Tally::Want::nothing; });
  tally.limit_work(work);
  choice.search->run(problem.domains, tally);
  if (tally.count() != 0) return Outlook::solvable;
  return tally.cut_short() ? Outlook::unknown : Outlook::unsolvable;
}

// All readings share one allowance of work.
std::vector<Outlooks> outlooks_of(const model::Readings& notations, const Budget& budget) {
  constexpr std::uint64_t work_for_all = 200'000'000;
  std::size_t readings = 0;
  for (const Notation& notation : notations) readings += notation.readings.size();
  if (readings == 1) return {{Outlook::unknown}};
  std::vector<Outlooks> all;
  for (const Notation& notation : notations) {
    Outlooks& outlooks = all.emplace_back();
    for (const model::Reading& reading : notation.readings) {
      outlooks.push_back(outlook(reading.puzzle, work_for_all / readings, budget));
      if (budget.spent()) throw OutOfTime("time ran out while reading the puzzle");
    }
  }
  return all;
}

std::string first_few_of(const std::vector<std::string>& names) {
  constexpr std::size_t most_named = 2;
  std::string text;
  for (std::size_t i = 0; i < std::min(names.size(), most_named); ++i)
    text += (i == 0 ? "" : ", or ") + names[i];
  return names.size() > most_named ? text + ", or in some other way" : text;
}

model::Note layout_note(const Notation& notation, const Outlooks& outlooks, std::size_t chosen) {
  std::vector<std::string> rivals;
  std::vector<std::string> refuted;
  for (std::size_t i = 0; i < outlooks.size(); ++i) {
    if (i != chosen)
      (outlooks[i] == Outlook::unsolvable ? refuted : rivals).push_back(notation.readings[i].name);
  }
  std::string text = "Read " + notation.readings[chosen].name + ".";
  if (!rivals.empty()) text += " It can also be read " + first_few_of(rivals) + ".";
  if (!refuted.empty())
    text += " There is no solution if it is read " + first_few_of(refuted) + ".";
  return {rivals.empty() ? NoteKind::reading : NoteKind::rival,
          text + " " + notation.layout_advice};
}

// What the notation makes of the text follows its name, if that is short enough to show.
std::string describe_notation(const Notation& notation, const model::Puzzle& puzzle) {
  constexpr std::size_t longest = 120;
  const std::string spelt = model::spell_briefly(puzzle);
  return (notation.name.empty() ? "literally" : notation.name) +
         (spelt.size() <= longest ? ": " + spelt : "");
}

// There is none for the literal notation, unless a rival has a solution too.
std::optional<model::Note> notation_note(const model::Readings& notations,
                                         const std::vector<Outlooks>& outlooks, std::size_t chosen,
                                         const model::Puzzle& puzzle) {
  const Notation& notation = notations[chosen];
  model::Note note{NoteKind::reading, "Read " + describe_notation(notation, puzzle) + ".",
                   notation.concerns};
  std::string advice = notation.advice;
  for (std::size_t i = 0; i < notations.size() && note.kind != NoteKind::rival; ++i) {
    const auto best = std::ranges::min_element(outlooks[i]);
    if (i < chosen && notations[i].name.empty())
      note.message += " Taken literally it has no solution.";
    if (i == chosen || *best != Outlook::solvable) continue;
    const model::Reading& rival =
        notations[i].readings[static_cast<std::size_t>(best - outlooks[i].begin())];
    note.kind = NoteKind::rival;
    note.message += " It can also be read " + describe_notation(notations[i], rival.puzzle) + ".";
    if (notation.name.empty()) {
      advice = notations[i].advice;
      note.concerns = notations[i].concerns;
    }
  }
  if (notation.name.empty() && note.kind != NoteKind::rival) return std::nullopt;
  note.message += " " + advice;
  return note;
}

struct ReadingPlace {
  std::size_t notation = 0;
  std::size_t reading = 0;

  bool operator==(const ReadingPlace&) const = default;
};

ReadingPlace likeliest(const std::vector<Outlooks>& outlooks) {
  const auto hopeful = std::ranges::find_if(
      outlooks, [](const Outlooks& each) { return std::ranges::min(each) != Outlook::unsolvable; });
  const Outlooks& own = hopeful == outlooks.end() ? outlooks[0] : *hopeful;
  return {static_cast<std::size_t>(&own - outlooks.data()),
          static_cast<std::size_t>(std::ranges::min_element(own) - own.begin())};
}

std::string name_of_reading(const model::Readings& notations, ReadingPlace place) {
  const Notation& notation = notations[place.notation];
  const model::Reading& reading = notation.readings[place.reading];
  if (reading.name.empty()) return describe_notation(notation, reading.puzzle);
  return notation.name.empty() ? reading.name : reading.name + ", " + notation.name;
}

}  // namespace

model::Puzzle choose_reading(model::Readings notations, const Budget& budget) {
  const int wanted = notations[0].readings[0].puzzle.rules.reading;
  if (wanted <= 1 && notations.size() == 1 && notations[0].name.empty() &&
      notations[0].readings[0].name.empty())
    return std::move(notations[0].readings[0].puzzle);

  std::vector<ReadingPlace> places;
  for (std::size_t notation = 0; notation < notations.size(); ++notation) {
    for (std::size_t reading = 0; reading < notations[notation].readings.size(); ++reading)
      places.push_back({notation, reading});
  }
  if (wanted > size_of(places)) {
    throw InputError(Message::option("reading") + ": the text has only " +
                     std::to_string(places.size()) +
                     (places.size() == 1 ? " reading" : " readings"));
  }
  const std::vector<Outlooks> outlooks = outlooks_of(notations, budget);
  const ReadingPlace taken = wanted > 0 ? places[wanted - 1] : likeliest(outlooks);
  model::Reading& chosen = notations[taken.notation].readings[taken.reading];
  for (int at = 0; at < size_of(places); ++at) {
    if (places[at] != taken &&
        outlooks[places[at].notation][places[at].reading] != Outlook::unsolvable)
      chosen.puzzle.rivals.push_back({at + 1, name_of_reading(notations, places[at])});
  }
  if (wanted > 0) {
    chosen.puzzle.notes.push_back({NoteKind::reading,
                                   "Read " + name_of_reading(notations, taken) + ", as asked.",
                                   "reading"});
    return std::move(chosen.puzzle);
  }
  if (auto note = notation_note(notations, outlooks, taken.notation, chosen.puzzle))
    chosen.puzzle.notes.push_back(std::move(*note));
  if (!chosen.name.empty())
    chosen.puzzle.notes.push_back(
        layout_note(notations[taken.notation], outlooks[taken.notation], taken.reading));
  return std::move(chosen.puzzle);
}

}  // namespace sendmore::solving
