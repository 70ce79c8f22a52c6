#include "engine/load.hpp"

#include "reading/attempts/entries.hpp"
#include "reading/read.hpp"
#include "solving/readings.hpp"

namespace sendmore {

model::Puzzle load_puzzle(std::string_view typed, const Rules& rules, const Budget& budget) {
  return solving::choose_reading(reading::read(typed, rules), budget);
}

void load_question(model::Puzzle& puzzle, const std::string& answer, const std::string& maximize,
                   const std::string& minimize) {
  using Kind = model::Question::Kind;
  std::optional<model::Question> question;
  const auto load = [&](Kind kind, const std::string& typed, const char* name) {
    if (typed.empty()) return;
    if (question) throw InputError("ask for only one of answer, maximize and minimize");
    question = {kind, about(std::string("the expression to ") + name,
                            [&] { return reading::add_expression(puzzle, typed); })};
  };
  load(Kind::values, answer, "answer");
  load(Kind::maximum, maximize, "maximize");
  load(Kind::minimum, minimize, "minimize");
  if (!question) return;
  if (!puzzle.questions.empty()) {
    puzzle.notes.push_back({model::NoteKind::skipped, model::Switch::none,
                            "The question in the text was set aside for the one in the options."});
    puzzle.choices.clear();
  }
  puzzle.questions = {*question};
}

std::vector<comparing::Given> load_givens(const model::Puzzle& puzzle, const std::string& typed) {
  if (typed == "auto") return comparing::givens_from_leading_column(puzzle);
  std::vector<comparing::Given> givens;
  for (const auto [symbol, digit] :
       about("--given", [&] { return reading::read_entries(puzzle, typed); }))
    givens.push_back({symbol, digit});
  return givens;
}

}  // namespace sendmore
