#include "engine/puzzles.hpp"
#include "engine/verbs/board.hpp"
#include "showing/html/html.hpp"

namespace sendmore::engine {

Drawn draw(const Puzzle& puzzle, const DrawRequest& request, const Session& /*session*/) {
  const model::Puzzle& model = model_of(puzzle);
  Drawn reply{puzzle, {}};
  if (request.letters.empty() && request.blanks.empty()) return reply;
  std::size_t letters = 0;
  std::size_t blanks = 0;
  for (const model::Symbol& symbol : model.symbols) {
    const std::vector<int>& digits = symbol.blank ? request.blanks : request.letters;
    const std::size_t index = symbol.blank ? blanks++ : letters++;
    if (index >= digits.size() || digits[index] >= model.rules.base)
      throw InputError("the digits do not belong to this puzzle");
    reply.solution.push_back(static_cast<Digit>(digits[index]));
  }
  return reply;
}

Written write(const Drawn& reply, Form form, const Style& style, const Write& out) {
  const model::Puzzle& puzzle = model_of(reply.puzzle);
  if (form != Form::html) {
    out(board_json(puzzle, style).dump());
    return {};
  }
  std::string html = showing::puzzle_html(puzzle);
  if (!reply.solution.empty()) {
    html = "<div style='display: flex; flex-wrap: wrap; gap: 1em 3em'><div>" + html +
           "</div><div>" + showing::puzzle_html(puzzle, reply.solution) + "</div></div>";
  }
  out(showing::styled(html));
  return {};
}

}  // namespace sendmore::engine
