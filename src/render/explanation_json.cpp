#include <nlohmann/json.hpp>

#include "model/spelling.hpp"
#include "render/explanation.hpp"

namespace sendmore::render {
namespace {

using Json = nlohmann::ordered_json;

Json steps_json(const deduce::Explanation& explanation) {
  const auto& symbols = explanation.puzzle.symbols;
  Json steps = Json::array();
  for (const proof::Step& step : explanation.proof.steps) {
    Json object = {{"rule", deduce::facts_of(step.rule).name},
                   {"text", step.text},
                   {"depth", step.depth},
                   {"where", step.where},
                   {"facts", step.facts},
                   {"contradiction", step.contradiction},
                   {"candidates", Json::object()}};
    for (std::size_t i = 0; i < step.candidates.size(); ++i) {
      const proof::Variable& variable = explanation.proof.variables[i];
      const char* group = "carries";
      if (i < symbols.size()) group = symbols[i].blank ? "blanks" : "candidates";
      Json& values = object[group][variable.name] = Json::array();
      for (const int bit : step.candidates[i]) values.push_back(variable.low + bit);
    }
    steps.push_back(std::move(object));
  }
  return steps;
}

}  // namespace

std::string explanation_json(const Explained& explained) {
  constexpr std::array verdicts{"unique", "impossible", "several", "unfinished"};
  const auto& [puzzle, proof, timed_out, solution] = explained.explanation;
  const deduce::Difficulty difficulty = deduce::difficulty_of(proof);
  Json object = {{"puzzle", spell(puzzle)},
                 {"notes", puzzle.notes},
                 {"introduction", describe_names(explained.explanation)},
                 {"steps", steps_json(explained.explanation)},
                 {"verdict", verdicts[static_cast<std::size_t>(proof.verdict)]},
                 {"conclusion", describe_conclusion(explained)},
                 {"solutions", Json::array()},
                 {"complete", !timed_out},
                 {"difficulty", {{"level", difficulty.level}, {"score", difficulty.score}}}};
  for (const Assignment& digits : explained.solutions)
    object["solutions"].push_back({{"text", spell(puzzle, digits)}});
  return object.dump() + "\n";
}

std::string hint_json(const model::Puzzle& puzzle, std::span<const text::Entry> attempt,
                      const checking::Hint& hint, int strength) {
  Json object = {{"puzzle", spell(puzzle)},
                 {"mistake", hint.is_mistake()},
                 {"message", describe_standing(hint)}};
  if (hint.judgement.culprit != model::none) {
    const text::Entry entry = attempt[hint.judgement.culprit];
    object["entry"] = {{"name", puzzle.symbols[entry.symbol].name}, {"digit", entry.digit}};
  }
  if (!hint.where.empty()) {
    object["where"] = hint.where;
    if (strength > 1) object["rule"] = hint.idea;
    if (strength > 2) object["steps"] = steps_json(hint.explanation);
  }
  return object.dump() + "\n";
}

}  // namespace sendmore::render
