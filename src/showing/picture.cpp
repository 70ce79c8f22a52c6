#include "showing/picture.hpp"

#include "core/model/columns.hpp"
#include "core/text/unicode.hpp"

namespace sendmore::showing {
namespace {

using model::Layout;
using model::Puzzle;
using model::Role;

// Marks are placed by their distance from the last column of the total, as rows are.
class Sheet {
 public:
  explicit Sheet(const Puzzle& puzzle) : puzzle_(puzzle) {}

  [[nodiscard]] int length(const model::Row& row) const { return puzzle_.words[row.word].length; }
  // A row reaches to the first place on its left.
  [[nodiscard]] int reach(const model::Row& row) const { return row.shift + length(row); }

  void new_line() { ++lines_; }
  void word(const model::Row& row, int shift, int spacing = 1) {
    int place = shift + (length(row) * spacing);
    int index = puzzle_.words[row.word].first;
    for (const model::Cell cell : puzzle_.cells_of(row.word))
      put(place -= spacing, {.kind = Mark::Kind::cell, .cell = cell, .index = index++});
  }
  void line(const model::Row& row) {
    new_line();
    word(row, row.shift);
  }
  void sign(std::string_view sign, int place) {
    put(place, {.kind = Mark::Kind::sign, .sign = sign});
  }
  void rule(int from, int reach) {
    new_line();
    for (int place = from; place < reach; ++place) put(place, {Mark::Kind::rule});
  }

  [[nodiscard]] Picture picture() const {
    const auto [right, left] = std::ranges::minmax(marks_, {}, &Placed::place);
    Picture picture(lines_, std::vector<Mark>(left.place - right.place + 1));
    for (const Placed& placed : marks_)
      picture[placed.line][left.place - placed.place] = placed.mark;
    return picture;
  }

 private:
  struct Placed {
    int line;
    int place;
    Mark mark;
  };

  void put(int place, Mark mark) { marks_.push_back({lines_ - 1, place, mark}); }

  const Puzzle& puzzle_;
  std::vector<Placed> marks_;
  int lines_ = 0;
};

// A sum or a multiplication is a stack of rows, with the signs in a column of their own.
void draw_stack(Sheet& sheet, std::span<const model::Row> rows) {
  int sign_place = 0;
  int width = 0;
  for (const model::Row& row : rows) {
    if (row.role != Role::total && row.role != Role::partial)
      sign_place = std::max(sign_place, sheet.reach(row));
    width = std::max({width, sign_place + 1, sheet.reach(row)});
  }
  Role above = Role::total;
  for (const model::Row& row : rows) {
    if (row.role == Role::total || above == Role::multiplier) sheet.rule(0, width);
    sheet.line(row);
    if (row.role == Role::subtrahend) sheet.sign("-", sign_place);
    if (row.role == Role::multiplier) sheet.sign("×", sign_place);
    if (row.role == Role::addend && &row != rows.data()) sheet.sign("+", sign_place);
    above = row.role;
  }
}

// In the subtractions of a division or root, each rule spans the two rows above it.
void draw_working(Sheet& sheet, const model::Row& dividend, std::span<const model::Row> rows) {
  int reach = sheet.reach(dividend);
  for (const model::Row& row : rows) {
    sheet.line(row);
    if (row.role == Role::subtrahend) sheet.rule(row.shift, std::max(reach, sheet.reach(row)));
    reach = sheet.reach(row);
  }
}

void draw_division(Sheet& sheet, const Layout& layout) {
  const model::Row& dividend = layout.rows[0];
  const model::Row& divisor = layout.rows[1];
  const model::Row& quotient = layout.rows[2];
  if (layout.continental) {
    sheet.line(dividend);
    const int equals = -2 - sheet.length(divisor);
    sheet.sign("÷", -1);
    sheet.word(divisor, equals + 1);
    sheet.sign("=", equals);
    sheet.word(quotient, equals - sheet.length(quotient));
  } else {
    sheet.line(quotient);
    sheet.rule(0, sheet.reach(dividend) + 1);
    sheet.line(dividend);
    sheet.sign(")", sheet.reach(dividend));
    sheet.word(divisor, sheet.reach(dividend) + 1);
  }
  draw_working(sheet, dividend, std::span(layout.rows).subspan(3));
}

// Each digit of the root stands over the end of its group.
void draw_root(Sheet& sheet, const Layout& layout) {
  const model::Row& radicand = layout.rows[0];
  sheet.new_line();
  sheet.word(layout.rows[1], 0, layout.degree);
  sheet.rule(0, sheet.reach(radicand));
  sheet.line(radicand);
  sheet.sign(layout.degree == 2 ? "√" : "∛", sheet.reach(radicand));
  draw_working(sheet, radicand, std::span(layout.rows).subspan(2));
}

}  // namespace

std::optional<Picture> draw(const Puzzle& puzzle) {
  constexpr int most_rows = 64;
  constexpr int most_places = 64;
  const Layout layout = model::layout_in_columns(puzzle);
  const auto too_long = [&](const model::Row& row) {
    return puzzle.words[row.word].length > most_places;
  };
  if (size_of(layout.rows) > most_rows || std::ranges::any_of(layout.rows, too_long))
    return std::nullopt;
  Sheet sheet(puzzle);
  switch (layout.form) {
    case model::Form::line: return std::nullopt;
    case model::Form::sum:
    case model::Form::multiplication: draw_stack(sheet, layout.rows); break;
    case model::Form::division: draw_division(sheet, layout); break;
    case model::Form::root: draw_root(sheet, layout); break;
  }
  return sheet.picture();
}

std::vector<std::string> to_lines(const Puzzle& puzzle, const Picture& picture,
                                  AssignmentView digits) {
  int width = 1;
  for (const model::Symbol& symbol : puzzle.symbols) {
    if (digits.empty()) width = std::max(width, text::display_width(symbol.name));
  }
  std::vector<std::string> lines;
  for (const std::vector<Mark>& row : picture) {
    std::string& line = lines.emplace_back();
    const Mark* previous = nullptr;
    for (const Mark& mark : row) {
      const bool rule = mark.kind == Mark::Kind::rule;
      if (previous != nullptr) line += rule && previous->kind == Mark::Kind::rule ? '-' : ' ';
      previous = &mark;
      std::string shown(mark.sign);
      if (mark.kind == Mark::Kind::cell) {
        shown = mark.cell.is_symbol() && digits.empty()
                    ? puzzle.symbols[mark.cell.symbol()].name
                    : std::string(1, digit_character(mark.cell.digit_in(digits)));
      }
      // The padding goes first, to give a combining mark something to sit on.
      line.append(width - text::display_width(shown), rule ? '-' : ' ') += shown;
    }
  }
  return lines;
}

}  // namespace sendmore::showing
