#include "showing/json/json.hpp"

#include <set>

#include "core/model/own_parts.hpp"
#include "core/model/spelling.hpp"
#include "explaining/marking/marks.hpp"
#include "showing/answers.hpp"
#include "showing/phrases.hpp"

namespace sendmore::showing {

namespace {

// A step looks at its columns and rows, or else at the letters that it is about.
std::set<int> cells_in_question(const deduce::Explanation& explanation, const proof::Step& step) {
  const model::Puzzle& puzzle = explanation.puzzle;
  std::set<int> cells;
  for (const proof::Ground& ground : step.grounds) {
    const std::vector<int> own =
        ground.kind == proof::Ground::Kind::column
            ? explanation.proof.chains[ground.index].cells[static_cast<std::size_t>(ground.number)]
            : marking::cells_of(puzzle, puzzle.relations[ground.index]);
    cells.insert(own.begin(), own.end());
  }
  const int places = own_cell_count(puzzle);
  for (int cell = 0; cell < places && step.grounds.empty(); ++cell) {
    if (puzzle.cells[cell].is_symbol() &&
        std::ranges::count(step.values, puzzle.cells[cell].symbol(), &proof::Values::variable) > 0)
      cells.insert(cell);
  }
  return cells;
}

void add_candidates(Json& object, const deduce::Explanation& explanation, const Domains& domains) {
  const auto& symbols = explanation.puzzle.symbols;
  object["candidates"] = Json::object();
  for (std::size_t i = 0; i < domains.size(); ++i) {
    const proof::Variable& variable = explanation.proof.variables[i];
    const char* group = "carries";
    if (i < symbols.size()) group = symbols[i].blank ? "blanks" : "candidates";
    Json& values = object[group][variable.name] = Json::array();
    for (const int bit : domains[i]) values.push_back(variable.low + bit);
  }
}

}  // namespace

Json parse_shallow(std::string_view text) {
  return Json::parse(text, [](int depth, Json::parse_event_t, Json&) { return depth <= 3; }, false);
}

void add_notes(Json& object, const std::vector<model::Note>& notes, const Style& style) {
  if (!notes.empty()) object["notes"] = texts_of(notes, style.wording);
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
  Json steps = Json::array();
  for (const proof::Step& step : explanation.proof.steps) {
    Json& object = steps.emplace_back();
    object["rule"] = deduce::facts_of(step.rule).name;
    object["text"] = step.text;
    object["depth"] = step.depth;
    object["where"] = step.where;
    object["cells"] = cells_in_question(explanation, step);
    object["facts"] = step.facts;
    object["contradiction"] = step.contradiction;
    add_candidates(object, explanation, step.candidates);
  }
  return steps;
}

Json start_json(const deduce::Explanation& explanation) {
  Domains start;
  for (const proof::Variable& variable : explanation.proof.variables)
    start.push_back(variable.start);
  Json object;
  add_candidates(object, explanation, start);
  return object;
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
