#include "reading/page/page.hpp"

#include "reading/page/code.hpp"
#include "reading/page/comments.hpp"
#include "reading/page/equation_grid.hpp"
#include "reading/page/flattened.hpp"
#include "reading/page/latex.hpp"
#include "reading/page/markdown.hpp"
#include "reading/page/side_by_side.hpp"
#include "reading/page/tables.hpp"
#include "reading/page/worked_answer.hpp"

namespace sendmore::reading {

Lines plain_lines(Context& context) {
  Lines lines = split_lines(context.source.glyphs());
  drop_markdown(lines);
  drop_code(lines, context);
  drop_comments(lines, context);
  typeset_latex(lines, context);
  skip_worked_answer(lines, context);
  spell_out_equation_grid(lines, context);
  set_out_tables(lines);
  unflatten(lines, context);
  stack_side_by_side(lines, context.source);
  return lines;
}

}  // namespace sendmore::reading
