#include "reading/grid/drawings.hpp"

#include <algorithm>
#include <utility>

#include "core/integers.hpp"
#include "core/limits.hpp"
#include "reading/grid/classify.hpp"
#include "reading/grid/marks.hpp"
#include "reading/grid/signs.hpp"
#include "reading/grid/titles.hpp"
#include "reading/page/numbering.hpp"

namespace sendmore::reading {
namespace {

using LineKind = GridLine::Kind;

// A bare grid has nothing but words, one under another.
bool is_bare(GridView grid) {
  return std::ranges::all_of(grid, [](const GridLine& line) {
    return line.is_row() && line.sign() == 0 && !is_x(line.cells[0].glyph) &&
           !is_sign_in(line.cells[0], U"*");
  });
}

const Glyph& first_stray(const GridLine& line) {
  const auto stray =
      std::find_if(line.cells.begin() + (is_sign_in(line.cells[0], U"+-×") ? 1 : 0),
                   line.cells.end(), [](const Placed& cell) { return !may_be_place(cell); });
  return stray == line.cells.end() ? line.first() : stray->glyph;
}

// One word with a stray sign inside is a mistyped row, and must not pass for a title.
bool is_mistyped_row(const GridLine& line) {
  if (!line.is(LineKind::text) || spacing_of(line.cells) == Spacing::uneven) return false;
  const Passage glyphs = glyphs_of(line.cells);
  const auto strays =
      std::ranges::count_if(glyphs, [](const Glyph& glyph) { return !glyph.is_cell(); });
  return strays == 1 && glyphs.size() > 2 && glyphs.front().is_cell() && glyphs.back().is_cell() &&
         !has_sign(glyphs, U"=<>≠≤≥:/") && letter_case(glyphs) != LetterCase::mixed;
}

// This cuts the lines at each gap that is wider than the narrowest. A drawing may be double-spaced.
std::vector<Grid> paragraphs_of(GridView run) {
  std::vector<int> gaps{0};
  Grid filled;
  for (const GridLine& line : run) {
    if (line.is(LineKind::empty)) {
      ++gaps.back();
    } else {
      filled.push_back(line);
      gaps.push_back(0);
    }
  }
  const int narrowest = filled.size() < 2 ? 0 : *std::min_element(gaps.begin() + 1, gaps.end() - 1);
  std::vector<Grid> paragraphs;
  for (std::size_t i = 0; i < filled.size(); ++i) {
    if (i == 0 || gaps[i] > narrowest) paragraphs.emplace_back();
    paragraphs.back().push_back(std::move(filled[i]));
  }
  return paragraphs;
}

bool stands_alone(GridView grid) {
  const auto row = std::ranges::find_if(grid, &GridLine::is_row);
  return is_complete(grid) && (heading_of(grid) != nullptr || row->before != '+');
}

bool gap_parts(GridView above, GridView below) {
  if (const GridLine* const heading = heading_of(below); heading != nullptr)
    return heading != below.data() + (below[0].is(LineKind::rule) ? 1 : 0) || above.size() > 2;
  const bool remark = is_bare(below) && below.size() == 1;
  if (heading_of(above) != nullptr)
    return stands_alone(below) && std::ranges::any_of(below, [](const GridLine& line) {
             return line.sign() == '+' || line.sign() == U'×';
           });
  if (is_complete(above)) {
    const bool ends = count_of(above, LineKind::rule) > 0 &&
                      (above.back().is_row() || above.end()[-3].is(LineKind::rule));
    return (stands_alone(below) && (ends || !is_bare(below))) ||
           (remark && ends && !is_bare(above) && above.end()[-2].is(LineKind::rule));
  }
  return stands_alone(below) && count_of(above, LineKind::row) <= 2 &&
         std::ranges::none_of(above, &GridLine::sign) && !below[0].is(LineKind::rule);
}

class DrawingFinder {
 public:
  DrawingFinder(const Lines& lines, Context& context)
      : lines_(classify(lines, context.source)), context_(context) {}

  PageParts run() && {
    for (const GridLine& line : lines_) {
      any_rule_ |= line.is(LineKind::rule);
      if (line.is(LineKind::text) && has_sign(line.whole, U"=") && has_sign(line.whole, U"+-×*/"))
        append(equations_, line.whole);
    }
    for (auto start = lines_.cbegin(); start != lines_.cend();) {
      if (start->is(LineKind::text) || start->is(LineKind::empty)) {
        keep_as_text({start++, 1});
        continue;
      }
      auto end = std::ranges::find(start, lines_.cend(), LineKind::text, &GridLine::kind);
      while (end[-1].is(LineKind::empty)) --end;
      above_ = start == lines_.begin() ? nullptr : &start[-1];
      below_ = end == lines_.end() ? nullptr : &*end;
      take_run({start, end});
      start = end;
    }
    return std::move(parts_);
  }

 private:
  void keep_as_text(GridView lines) {
    for (const GridLine& line : lines) {
      parts_.text.push_back(line.is(LineKind::rule) ? Passage() : line.whole);
      if (!line.is(LineKind::empty))
        after_number_ = trimmed(line.whole).size() == numbering_length(trimmed(line.whole));
    }
  }

  void take_run(GridView run) {
    if (is_wrapped_statement(run)) {
      keep_as_text(run);
      return;
    }
    Grid grid;
    for (Grid& paragraph : paragraphs_of(run)) {
      // Long drawings are not looked through again for each of their paragraphs.
      constexpr std::size_t longest_parted = 200;
      if (!grid.empty() && grid.size() < longest_parted && gap_parts(grid, paragraph)) {
        take_block(std::exchange(grid, {}));
        parts_.text.emplace_back();
      }
      std::ranges::move(paragraph, std::back_inserter(grid));
    }
    take_block(std::move(grid));
  }

  [[nodiscard]] bool is_wrapped_statement(GridView run) const {
    if (count_of(run, LineKind::rule) > 0 || heading_of(run) != nullptr) return false;
    const auto is_text = [](const GridLine* line) {
      return line != nullptr && line->is(LineKind::text);
    };
    const bool runs_on =
        is_text(below_) && (run.back().after != 0 || run.back().is(LineKind::sign) ||
                            is_sign_in(below_->cells[0], U"+-="));
    const bool ran_on = is_text(above_) && has_sign(above_->whole, U"+-×*/") &&
                        (run[0].before != 0 || is_sign_in(above_->cells.back(), U"+-×*/="));
    return runs_on || ran_on;
  }

  // Lines of single words beside a real puzzle are its title.
  [[nodiscard]] bool is_heap_of_words(GridView grid) const {
    if (!is_bare(grid)) return false;
    const Passage own = glyphs_of(grid);
    constexpr std::size_t enough = 200;
    const Glyphs some = Glyphs(equations_).first(std::min(enough, equations_.size()));
    return any_rule_ || (letter_case(own) == LetterCase::mixed && !some.empty()) ||
           std::ranges::any_of(some, [&own](const Glyph& glyph) {
             return is_letter(glyph) && !is_x(glyph) &&
                    letter_case({&glyph, 1}) != LetterCase::lower &&
                    std::ranges::find(own, glyph.code, &Glyph::code) == own.end();
           });
  }

  void refuse_if_broken(GridView grid) const {
    const int rows = count_of(grid, LineKind::row);
    const bool has_signs = std::ranges::any_of(grid, &GridLine::sign);
    const bool inner_rule = std::ranges::any_of(grid.subspan(1), [&](const GridLine& line) {
      return line.is_row() && (&line)[-1].is(LineKind::rule);
    });
    const bool drawn =
        count_of(grid, LineKind::rule) > 0 && rows > 0 &&
        (has_signs || (rows > 1 && !inner_rule) ||
         (inner_rule && equations_.empty() && parts_.drawings.empty() && below_ == nullptr));
    if (!drawn) return;
    const bool lacks_total = !inner_rule;
    const GridLine* const blamed = lacks_total ? below_ : above_;
    if (blamed != nullptr && blamed->is(LineKind::text)) refuse_row(*blamed);
    context_.fail(grid.back().first(), "expected at least two rows and a total");
  }

  [[noreturn]] void refuse_row(const GridLine& line) const {
    const Glyph& stray = first_stray(line);
    context_.fail(stray, "expected a row of the drawing: one word, with at most one sign, found " +
                             context_.source.quoted({&stray, 1}));
  }

  void take_block(Grid grid) {
    restore_underscore_rows(grid);
    if (!is_complete(grid) || is_heap_of_words(grid)) {
      refuse_if_broken(grid);
      keep_as_text(grid);
      return;
    }
    for (const GridLine* const beside : {above_, below_}) {
      if (beside != nullptr && is_mistyped_row(*beside)) refuse_row(*beside);
    }
    keep_as_text(take_titles(grid, context_));
    const Grid footers = take_footers(grid, context_);
    refuse_second_numbered(grid);
    parts_.text.emplace_back();
    for (const GridLine& line : grid) {
      if (!line.label.empty()) parts_.text.insert(parts_.text.end(), {line.label, {}});
    }
    keep_as_text(footers);
    if (size_of(parts_.drawings) == limits::drawings)
      context_.fail(grid[0].first(), "the puzzle has more than the limit of 20 drawings");
    find_signs(grid, context_);
    settle_marks(grid, context_);
    parts_.drawings.push_back(std::move(grid));
  }

  void refuse_second_numbered(GridView grid) {
    const bool own_number = grid[0].is_row() &&
                            grid[0].first().offset < grid[0].cells[0].glyph.offset &&
                            numbering_length(trimmed(grid[0].whole)) > 0;
    if (!own_number && !std::exchange(after_number_, false)) return;
    if (std::exchange(any_numbered_, true))
      context_.fail(grid[0].first(), "this looks like a second puzzle; give one at a time");
  }

  const std::vector<GridLine> lines_;
  Context& context_;
  PageParts parts_;
  Passage equations_;
  const GridLine* above_ = nullptr;  // These lines border on the run that is being taken.
  const GridLine* below_ = nullptr;
  bool any_rule_ = false;
  bool after_number_ = false;  // The last line of text was only the number of an item.
  bool any_numbered_ = false;
};

}  // namespace

PageParts find_drawings(Lines lines, Context& context) {
  if (lines.size() < 2) return {{}, std::move(lines)};
  return DrawingFinder(lines, context).run();
}

}  // namespace sendmore::reading
