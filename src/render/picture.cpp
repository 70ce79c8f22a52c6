#include "render/picture.hpp"

#include "model/columns.hpp"
#include "text/unicode.hpp"

namespace sendmore::render {
namespace {

using model::Layout;
using model::Puzzle;
using model::Role;
using model::Row;

// Marks are placed by their distance from the last column of the total, as rows are.
class Sheet {
 public:
  explicit Sheet(const Puzzle& puzzle) : puzzle_(puzzle) {}

  [[nodiscard]] int length(const Row& row) const { return puzzle_.words[row.word].length; }
  // The first place to the left of the row.
  [[nodiscard]] int reach(const Row& row) const { return row.shift + length(row); }

  void new_line() { ++lines_; }
  void word(const Row& row, int shift) {
    int place = shift + length(row);
    for (const model::Cell cell : puzzle_.cells_of(row.word))
      put(--place, {Mark::Kind::cell, cell});
  }
  void line(const Row& row) {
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

void draw_sum(Sheet& sheet, std::span<const Row> rows) {
  const auto terms = rows.first(rows.size() - 1);
  int sign_place = 0;
  for (const Row& row : terms) sign_place = std::max(sign_place, sheet.reach(row));
  for (const Row& row : terms) {
    sheet.line(row);
    if (row.role == Role::subtrahend) {
      sheet.sign("-", sign_place);
    } else if (&row != terms.data()) {
      sheet.sign("+", sign_place);
    }
  }
  sheet.rule(0, std::max(sign_place + 1, sheet.reach(rows.back())));
  sheet.line(rows.back());
}

}  // namespace

std::optional<Picture> draw(const Puzzle& puzzle) {
  constexpr int most_rows = 64;
  constexpr int most_places = 64;
  const Layout layout = model::layout_in_columns(puzzle);
  const auto too_long = [&](const Row& row) { return puzzle.words[row.word].length > most_places; };
  if (size_of(layout.rows) > most_rows || std::ranges::any_of(layout.rows, too_long))
    return std::nullopt;
  Sheet sheet(puzzle);
  if (layout.form != model::Form::sum) return std::nullopt;
  draw_sum(sheet, layout.rows);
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

}  // namespace sendmore::render
