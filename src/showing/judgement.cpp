#include "showing/judgement.hpp"

#include "core/model/spelling.hpp"
#include "showing/json/json.hpp"

namespace sendmore::showing {
namespace {

using marking::Judgement;
using marking::Outcome;

struct Wording {
  const char* name;
  const char* verdict;
};

Wording wording(Outcome outcome) {
  switch (outcome) {
    case Outcome::right: return {"right", "Right."};
    case Outcome::unfinished: return {"unfinished", "Right so far."};
    case Outcome::wrong: return {"wrong", "Wrong."};
    case Outcome::dead_end: return {"dead_end", "Dead end."};
    case Outcome::undecided: break;
  }
  return {"undecided", "Undecided."};
}

bool can_be_finished(Outcome outcome) {
  return outcome == Outcome::right || outcome == Outcome::unfinished;
}

Json culprit_json(const model::Puzzle& puzzle, std::span<const reading::Entry> attempt, int index) {
  if (index == model::none) return nullptr;
  const auto [symbol, digit] = attempt[index];
  Json culprit = {{"index", index}};
  if (puzzle.symbols[symbol].blank) {
    culprit["blank"] =
        std::ranges::count(std::span(puzzle.symbols).first(symbol), true, &model::Symbol::blank);
  } else {
    culprit["letter"] = puzzle.symbols[symbol].name;
  }
  culprit["digit"] = digit;
  return culprit;
}

}  // namespace

std::string judgement_text(const Judgement& judgement, Style style) {
  const std::string verdict = wording(judgement.outcome).verdict;
  return (can_be_finished(judgement.outcome) ? style.good(verdict) : style.bad(verdict)) + " " +
         judgement.reason + "\n";
}

std::string judgement_line(const model::Puzzle& puzzle, const Judgement& judgement) {
  return model::spell_briefly(puzzle) + ": " + judgement_text(judgement, {});
}

std::string judgement_json(const model::Puzzle& puzzle, std::span<const reading::Entry> attempt,
                           const Judgement& judgement) {
  const auto unless_undecided = [&](bool value) {
    return judgement.outcome == Outcome::undecided ? Json() : Json(value);
  };
  Json object = {{"puzzle", model::spell(puzzle)},
                 {"outcome", wording(judgement.outcome).name},
                 {"correct", judgement.outcome == Outcome::right},
                 {"can_be_finished", unless_undecided(can_be_finished(judgement.outcome))},
                 {"reason", judgement.reason},
                 {"culprit", culprit_json(puzzle, attempt, judgement.culprit)}};
  if (!puzzle.notes.empty()) object["notes"] = texts_of(puzzle.notes);
  return object.dump() + "\n";
}

}  // namespace sendmore::showing
