#include "showing/json/json.hpp"

#include "core/model/spelling.hpp"
#include "showing/answers.hpp"
#include "showing/phrases.hpp"

namespace sendmore::showing {

Json rules_json(const model::Puzzle& puzzle) {
  const Rules& rules = puzzle.rules;
  Json digits = Json::array();
  for (const int digit : puzzle.allowed_digits()) digits.push_back(digit);
  return {{"base", rules.base},
          {"repeat_digits", rules.repeat_digits},
          {"leading_zeros", rules.leading_zeros},
          {"lone_zero", rules.lone_zero},
          {"digits", digits},
          {"digits_as_letters", rules.digits_as_letters},
          {"case_sensitive", rules.case_sensitive},
          {"blanks_differ", rules.blanks_differ}};
}

Json solution_json(const model::Puzzle& puzzle, AssignmentView digits, std::string_view key) {
  Json solution = {{"letters", Json::object()}};
  for (int symbol = 0; symbol < size_of(puzzle.symbols); ++symbol) {
    if (puzzle.symbols[symbol].blank) {
      solution["blanks"].push_back(digits[symbol]);
    } else {
      solution["letters"][puzzle.symbols[symbol].name] = digits[symbol];
    }
  }
  solution["text"] = spell(puzzle, digits);
  if (!key.empty()) solution["key"] = keyword(puzzle, digits, key);
  return solution;
}

void add_answers(Json& object, const model::Puzzle& puzzle, const solving::Answers& answers) {
  constexpr std::array kinds{"values",      "maximum",     "minimum",
                             "value_count", "value_total", "solution_count"};
  constexpr std::array fits{"unknown", "no", "possible", "yes"};
  if (!answers.to_questions.empty()) object["answers"] = answers.to_questions[0].values;
  for (std::size_t i = 0; i < answers.to_questions.size(); ++i) {
    const model::Question& question = puzzle.questions[i];
    Json& entry = object["questions"].emplace_back();
    entry["kind"] = kinds[static_cast<std::size_t>(question.kind)];
    entry["expression"] = asked_expression(puzzle, question);
    entry["answers"] = answers.to_questions[i].values;
  }
  for (std::size_t i = 0; i < answers.fits.size(); ++i) {
    Json& entry = object["choices"].emplace_back();
    entry["label"] = puzzle.choices[i].label;
    entry["text"] = puzzle.choices[i].text;
    entry["fits"] = fits[static_cast<std::size_t>(answers.fits[i])];
  }
  if (const auto fitting = labels_with(solving::Fit::yes, puzzle, answers); fitting.size() == 1)
    object["choice"] = fitting[0];
}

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

Json verdict_json(const proof::Proof& proof) {
  constexpr std::array verdicts{"unique", "impossible", "several", "unfinished"};
  return verdicts[static_cast<std::size_t>(proof.verdict)];
}

Json difficulty_json(const proof::Proof& proof) {
  const deduce::Difficulty difficulty = deduce::difficulty_of(proof);
  return {{"level", difficulty.level}, {"score", difficulty.score}};
}

}  // namespace sendmore::showing
