#include "text/drawing_lines.hpp"

#include <algorithm>

#include "base/integers.hpp"
#include "text/unicode.hpp"

namespace sendmore::text {
namespace {

using Kind = DrawnLine::Kind;

// A glyph that is not white space, and where it stands on the screen.
struct Placed {
  Glyph* glyph;
  int column;
  int gap;  // Columns of space before it.
};
using Run = std::span<const Placed>;

bool is_sign_in(const Placed& placed, std::u32string_view signs) {
  return placed.glyph->kind == GlyphKind::sign &&
         signs.find(placed.glyph->code) != std::u32string_view::npos;
}

bool is_cell(const Placed& placed) { return placed.glyph->is_cell() || is_sign_in(placed, U"*."); }

std::vector<Placed> place(const Source& source, std::span<Glyph> line) {
  constexpr int tab_stop = 8;
  std::vector<Placed> placed;
  int column = 0;
  int gap = 0;
  for (Glyph& glyph : line) {
    const bool space = glyph.kind == GlyphKind::space;
    const int width = space && glyph.code == '\t'
                          ? tab_stop - (column % tab_stop)
                          : std::max(1, display_width(source.spelling(glyph)));
    if (!space) placed.push_back({&glyph, column, gap});
    gap = space ? gap + width : 0;
    column += width;
  }
  // A spreadsheet adds empty cells at the end of a line, and may put quotes around it.
  while (!placed.empty() &&
         (is_sign_in(placed.back(), U",;") || placed.back().glyph->kind == GlyphKind::quote)) {
    placed.pop_back();
  }
  if (!placed.empty() && placed[0].glyph->kind == GlyphKind::quote) {
    placed.erase(placed.begin());
    for (Placed& each : placed) --each.column;
  }
  return placed;
}

bool is_rule(Run run) {
  const auto is_stroke = [](const Placed& placed) { return is_sign_in(placed, U"-_=~─"); };
  const auto strokes = std::ranges::count_if(run, is_stroke);
  const auto corners =
      std::ranges::count_if(run, [](const Placed& placed) { return is_sign_in(placed, U"|+,"); });
  return strokes + corners == size_of(run) &&
         (strokes > 1 || (strokes == 1 && is_sign_in(run[0], U"_─~")));
}

class LineReader {
 public:
  LineReader(const Source& source, LoneX lone_x) : source_(source), lone_x_(lone_x) {}

  [[nodiscard]] bool doubtful_x() const { return doubtful_x_; }

  std::optional<DrawnLine> read(Run run) {
    if (is_rule(run))
      return DrawnLine{
          .kind = Kind::rule,
          .after = run.back().glyph->is_sign('+') && !run[0].glyph->is_sign('+') ? U'+' : 0};
    if (run.size() > 2 && is_rule(run.first(run.size() - 1)) &&
        (source_.is_x(*run.back().glyph) || is_sign_in(run.back(), U"×*"))) {
      return DrawnLine{.kind = Kind::rule, .after = U'×'};
    }
    if (run.size() == 1 && is_sign_in(run[0], U"+-×="))
      return DrawnLine{.kind = Kind::sign, .before = run[0].glyph->code};
    if (rows_ > 1) {
      while (!run.empty() && is_filler(run.back())) run = run.first(run.size() - 1);
      // Exams fill shifted places with +. The last stays, as the sign of its row.
      while (run.size() > 2 && is_sign_in(run.back(), U"+") && is_sign_in(run.end()[-2], U"+"))
        run = run.first(run.size() - 1);
      if (run.empty()) return DrawnLine{.kind = Kind::rule};
    }
    if (auto line = row(run)) {
      ++rows_;
      return line;
    }
    // Only a quotient or a root can stand above a heading.
    if (rows_ > 1) return std::nullopt;
    auto line = heading(run);
    if (line) rows_ = 2;
    return line;
  }

 private:
  // What people write in the working for a shifted place, a digit brought down or no remainder.
  [[nodiscard]] bool is_filler(const Placed& placed) const {
    const bool small_x =
        placed.glyph->kind == GlyphKind::letter && source_.spelling(*placed.glyph) == "x";
    return (small_x && !small_letters_) || is_sign_in(placed, U"×↓");
  }

  // Cells that are all spaced or all together; a radicand may also come in groups.
  static std::optional<Written> word(Run run, bool grouped = false) {
    if (run.empty() || !is_cell(run.front()) || !is_cell(run.back())) return std::nullopt;
    const auto gaps =
        std::ranges::count_if(run.subspan(1), [](const Placed& placed) { return placed.gap > 0; });
    if (gaps != 0 && gaps != size_of(run) - 1 && !grouped) return std::nullopt;
    Written word{Glyphs(run.front().glyph, run.back().glyph + 1), {}, 0};
    for (const Placed& placed : run) {
      if (placed.glyph->kind == GlyphKind::quote) continue;
      if (!is_cell(placed)) return std::nullopt;
      word.places.push_back(placed.column);
    }
    word.length = size_of(word.places);
    return word;
  }

  [[nodiscard]] LetterCase case_of(Run run) const {
    return source_.letter_case(Glyphs(run.front().glyph, run.back().glyph + 1));
  }

  // Whether the x or * at one end of a row is set apart from the `rest` of it.
  [[nodiscard]] bool stands_apart(const Placed& mark, int gap, Run rest) const {
    if (rest.empty() || !(source_.is_x(*mark.glyph) || mark.glyph->is_sign('*'))) return false;
    if (mark.glyph->is_sign('*') && !stars_are_blanks_ &&
        std::ranges::none_of(rest,
                             [](const Placed& placed) { return placed.glyph->is_sign('*'); })) {
      return rows_ == 1;
    }
    if (case_of({&mark, 1}) == LetterCase::lower && case_of(rest) == LetterCase::upper) return true;
    return gap > (rest.size() > 1 ? rest[1].gap : usual_gap_);
  }

  std::optional<DrawnLine> row(Run run) {
    DrawnLine line;
    if (run.size() > 3 && is_sign_in(run[0], U"(") && is_sign_in(run[2], U")"))
      run = run.subspan(1);
    if (is_sign_in(run.front(), U"+-×=")) {
      line.before = run.front().glyph->code;
      run = run.subspan(1);
      if (!run.empty() && is_sign_in(run.front(), U")")) run = run.subspan(1);  // As in "(+) MORE".
    }
    if (!run.empty() && is_sign_in(run.back(), U"+-×=")) {
      line.after = run.back().glyph->code;
      run = run.first(run.size() - 1);
    }
    if (line.sign() == 0 && run.size() > 1 && rows_ < 2) {
      const bool lone_x = source_.is_x(*run[0].glyph) && run[0].glyph->kind == GlyphKind::letter &&
                          run[1].gap > 0 && !signed_;
      const bool apart = stands_apart(run[0], run[1].gap, run.subspan(1));
      doubtful_x_ |= rows_ == 1 && lone_x && !apart;
      if (rows_ == 1 && (apart || (lone_x && lone_x_ == LoneX::times))) {
        line.before = U'×';
        run = run.subspan(1);
      } else if (stands_apart(run.back(), run.back().gap, run.first(run.size() - 1)) &&
                 (rows_ == 1 || run.size() > 2)) {
        line.after = U'×';
        run = run.first(run.size() - 1);
      }
    }
    auto found = word(run);
    if (!found) return std::nullopt;
    line.words.push_back(std::move(*found));
    signed_ |= line.sign() != 0;
    small_letters_ |= case_of(run) > LetterCase::upper;
    stars_are_blanks_ |=
        std::ranges::any_of(run, [](const Placed& placed) { return placed.glyph->is_sign('*'); });
    if (run.size() > 1) usual_gap_ = run[1].gap;
    return line;
  }

  // Takes the word before the first of `signs`, and that sign.
  static bool take_up_to(Run& run, std::u32string_view signs, DrawnLine& line) {
    const auto sign =
        std::ranges::find_if(run, [&](const Placed& placed) { return is_sign_in(placed, signs); });
    auto found = sign == run.end() ? std::nullopt : word(Run(run.begin(), sign));
    if (!found) return false;
    line.words.push_back(std::move(*found));
    run = Run(sign + 1, run.end());
    return true;
  }

  static std::optional<DrawnLine> heading(Run run) {
    DrawnLine line{.kind = Kind::radical};
    if (is_sign_in(run[0], U"√∛")) {
      line.before = run[0].glyph->code;
      run = run.subspan(1);
    } else if (take_up_to(run, U")|/÷:", line)) {
      const bool continental =
          std::ranges::any_of(run, [](const Placed& placed) { return is_sign_in(placed, U"="); });
      line.kind = continental ? Kind::continental : Kind::bracket;
      take_up_to(run, continental ? U"=" : U"(\\", line);
    } else {
      return std::nullopt;
    }
    auto last = word(run, line.kind == Kind::radical);
    if (!last) return std::nullopt;
    line.words.push_back(std::move(*last));
    return line;
  }

  const Source& source_;
  LoneX lone_x_;
  bool doubtful_x_ = false;
  bool small_letters_ = false;
  int rows_ = 0;
  int usual_gap_ = 0;
  bool signed_ = false;
  bool stars_are_blanks_ = false;
};

}  // namespace

DrawnLines split_drawing(const Source& source, LoneX lone_x) {
  DrawnLines drawing{
      std::make_unique<std::vector<Glyph>>(source.glyphs().begin(), source.glyphs().end()), {}, {}};
  std::vector<Glyph>& glyphs = *drawing.glyphs;
  LineReader reader(source, lone_x);
  bool gap = false;
  for (auto start = glyphs.begin(); start != glyphs.end();) {
    auto end = std::ranges::find(start, glyphs.end(), GlyphKind::line_end, &Glyph::kind);
    const std::vector<Placed> placed = place(source, {start, end});
    std::optional<DrawnLine> line;
    if (!drawing.rest.empty()) {
      drawing.rule_in_rest |= placed.size() > 1 && is_rule(placed);
    } else if (!placed.empty()) {
      line = reader.read(placed);
      if (!line) drawing.rest = source.glyphs().subspan(placed[0].glyph - glyphs.data());
    }
    if (line) {
      for (const Placed& each : placed) {
        if (is_sign_in(each, U"*.")) each.glyph->kind = GlyphKind::blank;
      }
      line->follows_gap = gap;
      line->offset = placed[0].glyph->offset;
      drawing.lines.push_back(std::move(*line));
    }
    gap = placed.empty();
    const bool two_glyphs = glyphs.end() - end > 1 && end->code == '\r' && (end + 1)->code == '\n';
    start = end + std::min<std::ptrdiff_t>(two_glyphs ? 2 : 1, glyphs.end() - end);
  }
  drawing.doubtful_x = reader.doubtful_x();
  return drawing;
}

}  // namespace sendmore::text
