#include "core/model/columns.hpp"
#include "core/model/own_parts.hpp"
#include "core/model/spelling.hpp"
#include "requests.hpp"
#include "showing/answers.hpp"
#include "showing/phrases.hpp"
#include "showing/picture.hpp"

namespace sendmore::wasm {
namespace {

Json square_json(const showing::Mark& mark) {
  using Kind = showing::Mark::Kind;
  if (mark.kind == Kind::empty) return nullptr;
  if (mark.kind == Kind::rule) return {{"rule", true}};
  if (mark.kind == Kind::sign) return {{"text", mark.sign}};
  if (mark.cell.is_symbol()) return {{"symbol", mark.cell.symbol()}, {"cell", mark.index}};
  return {{"text", std::string(1, digit_character(mark.cell.digit()))}, {"cell", mark.index}};
}

// The statements that have a symbol outside the picture, as runs of boxes and text. They are
// spelled with a marker for each symbol, in a copy where every place is a symbol of its own.
Json lines_json(const model::Puzzle& puzzle, const std::vector<bool>& drawn) {
  constexpr char marker = '\x01';
  model::Puzzle marked = puzzle;
  marked.symbols.assign(puzzle.cells.size(), {});
  for (int cell = 0; cell < size_of(puzzle.cells); ++cell) {
    if (!puzzle.cells[cell].is_symbol()) continue;
    marked.cells[cell] = model::Cell::of_symbol(cell);
    marked.symbols[cell].name = marker + std::to_string(cell) + marker;
  }
  Json lines = Json::array();
  for (const std::string& statement : spell_statements(marked)) {
    Json line = Json::array();
    bool needed = drawn.empty();
    bool is_cell = false;
    for (std::size_t at = 0; at < statement.size(); is_cell = !is_cell) {
      const std::size_t end = std::min(statement.find(marker, at), statement.size());
      const std::string piece = statement.substr(at, end - at);
      at = end + 1;
      if (is_cell) {
        const int cell = std::stoi(piece);
        needed = needed || !drawn[puzzle.cells[cell].symbol()];
        line.push_back({{"symbol", puzzle.cells[cell].symbol()}, {"cell", cell}});
      } else if (!piece.empty()) {
        line.push_back({{"text", piece}});
      }
    }
    if (needed) lines.push_back(std::move(line));
  }
  return lines;
}

}  // namespace

Json board_json(const model::Puzzle& puzzle) {
  constexpr int most_places = 2000;
  Json board = {{"title", spell_briefly(puzzle)},
                {"statements", spell_statements(puzzle)},
                {"questions", showing::question_lines(puzzle)},
                {"rules", showing::rules_json(puzzle)},
                {"notes", texts_of(puzzle.notes)},
                {"rulesInWords", showing::describe_rules(puzzle)},
                {"digits", showing::rules_json(puzzle)["digits"]},
                {"symbols", Json::array()},
                {"picture", Json::array()},
                {"lines", Json::array()},
                {"hasCarries", false}};
  for (const model::Symbol& symbol : puzzle.symbols)
    board["symbols"].push_back({{"name", symbol.name}, {"blank", symbol.blank}});
  if (puzzle.rules.digits.empty()) board["rules"].erase("digits");
  if (own_cell_count(puzzle) > most_places) return board;

  std::vector<bool> drawn;
  if (const auto picture = showing::draw(puzzle)) {
    drawn.resize(puzzle.symbols.size());
    for (const std::vector<showing::Mark>& marks : *picture) {
      Json& row = board["picture"].emplace_back(Json::array());
      for (const showing::Mark& mark : marks) {
        row.push_back(square_json(mark));
        if (mark.kind == showing::Mark::Kind::cell && mark.cell.is_symbol())
          drawn[mark.cell.symbol()] = true;
      }
    }
    const model::Layout layout = model::layout_in_columns(puzzle);
    board["hasCarries"] =
        layout.form == model::Form::sum &&
        std::ranges::count(layout.rows, model::Role::total, &model::Row::role) == 1;
  }
  board["lines"] = lines_json(puzzle, drawn);
  return board;
}

}  // namespace sendmore::wasm
