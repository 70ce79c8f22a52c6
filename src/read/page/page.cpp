#include "read/page/page.hpp"

#include "read/page/code.hpp"
#include "read/page/comments.hpp"
#include "read/page/flattened.hpp"
#include "read/page/latex.hpp"
#include "read/page/markdown.hpp"
#include "read/page/side_by_side.hpp"
#include "read/page/tables.hpp"
#include "read/page/worked_answer.hpp"

namespace sendmore::reading {

Lines plain_lines(Context& context) {
  Lines lines = split_lines(context.source.glyphs());
  drop_markdown(lines);
  drop_code(lines, context);
  drop_comments(lines, context);
  typeset_latex(lines, context);
  skip_worked_answer(lines, context);
  set_out_tables(lines);
  unflatten(lines, context);
  stack_side_by_side(lines, context.source);
  return lines;
}

}  // namespace sendmore::reading
