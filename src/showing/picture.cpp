#include "showing/picture.hpp"

#include "core/model/columns.hpp"
#include "core/model/equation_grid.hpp"
#include "core/text/unicode.hpp"

namespace sendmore::showing {
namespace {

using model::Layout;
using model::Puzzle;
using model::Role;

// Marks are placed by their distance from the last column of the total, as rows are.
class SquaredPaper {
 public:
  explicit SquaredPaper(const Puzzle& puzzle) : puzzle_(puzzle) {}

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
void draw_stack(SquaredPaper& paper, std::span<const model::Row> rows) {
  int sign_place = 0;
  int width = 0;
  for (const model::Row& row : rows) {
    if (row.role != Role::total && row.role != Role::partial)
      sign_place = std::max(sign_place, paper.reach(row));
    width = std::max({width, sign_place + 1, paper.reach(row)});
  }
  Role above = Role::total;
  for (const model::Row& row : rows) {
    if (row.role == Role::total || above == Role::multiplier) paper.rule(0, width);
    paper.line(row);
    if (row.role == Role::subtrahend) paper.sign("-", sign_place);
    if (row.role == Role::multiplier) paper.sign("×", sign_place);
    if (row.role == Role::addend && &row != rows.data()) paper.sign("+", sign_place);
    above = row.role;
  }
}

// In the subtractions of a division or root, each rule spans the two rows above it.
void draw_working(SquaredPaper& paper, const model::Row& dividend,
                  std::span<const model::Row> rows) {
  int reach = paper.reach(dividend);
  for (const model::Row& row : rows) {
    paper.line(row);
    if (row.role == Role::subtrahend) paper.rule(row.shift, std::max(reach, paper.reach(row)));
    reach = paper.reach(row);
  }
}

void draw_division(SquaredPaper& paper, const Layout& layout) {
  const model::Row& dividend = layout.rows[0];
  const model::Row& divisor = layout.rows[1];
  const model::Row& quotient = layout.rows[2];
  if (layout.continental) {
    paper.line(dividend);
    const int equals = -2 - paper.length(divisor);
    paper.sign("÷", -1);
    paper.word(divisor, equals + 1);
    paper.sign("=", equals);
    paper.word(quotient, equals - paper.length(quotient));
  } else {
    paper.line(quotient);
    paper.rule(0, paper.reach(dividend) + 1);
    paper.line(dividend);
    paper.sign(")", paper.reach(dividend));
    paper.word(divisor, paper.reach(dividend) + 1);
  }
  draw_working(paper, dividend, std::span(layout.rows).subspan(3));
}

// Each digit of the root stands over the end of its group.
void draw_root(SquaredPaper& paper, const Layout& layout) {
  const model::Row& radicand = layout.rows[0];
  paper.new_line();
  paper.word(layout.rows[1], 0, layout.degree);
  paper.rule(0, paper.reach(radicand));
  paper.line(radicand);
  paper.sign(layout.degree == 2 ? "√" : "∛", paper.reach(radicand));
  draw_working(paper, radicand, std::span(layout.rows).subspan(2));
}

std::string_view grid_sign(const model::GridEquation& equation, std::size_t after) {
  constexpr std::array signs{"+", "-", "×", "÷"};
  return after < equation.operators.size()
             ? signs[static_cast<int>(equation.operators[after]) - static_cast<int>(model::Op::add)]
             : "=";
}

// The words of a column end in one place, and its signs stand there too.
Picture draw_grid(const Puzzle& puzzle, const model::EquationGrid& grid) {
  SquaredPaper paper(puzzle);
  std::vector<int> ends;
  for (const model::GridEquation& column : grid.down) {
    const int longest =
        std::ranges::max(column.words, {}, [&](int word) { return puzzle.words[word].length; });
    ends.push_back((ends.empty() ? 0 : ends.back() - 1) - puzzle.words[longest].length);
  }
  for (std::size_t row = 0; row < grid.across.size(); ++row) {
    if (row > 0) paper.new_line();
    for (std::size_t column = 0; column < ends.size() && row > 0; ++column)
      paper.sign(grid_sign(grid.down[column], row - 1), ends[column]);
    paper.new_line();
    for (std::size_t column = 0; column < ends.size(); ++column) {
      paper.word({.word = grid.across[row].words[column]}, ends[column]);
      if (column + 1 < ends.size())
        paper.sign(grid_sign(grid.across[row], column), ends[column] - 1);
    }
  }
  return paper.picture();
}

}  // namespace

std::optional<Picture> draw(const Puzzle& puzzle) {
  constexpr int most_rows = 64;
  constexpr int most_places = 64;
  if (const auto grid = model::grid_of(puzzle)) {
    const auto is_short = [](model::Word word) { return word.length <= most_places; };
    return std::ranges::all_of(puzzle.words, is_short) ? std::optional(draw_grid(puzzle, *grid))
                                                       : std::nullopt;
  }
  const Layout layout = model::layout_in_columns(puzzle);
  const auto too_long = [&](const model::Row& row) {
    return puzzle.words[row.word].length > most_places;
  };
  if (size_of(layout.rows) > most_rows || std::ranges::any_of(layout.rows, too_long))
    return std::nullopt;
  SquaredPaper paper(puzzle);
  switch (layout.form) {
    case model::Form::line: return std::nullopt;
    case model::Form::sum:
    case model::Form::multiplication: draw_stack(paper, layout.rows); break;
    case model::Form::division: draw_division(paper, layout); break;
    case model::Form::root: draw_root(paper, layout); break;
  }
  return paper.picture();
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
