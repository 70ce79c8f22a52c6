#include "reading/assembly.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <set>

#include "reading/layouts/expansion.hpp"
#include "reading/layouts/layouts.hpp"
#include "reading/layouts/long_forms.hpp"
#include "reading/statements/notations.hpp"
#include "reading/statements/parser.hpp"

namespace sendmore::reading {
namespace {

using Arrangement = std::vector<const Shape*>;  // It has a shape for each drawing.

constexpr std::size_t most_arrangements = 160;
constexpr std::size_t most_glyphs_built = 4'000'000;

std::vector<Arrangement> arrangements_of(const std::vector<Shapes>& drawings,
                                         const Context& context) {
  std::vector<Arrangement> arrangements(1);
  for (const Shapes& drawing : drawings) {
    const std::size_t count = arrangements.size() * drawing.all.size();
    // Each arrangement builds the whole text again, so a long text may have only three.
    if (count > most_arrangements ||
        (count > 3 && count * context.source.glyphs().size() > most_glyphs_built))
      context.source.fail(
          0, "the drawing can be read in too many ways; write its signs and indent its rows");
    std::vector<Arrangement> longer;
    for (const Arrangement& arrangement : arrangements) {
      for (const Shape& shape : drawing.all) {
        longer.push_back(arrangement);
        longer.back().push_back(&shape);
      }
    }
    arrangements = std::move(longer);
  }
  return arrangements;
}

void note_skipped(Context& context) {
  constexpr std::size_t most_quoted = 3;
  constexpr std::size_t most_named = 20;
  if (context.skipped.empty()) return;
  std::ranges::stable_sort(context.skipped, {},
                           [](const Passage& passage) { return passage[0].offset; });
  std::vector<std::string> parts;
  std::set<int> other_lines;
  for (const Passage& passage : context.skipped) {
    const int line = context.source.line_of(passage[0].offset);
    if (parts.size() < most_quoted) {
      parts.push_back(fmt::format("{} on line {}", context.source.quoted(passage), line));
    } else {
      other_lines.insert(line);
    }
  }
  if (other_lines.size() > most_named) {
    parts.push_back(fmt::format("more on {} lines from {} to {}", other_lines.size(),
                                *other_lines.begin(), *other_lines.rbegin()));
  } else if (!other_lines.empty()) {
    parts.push_back(fmt::format("more on line{} {}", other_lines.size() > 1 ? "s" : "",
                                fmt::join(other_lines, ", ")));
  }
  context.note(fmt::format("Skipped as no part of the puzzle: {}.", fmt::join(parts, "; ")),
               model::NoteKind::skipped);
}

model::Expression expression_in(Glyphs glyphs, Builder& builder) {
  TokenStream tokens(builder.source(), glyphs);
  return read_expression(tokens, builder);
}

// Choices that are bare values need a question for each value.
bool choices_fit_questions(const Content& content) {
  return std::ranges::all_of(content.choices, [&content](const OfferedChoice& offered) {
    return offered.choice.kind != model::Choice::Kind::values ||
           offered.terms.size() == content.questions.size();
  });
}

bool is_count(model::Question::Kind kind) {
  return kind == model::Question::Kind::solution_count ||
         kind == model::Question::Kind::value_count;
}

model::Puzzle with_questions(Builder builder, const Content& content) {
  builder.close();
  std::vector<model::Question> questions;
  questions.reserve(content.questions.size());
  for (const AskedQuestion& asked : content.questions)
    questions.push_back({asked.kind, asked.expression.empty()
                                         ? model::Expression()
                                         : expression_in(asked.expression, builder)});
  std::vector<model::Choice> choices;
  for (const OfferedChoice& offered :
       choices_fit_questions(content) ? content.choices : std::vector<OfferedChoice>()) {
    choices.push_back(offered.choice);
    for (std::size_t i = 0; i < offered.terms.size(); ++i) {
      const Passage& term = offered.terms[i];
      // A count is decimal in any base.
      const bool count =
          offered.choice.kind == model::Choice::Kind::values && is_count(questions[i].kind);
      choices.back().terms.push_back(
          expression_in(count ? filled_in(U"'$'", {term}, term[0].offset) : term, builder));
    }
  }
  model::Puzzle puzzle = std::move(builder).finish();
  puzzle.questions = std::move(questions);
  puzzle.choices = std::move(choices);
  if (puzzle.rules.base == 10) puzzle.key_order = content.key_order;
  return puzzle;
}

model::Reading build_reading(const Arrangement& arrangement, TokenStream& statements,
                             const Content& content, const Context& context) {
  Builder builder(context.source, context.rules);
  std::vector<std::string> names;
  for (const Shape* const shape : arrangement) {
    if (!shape->rows.empty()) expand(*shape, builder);
    TokenStream own(context.source, shape->statements);
    read_statements(own, builder);
    if (!shape->name.empty()) names.push_back(shape->name);
  }
  read_statements(statements, builder);
  if (builder.puzzle().relations.empty()) {
    context.source.fail(context.skipped.empty() ? 0 : context.skipped[0][0].offset,
                        fmt::format("expected a puzzle such as SEND + MORE = MONEY, found {}",
                                    context.skipped.empty() ? "nothing" : "only a title or prose"));
  }
  model::Puzzle puzzle = with_questions(std::move(builder), content);
  puzzle.notes.insert(puzzle.notes.begin(), context.notes.begin(), context.notes.end());
  return {std::move(puzzle), fmt::format("{}", fmt::join(names, ", then "))};
}

}  // namespace

model::Notation assemble(const Content& content, Context& context) {
  std::vector<Shapes> drawings;
  drawings.reserve(content.drawings.size() + 1);
  for (const Grid& grid : content.drawings) drawings.push_back(shapes_of(grid, context));
  Passage statements;
  for (const Passage& statement : content.statements) {
    if (!statements.empty())
      append(statements, U"\n", statements.back().offset + statements.back().bytes);
    append(statements, statement);
  }
  if (drawings.empty()) {
    if (Shapes shapes = take_long_form(statements, context); !shapes.all.empty())
      drawings.push_back(std::move(shapes));
  }
  rewrite_running_equals(statements, context);
  if (!choices_fit_questions(content))
    context.note("The choices were skipped, as no question asks for just such values.",
                 model::NoteKind::skipped);
  note_skipped(context);

  model::Notation notation;
  for (const Shapes& drawing : drawings) {
    if (notation.layout_advice.empty()) notation.layout_advice = drawing.advice;
  }
  TokenStream tokens(context.source, statements);
  for (const Arrangement& arrangement : arrangements_of(drawings, context)) {
    tokens.rewind(0);
    notation.readings.push_back(build_reading(arrangement, tokens, content, context));
  }
  notation.name = context.doubts.name();
  notation.advice = context.doubts.advice();
  notation.concerns = context.doubts.concerns();
  return notation;
}

}  // namespace sendmore::reading
