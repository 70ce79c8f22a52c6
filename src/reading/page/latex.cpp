#include "reading/page/latex.hpp"

#include <algorithm>
#include <utility>

#include "reading/page/latex_commands.hpp"
#include "reading/page/tables.hpp"

namespace sendmore::reading {
namespace {

std::string command_name(Glyphs glyphs) {
  const Glyphs rest = glyphs.subspan(1);
  const std::size_t letters =
      leading(rest, [](const Glyph& glyph) { return is_letter(glyph) && glyph.typed < 0x80; });
  if (letters == 0 && (is_space(glyph_at(rest, 0)) || rest[0].kind == GlyphKind::line_end))
    return " ";
  std::string name;
  for (const Glyph& glyph : rest.first(std::max<std::size_t>(1, letters)))
    name += static_cast<char>(std::min<char32_t>(glyph.typed, '~'));
  return name;
}

// A backslash also parts a Dutch division, and a dollar sign may be money or a missing digit.
bool shows_latex(Glyphs line) {
  std::size_t opened = line.size();
  for (std::size_t at = 0; at < line.size(); ++at) {
    if (line[at].is_sign('\\')) {
      const std::string name = command_name(line.subspan(at));
      const bool braced = glyph_at(line, at + 1 + name.size()).is_sign('{');
      if (name == "(" || name == "[" ||
          (name.size() > 1 && (braced || latex_command(name) != nullptr)))
        return true;
    }
    if (!line[at].is_sign('$')) continue;
    if (opened < at && !glyph_at(line, at + 1).is_cell()) {
      const Glyphs span = line.subspan(opened, at - opened);
      if (has(span, GlyphKind::letter) || has_sign(span, U"=")) return true;
    }
    opened = glyph_at(line, at - 1).is_cell() ? line.size() : at;
  }
  return false;
}

class Typesetter {
 public:
  Typesetter(Glyphs glyphs, const Context& context, int depth = 0)
      : rest_(glyphs), context_(context), depth_(depth) {}

  Passage run() && {
    while (!rest_.empty()) step();
    if (environments_ > 0) end_table();
    return std::move(out_);
  }

 private:
  using Does = LatexCommand::Does;

  const Glyph& take() {
    const Glyph& glyph = rest_.front();
    rest_ = rest_.subspan(1);
    return glyph;
  }
  void print(std::u32string_view text) { append(out_, text, at_.offset); }

  void step() {
    at_ = rest_[0];
    if (at_.is_sign('\\')) {
      command();
      return;
    }
    take();
    if (at_.is_sign('^') && glyph_at(rest_, 0).is_sign('{')) {
      print(U"^");
      print_as_operand(typeset(argument()));
    } else if (at_.is_sign('_') && (glyph_at(rest_, 0).is_cell() || begins(rest_, "{"))) {
      context_.fail(at_, "a subscript cannot be read; for a base, write \"in base 8\"");
    } else if (at_.is_sign('&') && environments_ > 0) {
      if (has_columns_) end_cell();
    } else if (at_.is_sign('~') || (at_.kind == GlyphKind::line_end && environments_ > 0)) {
      print(U" ");
    } else if (!is_sign_in(at_, U"${}")) {
      out_.push_back(at_);
    }
  }

  // The opening bracket must come next. The result is what stands inside.
  Glyphs bracketed(char32_t opening, char32_t closing) {
    int open = 0;
    for (std::size_t at = 0; at < rest_.size(); ++at) {
      if (rest_[at].is_sign('\\')) {
        ++at;
      } else if (rest_[at].is_sign(opening)) {
        ++open;
      } else if (rest_[at].is_sign(closing) && --open == 0) {
        return std::exchange(rest_, rest_.subspan(at + 1)).subspan(1, at - 1);
      }
    }
    context_.fail(rest_[0], "this bracket is never closed");
  }

  Glyphs option() { return begins(rest_, "[") ? bracketed('[', ']') : Glyphs(); }

  Glyphs argument() {
    rest_ = rest_.subspan(leading(rest_, is_space));
    if (rest_.empty()) context_.fail(at_, "expected an argument after this command");
    if (rest_[0].is_sign('{')) return bracketed('{', '}');
    const std::size_t name = rest_[0].is_sign('\\') ? command_name(rest_).size() : 0;
    const std::size_t length = std::min(rest_.size(), 1 + name);
    return std::exchange(rest_, rest_.subspan(length)).first(length);
  }

  [[nodiscard]] Passage typeset(Glyphs glyphs) const {
    constexpr int deepest = 20;
    if (depth_ == deepest) context_.fail(at_, "commands are nested deeper than the limit of 20");
    return Typesetter(glyphs, context_, depth_ + 1).run();
  }

  void print_as_operand(const Passage& operand) {
    const bool word = std::ranges::all_of(trimmed(operand), &Glyph::is_cell);
    if (!word) print(U"(");
    append(out_, trimmed(operand));
    if (!word) print(U")");
  }

  void command() {
    const std::string name = command_name(rest_);
    const LatexCommand* const known = latex_command(name);
    if (known == nullptr)
      context_.fail(at_, "the LaTeX command \\" + text::shortened(name) + " cannot be read");
    rest_ = rest_.subspan(std::min(rest_.size(), 1 + name.size()));
    for (int i = 0; i < known->ignored_arguments; ++i) argument();
    switch (known->does) {
      case Does::print: print(known->prints); break;
      case Does::box: box(); break;
      case Does::phantom: print(std::u32string(typeset(argument()).size(), ' ')); break;
      case Does::overline: overline(); break;
      case Does::underline: underline(); break;
      case Does::fraction: fraction(); break;
      case Does::root:
        print(root_sign(option()));
        print_as_operand(typeset(argument()));
        break;
      case Does::rule: rule(); break;
      case Does::new_row: new_row(); break;
      case Does::span_columns: span_columns(); break;
      case Does::begin: begin(); break;
      case Does::end: end(); break;
    }
  }

  [[nodiscard]] std::u32string_view root_sign(Glyphs degree) const {
    if (spells(degree, "3")) return U"∛";
    if (!degree.empty()) context_.fail(at_, "only square roots and cube roots can be read");
    return U"√";
  }

  void box() {
    const Passage inside = typeset(argument());
    if (trimmed(inside).empty()) print(U"?");
    append(out_, trimmed(inside));
  }

  void overline() {
    // At most a few digits stand between the point and those that repeat.
    constexpr std::size_t most_before = 20;
    std::size_t cells = 0;
    while (cells < most_before && glyph_at(out_, out_.size() - cells - 1).is_cell()) ++cells;
    if (glyph_at(out_, out_.size() - cells - 1).is_sign('.'))
      context_.fail(at_, "a repeating decimal cannot be read; write it as a fraction");
    append(out_, typeset(argument()));
  }

  // Contests underline each digit of a number. Under a whole row the line is the rule of a sum.
  void underline() {
    const Passage inside = typeset(argument());
    if (trimmed(inside).empty()) print(U"?");
    underlined_row_ |= trimmed(inside).size() > 1 && environments_ > 0;
    append(out_, trimmed(inside));
  }

  void fraction() {
    // A whole number before a fraction makes a mixed number, which a later stage reads.
    const Glyphs before = trimmed(out_);
    const Passage above = typeset(argument());
    const Passage below = typeset(argument());
    const bool bracket = !before.empty() && is_sign_in(before.back(), U"/^√∛");
    print(bracket ? U"(" : U" ");
    print_as_operand(above);
    print(U"/");
    print_as_operand(below);
    print(bracket ? U")" : U" ");
  }

  void end_cell() {
    row_.push_back({copy_of(trimmed(Glyphs(out_).subspan(table_start_))), at_.offset});
    out_.resize(table_start_);
  }

  void rule() {
    if (environments_ == 0) {
      print(U"\n---\n");
      return;
    }
    TableCell& cell = rows_.emplace_back(1).front();
    cell.offset = at_.offset;
    append(cell.glyphs, U"---", at_.offset);
  }

  void new_row() {
    option();
    if (environments_ == 0) {
      print(U"\n");
      return;
    }
    end_cell();
    if (row_.size() > 1 || !row_[0].glyphs.empty()) rows_.push_back(row_);
    row_.clear();
    if (std::exchange(underlined_row_, false)) rule();
  }

  void span_columns() {
    const Glyphs count = argument();
    argument();
    for (char32_t i = 1; count.size() == 1 && is_digit(count[0]) && i < count[0].code; ++i) {
      if (environments_ > 0) end_cell();
    }
  }

  void begin() {
    const std::string name = lowered(argument());
    option();
    if (is_among(name, "array|tabular|alignat|alignat*|alignedat")) argument();
    if (is_among(name, "center|document|enumerate|itemize|verbatim|problem|question")) return;
    if (environments_++ == 0) table_start_ = out_.size();
    has_columns_ = is_among(name, "array|tabular|matrix");
  }

  void end() {
    const std::string name = lowered(argument());
    if (is_among(name, "center|document|enumerate|itemize|verbatim|problem|question")) return;
    if (environments_ == 1) end_table();
    environments_ = std::max(0, environments_ - 1);
  }

  void end_table() {
    new_row();
    for (const Passage& line : lines_of_table(std::exchange(rows_, {}))) {
      print(U"\n");
      append(out_, line);
    }
    print(U"\n");
  }

  Glyphs rest_;
  const Context& context_;
  int depth_;
  Glyph at_;  // This command or sign is being carried out.
  Passage out_;
  // Inside an environment, the end of `out_` from `table_start_` on is the cell that is being set.
  int environments_ = 0;
  std::size_t table_start_ = 0;
  bool has_columns_ = false;
  bool underlined_row_ = false;
  TableRow row_;
  std::vector<TableRow> rows_;
};

}  // namespace

void typeset_latex(Lines& lines, const Context& context) {
  const bool displayed = std::ranges::count_if(lines, [](const Passage& line) {
                           return spells(trimmed(line), "$$");
                         }) == 2;
  if (!displayed && std::ranges::none_of(lines, shows_latex)) return;
  Passage whole;
  for (const Passage& line : lines) {
    append(whole, line);
    append(whole, U"\n", whole.empty() ? 0 : whole.back().offset);
  }
  lines = split_lines(Typesetter(whole, context).run());
}

}  // namespace sendmore::reading
