#include "showing/explanation.hpp"
#include "core/model/spelling.hpp"
#include "showing/json/json.hpp"

namespace sendmore::showing {

std::string explanation_json(const Explained& explained) {
  const auto& [puzzle, proof, timed_out, solution] = explained.explanation;

  Json object = {{"puzzle", spell(puzzle)},
                 {"notes", texts_of(puzzle.notes)},
                 {"introduction", describe_names(explained.explanation)},
                 {"steps", steps_json(explained.explanation)},
                 {"verdict", verdict_json(proof)},
                 {"conclusion", describe_conclusion(explained)},
                 {"solutions", Json::array()},
                 {"complete", !timed_out},
                 {"difficulty", difficulty_json(proof)}};
  for (const Assignment& digits : explained.solutions)
    object["solutions"].push_back({{"text", spell(puzzle, digits)}});
  add_answers(object, puzzle, explained.answers);
  return object.dump() + "\n";
}

std::string hint_json(const model::Puzzle& puzzle, std::span<const reading::Entry> attempt,
                      const marking::Hint& hint, int strength) {
  Json object = {{"puzzle", spell(puzzle)},
                 {"mistake", hint.is_mistake()},
                 {"message", describe_standing(hint)}};
  if (hint.judgement.culprit != model::none) {
    const reading::Entry entry = attempt[hint.judgement.culprit];
    object["entry"] = {{"name", puzzle.symbols[entry.symbol].name}, {"digit", entry.digit}};
  }
  if (!hint.where.empty()) {
    object["where"] = hint.where;
    if (strength > 1) object["rule"] = hint.idea;
    if (strength > 2) object["steps"] = steps_json(hint.explanation);
  }
  if (!puzzle.notes.empty()) object["notes"] = texts_of(puzzle.notes);
  return object.dump() + "\n";
}

}  // namespace sendmore::showing
