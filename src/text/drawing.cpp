#include "text/drawing.hpp"

#include <algorithm>
#include <utility>

#include "base/integers.hpp"
#include "sendmore/error.hpp"
#include "text/fitting.hpp"

namespace sendmore::text {
namespace {

using Kind = DrawnLine::Kind;
using Lines = std::span<const DrawnLine>;
using model::Form;
using model::Role;

// A row of a sum or a multiplication.
struct Term {
  Written word;
  char32_t sign = 0;  // + - × or 0.
  bool under_rule = false;
  int offset = 0;
};

Shapes division_or_root(const Source& source, const Rules& rules, Lines lines,
                        const DrawnLine& heading) {
  std::vector<Written> words = heading.words;
  if (heading.kind == Kind::bracket) std::swap(words[0], words[1]);
  const std::size_t heading_words = heading.kind == Kind::radical ? 2 : 3;
  for (const DrawnLine& line : lines) {
    if (&line == &heading && words.size() != heading_words) {
      source.fail(line.offset,
                  words.size() < heading_words
                      ? "expected the quotient or root on a line above this one; ? stands for an "
                        "unknown digit"
                      : "expected only one quotient, but there is a row above this line too");
    }
    if (line.kind != Kind::row) continue;
    if (line.sign() == '+' || line.sign() == U'×')
      source.fail(line.offset, "expected a row that is subtracted, or its result");
    words.push_back(line.words[0]);
  }
  if (words.size() == heading_words)
    source.fail(heading.offset, "expected rows of working under this line");
  if (heading.kind == Kind::radical) return fit_root(source, rules, words, heading.before);
  Shapes shapes = fit_division(source, rules, words);
  for (Shape& shape : shapes.all) shape.continental = heading.kind == Kind::continental;
  return shapes;
}

// Gives each sign to the row that it applies to. A sign after a row is its own (TEN +), unless the
// first row has one: then each stands between its row and the next.
std::vector<Term> terms_of(Lines lines) {
  std::vector<Term> terms;
  Term next;
  bool signs_lead_on = false;
  for (const DrawnLine& line : lines) {
    if (line.kind == Kind::rule && !terms.empty() && line.after != 0)
      terms.back().sign = line.after;
    // The first row is never a total, whatever stands before it.
    next.under_rule |= !terms.empty() && (line.kind == Kind::rule || line.before == '=');
    if (line.before != 0 && line.before != '=') next.sign = line.before;
    if (line.kind != Kind::row) continue;
    if (terms.empty()) signs_lead_on = line.after != 0;
    next.word = line.words[0];
    next.offset = line.offset;
    terms.push_back(std::exchange(next, {}));
    if (line.after == '=') {
      next.under_rule = true;
    } else if (line.after != 0) {
      (signs_lead_on ? next : terms.back()).sign = line.after;
    }
  }
  return terms;
}

Shape sum_shape(std::span<const Term> terms, char32_t unsigned_rows, std::string name = {}) {
  Shape shape{.name = std::move(name)};
  for (const Term& term : terms) {
    const bool first = shape.rows.empty();
    Role role = (term.sign != 0 || first ? term.sign : unsigned_rows) == '-' ? Role::subtrahend
                                                                             : Role::addend;
    if (term.under_rule || &term == &terms.back()) role = Role::total;
    shape.rows.push_back({role, term.word});
  }
  return shape;
}

Shapes multiplication(const Source& source, const Rules& rules, std::span<const Term> terms) {
  if (terms.size() == 3) {
    return {{{Form::multiplication,
              {{Role::multiplicand, terms[0].word},
               {Role::multiplier, terms[1].word},
               {Role::total, terms[2].word}}}}};
  }
  std::vector<Written> words;
  for (const Term& term : terms) words.push_back(term.word);
  return fit_multiplication(source, rules, words);
}

// With no sign at all, the rows are whatever their lengths allow: a sum, a subtraction, a product.
Shapes unsigned_shapes(const Source& source, const Rules& rules, std::span<const Term> terms) {
  const int total = terms.back().word.length;
  int longest = 0;
  for (const Term& term : terms.first(terms.size() - 1))
    longest = std::max(longest, term.word.length);
  int carry_places = 0;
  for (int addends = size_of(terms) - 2; addends > 0; addends /= rules.base) ++carry_places;

  Shapes shapes{{}, "Write +, - or x before the second row to choose."};
  if (total >= longest && total <= longest + carry_places)
    shapes.all.push_back(sum_shape(terms, '+', "as a sum"));
  if (terms[0].word.length >= std::max(longest, total))
    shapes.all.push_back(sum_shape(terms, '-', "as a subtraction"));
  const bool ruled_as_sum = terms.size() > 3 && terms.back().under_rule && !terms[2].under_rule;
  const int product = terms[0].word.length + terms[1].word.length;
  if (!ruled_as_sum && (total == product || total == product - 1)) {
    try {
      for (Shape& shape : multiplication(source, rules, terms).all) {
        shape.name = "as a multiplication" + (shape.name.empty() ? "" : " " + shape.name);
        shapes.all.push_back(std::move(shape));
      }
    } catch (const InputError&) {
      if (shapes.all.empty()) throw;
    }
  }
  if (shapes.all.empty()) shapes.all.push_back(sum_shape(terms, '+', "as a sum"));
  return shapes;
}

Shapes signed_sum(const Source& source, std::vector<Term> terms) {
  for (std::size_t i = 1; i < terms.size(); ++i) {
    const bool total = terms[i].under_rule || i + 1 == terms.size();
    if (total && (i == 1 || terms[i - 1].under_rule))
      source.fail(terms[i].offset, "expected two or more rows above this total");
    if (total && terms[i].sign != 0)
      source.fail(terms[i].offset, "expected the total, which has no sign");
  }
  const auto minuses = std::ranges::count(terms, U'-', &Term::sign);
  const auto signs = size_of(terms) - std::ranges::count(terms, char32_t{0}, &Term::sign);
  if (signs != 1 || minuses != 1 || (terms.size() == 3 && terms[0].sign == 0))
    return {{sum_shape(terms, '+')}};
  // One minus may stand for all rows after the first, even when it is beside the first.
  const Shape literal = sum_shape(terms, '+', "with only the marked row subtracted");
  terms[0].sign = 0;
  return {{sum_shape(terms, '-', "with every row after the first subtracted"), literal},
          "Write a sign before each row to choose."};
}

// A title of one word would pass for a row.
void refuse_title(const Source& source, Lines lines, std::span<const Term> terms) {
  const auto rows_from_second =
      Glyphs(terms[1].word.glyphs.data(), &terms.back().word.glyphs.back() + 1);
  const bool odd_case =
      source.letter_case(terms[0].word.glyphs) == LetterCase::mixed &&
      std::ranges::none_of(terms.subspan(1),
                           [&](const Term& term) {
                             return source.letter_case(term.word.glyphs) == LetterCase::mixed;
                           }) &&
      source.letter_case(rows_from_second) != LetterCase::none;
  const bool set_off = lines[1].follows_gap && !lines[2].follows_gap;
  if (terms.size() > 3 && terms[0].sign == 0 && terms[1].sign == 0 &&
      (odd_case || set_off || terms[1].under_rule)) {
    source.fail(
        terms[0].offset,
        "expected a row of the puzzle, but this looks like a title; start a title with '# '");
  }
}

bool is_wrapped_statement(const DrawnLines& drawing) {
  if (drawing.rest.empty()) return false;
  const DrawnLine& last = drawing.lines.back();
  const bool ruled = std::ranges::count(drawing.lines, Kind::rule, &DrawnLine::kind) > 0;
  const auto next = std::ranges::find_if(
      drawing.rest, [](const Glyph& glyph) { return glyph.kind != GlyphKind::space; });
  return !ruled && (last.after != 0 || last.kind == Kind::sign || next->is_sign('+') ||
                    next->is_sign('-') || next->is_sign('='));
}

// Above the total of a puzzle in letters, a long row of dots or stars is a rule and not blanks.
void drop_dotted_rule(std::vector<Term>& terms) {
  const auto blanks = [](const Term& term) {
    return std::ranges::count(term.word.glyphs, GlyphKind::blank, &Glyph::kind);
  };
  const Term& row = terms[terms.size() - 2];
  const char32_t mark = row.word.glyphs[0].code;
  if (terms.size() < 4 || row.sign != 0 || terms.back().under_rule ||
      (mark != '.' && mark != '*') || blanks(row) != row.word.length ||
      row.word.length < terms.back().word.length || std::ranges::count_if(terms, blanks) > 1) {
    return;
  }
  terms.erase(terms.end() - 2);
  terms.back().under_rule = true;
}

Shapes shapes_of(const Source& source, const Rules& rules, const DrawnLines& drawing) {
  if (drawing.rule_in_rest) {
    source.fail(
        drawing.rest[0].offset,
        "expected a row of the drawing: one word, with at most one sign (# starts a title)");
  }
  const Lines lines = drawing.lines;
  const auto heading =
      std::ranges::find_if(lines, [](const DrawnLine& line) { return line.kind >= Kind::bracket; });
  const auto rows = std::ranges::count(lines, Kind::row, &DrawnLine::kind);
  if (heading != lines.end()) {
    // Alone, A / B = C is an ordinary statement.
    return rows == 0 ? Shapes() : division_or_root(source, rules, lines, *heading);
  }
  const bool ruled = rows > 0 && std::ranges::count(lines, Kind::rule, &DrawnLine::kind) > 0;
  if (rows < 3 && ruled && drawing.rest.empty())
    source.fail(lines.back().offset, "expected at least two rows and a total");
  if (rows < 3 || is_wrapped_statement(drawing)) return {};

  std::vector<Term> terms = terms_of(lines);
  drop_dotted_rule(terms);
  refuse_title(source, lines, terms);
  for (const Term& term : std::span(terms).subspan(2)) {
    if (term.sign == U'×')
      source.fail(term.offset, "expected the times sign at the second row only");
  }
  // The partial products may have a plus sign, with the times sign missing.
  const bool ruled_as_product = terms.size() > 4 && terms[1].sign == 0 && terms[2].under_rule &&
                                terms.back().under_rule &&
                                std::ranges::count(terms, U'-', &Term::sign) == 0;
  if (terms[0].sign == U'×' || terms[1].sign == U'×') return multiplication(source, rules, terms);
  if (ruled_as_product) {
    Shapes shapes = multiplication(source, rules, terms);
    if (shapes.all.size() == 1)
      shapes = {shapes.all, "Write + or - before the second row for a sum."};
    for (Shape& shape : shapes.all)
      shape.name = "as a multiplication" + (shape.name.empty() ? "" : " " + shape.name);
    return shapes;
  }
  if (std::ranges::count(terms, char32_t{0}, &Term::sign) == size_of(terms))
    return unsigned_shapes(source, rules, terms);
  return signed_sum(source, terms);
}

}  // namespace

Drawing read_drawing(const Source& source, const Rules& rules) {
  Drawing drawing;
  drawing.lines.push_back(split_drawing(source, LoneX::times));
  drawing.rest = drawing.lines[0].rest;
  if (!drawing.lines[0].doubtful_x) {
    drawing.shapes = shapes_of(source, rules, drawing.lines[0]);
    return drawing;
  }
  drawing.lines.push_back(split_drawing(source, LoneX::letter));
  drawing.shapes.advice = "Write × or + before the second row to choose.";
  std::optional<InputError> misfit;
  for (const DrawnLines& lines : drawing.lines) {
    try {
      for (Shape& shape : shapes_of(source, rules, lines).all) {
        const std::string x =
            &lines == drawing.lines.data() ? "with X as the times sign" : "with X as a letter";
        shape.name = shape.name.empty() ? x : x + ", " + shape.name;
        drawing.shapes.all.push_back(std::move(shape));
      }
    } catch (const InputError& error) {
      if (!misfit) misfit = error;
    }
  }
  if (misfit && drawing.shapes.all.empty()) throw InputError(*misfit);
  return drawing;
}

}  // namespace sendmore::text
