#include "engine/verbs/board.hpp"

#include "core/model/columns.hpp"
#include "core/model/equation_grid.hpp"
#include "core/model/further_relations.hpp"
#include "core/model/own_parts.hpp"
#include "core/model/spelling.hpp"
#include "showing/answers.hpp"
#include "showing/html/schoolbook.hpp"
#include "showing/phrases.hpp"
#include "showing/picture.hpp"

namespace sendmore::engine {
namespace {

Json text_square(std::string_view text) {
  Json square;
  square["text"] = text;
  return square;
}

Json cell_square(model::Cell cell, int index) {
  Json square;
  if (cell.is_symbol()) {
    square["symbol"] = cell.symbol();
  } else {
    square["text"] = std::string(1, digit_character(cell.digit()));
  }
  square["cell"] = index;
  return square;
}

Json square_json(const showing::Mark& mark) {
  using Kind = showing::Mark::Kind;
  if (mark.kind == Kind::empty) return nullptr;
  if (mark.kind == Kind::rule) return {{"rule", true}};
  return mark.kind == Kind::sign ? text_square(mark.sign) : cell_square(mark.cell, mark.index);
}

// These are the statements that have a symbol outside the picture, as runs of boxes and text.
Json lines_json(const model::Puzzle& puzzle, const std::vector<bool>& drawn) {
  Json lines = Json::array();
  for (const std::vector<model::Piece>& statement : statements_in_pieces(puzzle)) {
    Json line = Json::array();
    bool needed = drawn.empty();
    for (const auto& [text, cell] : statement) {
      line.push_back(cell == model::none ? text_square(text)
                                         : cell_square(puzzle.cells[cell], cell));
      needed = needed || (cell != model::none && !drawn[puzzle.cells[cell].symbol()]);
    }
    if (needed) lines.push_back(std::move(line));
  }
  return lines;
}

std::string in_schoolbook_signs(const std::string& spelt) {
  std::string text;
  for (const std::string_view piece : showing::between_spaces(spelt))
    text.append(text.empty() ? "" : " ").append(showing::schoolbook_sign(piece));
  return text;
}

}  // namespace

std::string title_of(const model::Puzzle& puzzle) {
  const model::Layout& layout = puzzle.layout;
  const auto row = [&](std::size_t index) { return spell_word(puzzle, layout.rows[index].word); };
  if (layout.form == model::Form::division && layout.rows.size() > 3)
    return "Long division: " + row(0) + " ÷ " + row(1);
  if (layout.form == model::Form::root)
    return (layout.degree == 2 ? "Square root of " : "Cube root of ") + row(0);
  if (layout.form == model::Form::multiplication && layout.rows.size() > 3)
    return "Long multiplication: " + row(0) + " × " + row(1) + " = " + row(layout.rows.size() - 1);
  if (model::grid_of(puzzle))
    return "Grid: " + in_schoolbook_signs(spell_relation(puzzle, puzzle.relations[0])) + ", …";
  return in_schoolbook_signs(spell_briefly(puzzle));
}

Json board_json(const model::Puzzle& puzzle, const Style& style) {
  constexpr int most_places = 2000;
  Json board;
  board["title"] = title_of(puzzle);
  board["conditions"] = Json::array();
  const std::vector<int> further = model::further_relations(puzzle);
  for (const int index : further)
    board["conditions"].push_back(
        in_schoolbook_signs(spell_relation(puzzle, puzzle.relations[index])));
  board["hasArithmetic"] = further.size() < puzzle.relations.size();
  board["statements"] = spell_statements(puzzle);
  board["questions"] = showing::question_lines(puzzle);
  board["notes"] = texts_of(puzzle.notes, style.wording);
  board["rulesInWords"] = showing::describe_rules(puzzle);
  board["digits"] = rules_json(puzzle)["digits"];
  board["rules"] = rules_json(puzzle);
  if (puzzle.rules.digits.empty()) board["rules"].erase("digits");
  for (const char* list : {"symbols", "picture", "lines"}) board[list] = Json::array();
  board["hasCarries"] = false;
  for (const model::Symbol& symbol : puzzle.symbols) {
    Json& entry = board["symbols"].emplace_back();
    entry["name"] = symbol.name;
    entry["blank"] = symbol.blank;
  }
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

}  // namespace sendmore::engine
