#include "showing/json/json.hpp"

#include <set>

#include "core/model/equation_grid.hpp"
#include "core/model/own_parts.hpp"
#include "core/model/spelling.hpp"

#include "showing/answers.hpp"
#include "showing/explanation.hpp"
#include "showing/phrases.hpp"
#include "showing/picture.hpp"

namespace sendmore::showing {

namespace {

// A step looks at its columns and rows, or else at the letters that it is about.
std::set<int> cells_in_question(const model::Puzzle& puzzle, const proof::Step& step) {
  const std::vector<int> drawn = model::cells_as_drawn(puzzle, step.cells);
  std::set<int> cells(drawn.begin(), drawn.end());
  const int places = own_cell_count(puzzle);
  for (int cell = 0; cell < places && step.cells.empty(); ++cell) {
    if (puzzle.cells[cell].is_symbol() &&
        std::ranges::count(step.gives, puzzle.cells[cell].symbol(), &proof::Fact::variable) > 0)
      cells.insert(cell);
  }
  return cells;
}

void add_candidates(Json& object, const explaining::Explanation& explanation,
                    const std::vector<proof::Values>& all) {
  const auto& symbols = explanation.puzzle.symbols;
  object["candidates"] = Json::object();
  for (std::size_t i = 0; i < all.size(); ++i) {
    const proof::Variable& variable = explanation.proof.variables[i];
    if (i >= symbols.size() && variable.kind != proof::Variable::Kind::carry) continue;
    const char* group = "carries";
    if (i < symbols.size()) group = symbols[i].blank ? "blanks" : "candidates";
    Json& values = object[group][variable.name] = Json::array();
    for (std::int64_t value = all[i].low; value <= all[i].high; ++value) {
      if (all[i].has(value)) values.push_back(value);
    }
  }
}

void add_table(Json& object, const proof::Step& step) {
  if (step.table.rows.empty()) return;
  Json& table = object["table"];
  table["before"] = step.text;
  table["head"] = step.table.head;
  table["rows"] = step.table.rows;
  table["after"] = step.after_table;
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
  if (!puzzle.message.empty()) solution["message"] = decoded_message(puzzle, digits);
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

Json steps_json(const explaining::Explanation& explanation) {
  Json steps = Json::array();
  for (const proof::Step& step : explanation.proof.steps) {
    Json& object = steps.emplace_back();
    object["rule"] = step.rule;
    object["text"] = step_text(step);
    add_table(object, step);
    object["trials"] = step.trials;
    object["uses"] = Json::array();
    for (const int earlier : step.uses) object["uses"].push_back(earlier + 1);
    object["depth"] = step.depth;
    object["where"] = step.where;
    object["cells"] = cells_in_question(explanation.puzzle, step);
    object["facts"] = step.facts;
    object["contradiction"] = step.contradiction;
    add_candidates(object, explanation, step.candidates);
  }
  for (const auto& [index, puzzle] : milestones(explanation))
    steps[index]["picture"] = to_lines(puzzle, draw(puzzle).value_or(Picture()));
  return steps;
}

Json start_json(const explaining::Explanation& explanation) {
  std::vector<proof::Values> start;
  start.reserve(explanation.proof.variables.size());
  for (const proof::Variable& variable : explanation.proof.variables)
    start.push_back(variable.start);
  Json object;
  add_candidates(object, explanation, start);
  return object;
}

Json names_json(const explaining::Explanation& explanation) {
  Json names = Json::array();
  for (int symbol = 0;
       symbol < size_of(explanation.puzzle.symbols) && !explanation.proof.variables.empty();
       ++symbol)
    names.push_back(explanation.proof.variables[symbol].name);
  return names;
}

Json verdict_json(const proof::Proof& proof) {
  constexpr std::array verdicts{"unique", "impossible", "several", "unfinished", "answered"};
  return verdicts[static_cast<std::size_t>(proof.verdict)];
}

Json difficulty_json(explaining::Difficulty difficulty) {
  return {{"level", difficulty.level}, {"score", difficulty.score}};
}

}  // namespace sendmore::showing
