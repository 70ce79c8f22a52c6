#include "core/model/columns.hpp"

#include "core/model/equation_grid.hpp"

namespace sendmore::model {

Layout layout_in_columns(const Puzzle& puzzle) {
  const Relation& relation = puzzle.relations.front();
  if (puzzle.layout.form != Form::line || relation.test != Test::equal || grid_of(puzzle))
    return puzzle.layout;
  const auto is_word = [&](int node) {
    return puzzle.nodes[node].op == Op::word && puzzle.nodes[node].label == none;
  };
  const int total = is_word(relation.right) ? relation.right : relation.left;
  int rest = total == relation.right ? relation.left : relation.right;
  if (!is_word(total) || is_word(rest)) return {};

  Layout layout{.form = Form::sum, .rows = {{Role::total, puzzle.nodes[total].word}}};
  for (; !is_word(rest); rest = puzzle.nodes[rest].left) {
    const Node& node = puzzle.nodes[rest];
    if ((node.op != Op::add && node.op != Op::subtract) || !is_word(node.right)) return {};
    layout.rows.push_back(
        {node.op == Op::add ? Role::addend : Role::subtrahend, puzzle.nodes[node.right].word});
  }
  layout.rows.push_back({Role::addend, puzzle.nodes[rest].word});
  std::ranges::reverse(layout.rows);
  return layout;
}

}  // namespace sendmore::model
