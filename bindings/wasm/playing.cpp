// Marks, hints and proofs.

#include <set>

#include "core/evaluator/evaluator.hpp"
#include "core/model/own_parts.hpp"
#include "engine/explained.hpp"
#include "explaining/marking/marks.hpp"
#include "requests.hpp"
#include "sendmore/error.hpp"

namespace sendmore::wasm {
namespace {

// Pairs of symbol and digit, in the order in which they were typed.
std::vector<reading::Entry> entries_of(const Json& request, const model::Puzzle& puzzle) {
  std::vector<reading::Entry> entries;
  for (const Json& pair : request.at("entries")) {
    const reading::Entry entry{pair.at(0), pair.at(1)};
    if (entry.symbol < 0 || entry.symbol >= size_of(puzzle.symbols) || entry.digit < 0 ||
        entry.digit >= puzzle.rules.base)
      throw InputError("the digits filled in do not belong to this puzzle");
    entries.push_back(entry);
  }
  return entries;
}

// Where a step looks: its columns and rows, or else the letters that it is about.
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

Json values_json(const proof::Proof& proof, const Domains& domains) {
  Json all = Json::array();
  for (std::size_t i = 0; i < domains.size(); ++i) {
    Json& values = all.emplace_back(Json::array());
    for (const int bit : domains[i]) values.push_back(proof.variables[i].low + bit);
  }
  return all;
}

Json reasoning_json(const deduce::Explanation& explanation) {
  const proof::Proof& proof = explanation.proof;
  Json names = Json::array();
  Domains start;
  for (const proof::Variable& variable : proof.variables) {
    names.push_back(variable.name);
    start.push_back(variable.start);
  }
  Json steps = Json::array();
  for (const proof::Step& step : proof.steps) {
    steps.push_back({{"text", step.text},
                     {"depth", step.depth},
                     {"contradiction", step.contradiction},
                     {"cells", cells_in_question(explanation, step)},
                     {"values", values_json(proof, step.candidates)}});
  }
  return {{"names", names},
          {"introduction", showing::describe_names(explanation)},
          {"start", values_json(proof, start)},
          {"steps", steps}};
}

}  // namespace

Json mark(const Json& request) {
  const model::Puzzle puzzle = puzzle_of(request);
  const std::vector<reading::Entry> entries = entries_of(request, puzzle);
  const marking::Filling filling = marking::fill_in(puzzle, entries);
  const marking::Marks marks = marking::mark_attempt(puzzle, filling);
  const auto fault = marking::find_fault(puzzle, entries);
  const bool filled = std::ranges::count(filling.given, false) == 0;
  Json carries = Json::array();
  for (const auto [least, most] : marks.carries) carries.push_back({least, most});
  return {{"shared", marks.shared},
          {"zeros", marks.zeros},
          {"barred", marks.barred},
          {"falseArithmetic", marks.false_arithmetic},
          {"wrongCells", marks.wrong_cells},
          {"carries", carries},
          {"fault", fault ? fault->reason : ""},
          {"filled", filled},
          {"solved", filled && evaluator::is_solution(puzzle, filling.digits)}};
}

Json hint(const Json& request) {
  const model::Puzzle puzzle = puzzle_of(request);
  const std::vector<reading::Entry> entries = entries_of(request, puzzle);
  const marking::Hint found = marking::hint(puzzle, entries, {});
  const int culprit = found.judgement.culprit;
  Json reply = {{"mistake", found.is_mistake()},
                {"message", showing::describe_standing(found)},
                {"culprit", culprit == model::none ? Json() : Json(entries[culprit].symbol)},
                {"where", found.where},
                {"rule", found.idea},
                {"reasoning", nullptr}};
  if (!found.explanation.proof.steps.empty())
    reply["reasoning"] = reasoning_json(found.explanation);
  return reply;
}

Json explain(const Json& request) {
  const showing::Explained explained = explain_and_list(puzzle_of(request), {}, 1);
  const deduce::Explanation& explanation = explained.explanation;
  return {{"board", board_json(explanation.puzzle)},
          {"reasoning", reasoning_json(explanation)},
          {"conclusion", showing::describe_conclusion(explained)},
          {"answers", showing::closing_lines(explained)},
          {"level", deduce::difficulty_of(explanation.proof).level}};
}

}  // namespace sendmore::wasm
