#include "reading/layouts/expansion.hpp"

#include <functional>
#include <numeric>

namespace sendmore::reading {
namespace {

using model::Form;
using model::Op;
using model::Role;
using model::Test;

// A formula is an expression that is yet to be added. The builder wants nodes in postfix order, and
// these let a formula be written as it reads.
struct Formula {
  std::function<int(Builder&)> add;
};

Formula combine(Op op, const Formula& left, const Formula& right) {
  return {[=](Builder& builder) {
    const int first = left.add(builder);
    return builder.apply(op, first, right.add(builder));
  }};
}
Formula operator+(const Formula& a, const Formula& b) { return combine(Op::add, a, b); }
Formula operator-(const Formula& a, const Formula& b) { return combine(Op::subtract, a, b); }
Formula operator*(const Formula& a, const Formula& b) { return combine(Op::multiply, a, b); }
Formula word(int index) {
  return {[=](Builder& builder) { return builder.leaf(index); }};
}
Formula number(int value) {
  return {[=](Builder& builder) { return builder.number(value); }};
}
Formula brackets(const Formula& inner) {
  return {[=](Builder& builder) { return builder.bracket(inner.add(builder)); }};
}
Formula power(const Formula& base, int exponent) {
  return combine(Op::power, base, number(exponent));
}

class Expander {
 public:
  Expander(const Shape& shape, Builder& builder)
      : shape_(shape), builder_(builder), shown_(builder.puzzle().relations.empty()) {}

  void run() {
    for (const ShapeRow& row : shape_.rows) {
      const int word = builder_.word(row.word.glyphs, row.word.zero_may_lead || may_be_zeros(row));
      rows_.push_back({row.role, word, row.shift, row.place});
    }
    if (shown_) builder_.layout() = {shape_.form, rows_, shape_.degree, shape_.continental};
    switch (shape_.form) {
      case Form::line:
      case Form::sum: sum(); break;
      case Form::multiplication: multiplication(); break;
      case Form::division: division(); break;
      case Form::root: root(); break;
    }
  }

 private:
  // The row of a digit 0 may be written 000, in letters OOO, whatever the rule on leading zeros.
  [[nodiscard]] bool may_be_zeros(const ShapeRow& row) const {
    if (shape_.form == Form::sum || (row.role != Role::partial && row.role != Role::subtrahend))
      return false;
    const Passage& digits = shape_.rows[shape_.form == Form::division ? 2 : 1].word.glyphs;
    const Glyph& digit = digits[digits.size() - 1 - row.place];
    return row.word.length > 1 && digit.kind == GlyphKind::letter &&
           std::ranges::all_of(row.word.glyphs, [&](const Glyph& cell) {
             return cell.kind == digit.kind && cell.code == digit.code;
           });
  }

  [[nodiscard]] int length(int row) const { return shape_.rows[row].word.length; }
  [[nodiscard]] Formula whole(int row) const { return word(rows_[row].word); }
  // A part runs from place `low` up to, but not including, `high`. An empty part is 0.
  Formula part(int row, int low, int high) {
    high = std::min(high, length(row));
    return low < high ? word(builder_.slice(rows_[row].word, length(row) - high, high - low))
                      : number(0);
  }
  Formula digit(int row, int place) { return part(row, place, place + 1); }
  Formula shifted(const Formula& value, int places) {
    return places == 0 ? value : value * word(builder_.place_value(places));
  }

  void relate(const Formula& left, Test test, const Formula& right, int row = model::none) {
    model::Relation relation{
        .test = test, .first = builder_.next_node(), .row = shown_ ? row : model::none};
    relation.left = left.add(builder_);
    relation.right = right.add(builder_);
    builder_.relate(relation);
  }
  void equate(const Formula& left, const Formula& right, int row = model::none) {
    relate(left, Test::equal, right, row);
  }

  // A loop adds the rows from `first` up to `end`, because there may be very many.
  Formula total_of(int first, int end) {
    return {[this, first, end](Builder& builder) {
      int node = model::none;
      for (int row = first; row < end; ++row) {
        const int term = shifted(whole(row), rows_[row].shift).add(builder);
        const bool minus = rows_[row].role == Role::subtrahend;
        if (node == model::none) {
          node = minus ? builder.apply(Op::negate, term) : term;
        } else {
          node = builder.apply(minus ? Op::subtract : Op::add, node, term);
        }
      }
      return node;
    }};
  }

  // A total that has more rows under it is the first term of the next sum.
  void sum() {
    for (int first = 0, row = 1; row < size_of(rows_); ++row) {
      if (rows_[row].role != Role::total) continue;
      equate(total_of(first, row), whole(row));
      first = row;
    }
  }

  // The digits of that row that have no row of working are 0.
  void zero_digits(int row, Role working) {
    std::vector<bool> has_row(length(row));
    for (const model::Row& other : rows_) {
      if (other.role == working) has_row[other.place] = true;
    }
    for (int place = length(row) - 1; place >= 0; --place) {
      if (!has_row[place]) equate(digit(row, place), number(0), row);
    }
  }

  void multiplication() {
    const int total = size_of(rows_) - 1;
    equate(whole(0) * whole(1), whole(total));
    if (total == 2) return;
    for (int row = 2; row < total; ++row) {
      const int place = rows_[row].place;
      equate(shifted(whole(0) * digit(1, place), place - rows_[row].shift), whole(row), row);
    }
    zero_digits(1, Role::partial);
    equate(total_of(2, total), whole(total), total);
  }

  // In a division or root, each subtraction leaves the start of the next row, and the rest of that
  // row is brought down from the dividend. `taken` gives what is subtracted at a place.
  void subtractions(int first, const std::function<Formula(int)>& taken) {
    for (int row = first; row < size_of(rows_); row += 2) {
      const int shift = rows_[row].shift;
      equate(taken(rows_[row].place), whole(row), row);
      const Formula above = row == first ? part(0, shift, length(0)) : whole(row - 1);
      const int next = row + 1;
      if (next == size_of(rows_)) {
        equate(above - whole(row), number(0), row);
        if (shift > 0) equate(part(0, 0, shift), number(0), row);
        return;
      }
      const int brought = shift - rows_[next].shift;
      if (repeats_dividend(next, brought)) {
        equate(above - whole(row), part(next, brought, length(next)), next);
      } else {
        equate(shifted(brackets(above - whole(row)), brought) + part(0, rows_[next].shift, shift),
               whole(next), next);
      }
    }
  }

  [[nodiscard]] bool repeats_dividend(int row, int cells) const {
    const model::Puzzle& puzzle = builder_.puzzle();
    const auto dividend = puzzle.cells_of(rows_[0].word);
    return cells <= length(row) &&
           std::ranges::equal(puzzle.cells_of(rows_[row].word).last(cells),
                              dividend.first(length(0) - rows_[row].shift).last(cells));
  }

  [[nodiscard]] bool has_remainder() const { return rows_.back().role == Role::difference; }
  [[nodiscard]] Formula plus_remainder(const Formula& value) const {
    return has_remainder() ? value + whole(size_of(rows_) - 1) : value;
  }

  void division() {
    equate(whole(0), plus_remainder(whole(1) * whole(2)));
    subtractions(3, [this](int place) { return whole(1) * digit(2, place); });
    zero_digits(2, Role::subtrahend);
    const int last = size_of(rows_) - 1;
    if (has_remainder()) {
      relate(whole(last), Test::less, whole(1), last);
    } else if (length(1) == 1 || builder_.puzzle().rules.leading_zeros) {
      relate(whole(1), Test::greater, number(0), 1);
    }
  }

  // With a as the root so far and d as its next digit, a step takes (10a + d)^n - (10a)^n.
  void root() {
    const int degree = shape_.degree;
    const int base = builder_.puzzle().rules.base;
    equate(whole(0), plus_remainder(power(whole(1), degree)));
    subtractions(2, [=, this](int place) {
      const Formula d = digit(1, place);
      if (place == length(1) - 1) return power(d, degree);
      const Formula a = part(1, place + 1, length(1));
      if (degree == 2) return brackets((number(2 * base) * a) + d) * d;
      return brackets((number(3 * base * base) * power(a, 2)) + (number(3 * base) * a * d) +
                      power(d, 2)) *
             d;
    });
    if (has_remainder()) {
      relate(whole(0), Test::less, power(brackets(whole(1) + number(1)), degree),
             size_of(rows_) - 1);
    }
  }

  const Shape& shape_;
  Builder& builder_;
  bool shown_;  // A puzzle has one layout, that of its first drawing.
  std::vector<model::Row> rows_;
};

}  // namespace

void expand(const Shape& shape, Builder& builder) { Expander(shape, builder).run(); }

}  // namespace sendmore::reading
