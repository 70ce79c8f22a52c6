#include <fmt/format.h>

#include <charconv>
#include <cmath>

#include "core/model/further_relations.hpp"
#include "core/model/spelling.hpp"
#include "core/text/unicode.hpp"
#include "showing/html/escaped.hpp"
#include "showing/html/html.hpp"
#include "showing/html/schoolbook.hpp"
#include "showing/picture.hpp"

namespace sendmore::showing {
namespace {

// These are in ems, as in the style sheet.
constexpr double square_width = 2.4;
constexpr double square_height = 2.7;
constexpr double rule_height = 0.6;

// At `text_scale` a plain square holds a letter the size of the text around it.
constexpr double least_scale_to_write_in = 0.62;
constexpr double text_scale = 0.54;
constexpr double least_scale_to_read = 0.3;

// A vowel sign or an accent needs something to sit on.
std::string letter_html(const std::string& name) {
  return (text::is_mark(text::first_code_point(name).value) ? "◌" : "") + escaped(name);
}

bool is_picture(const model::Symbol& symbol) {
  return !symbol.blank && text::is_symbol(text::first_code_point(symbol.name).value);
}

bool is_rule_row(const std::vector<Mark>& row) {
  return std::ranges::count(row, Mark::Kind::rule, &Mark::kind) > 0;
}

double scale_to_fit(const Picture& picture, Room room) {
  double height = 0;
  for (const std::vector<Mark>& row : picture)
    height += is_rule_row(row) ? rule_height : square_height;
  return std::min(room.width / (square_width * size_of(picture[0])), room.height / height);
}

std::optional<Picture> picture_for(const model::Puzzle& puzzle, Room room) {
  std::optional<Picture> picture = draw(puzzle);
  if (picture && scale_to_fit(*picture, room) < least_scale_to_read) return std::nullopt;
  return picture;
}

std::string further_statements(const model::Puzzle& puzzle, AssignmentView digits) {
  std::string statements;
  for (const int index : model::further_relations(puzzle))
    statements +=
        (statements.empty() ? "" : "; ") + spell_relation(puzzle, puzzle.relations[index], digits);
  return statements;
}

Room room_for_picture(const model::Puzzle& puzzle, Room room) {
  constexpr double line_height = 1.5;
  const int width = text::display_width(further_statements(puzzle, {}));
  return {room.width, room.height - (line_height * std::ceil(width / room.width))};
}

// A line shrinks a little to stay whole. One that wraps may leave half of each row empty.
double scale_of_line(const model::Puzzle& puzzle, Room room) {
  constexpr double least_scale_to_stay_whole = 0.75;
  constexpr double saved_by_a_gap = 0.85;  // A gap is far narrower than a square.
  const std::string spelled = spell(puzzle, Assignment(puzzle.symbols.size()));
  const double length = square_width * size_of(spelled);
  const double gaps = square_width * static_cast<int>(std::ranges::count(spelled, ' '));
  const double whole = room.width / (length - (saved_by_a_gap * gaps));
  const double wrapping = std::sqrt(room.width * room.height / (2 * length * square_height));
  return whole >= least_scale_to_stay_whole ? std::min(whole, wrapping) : wrapping;
}

class Squares {
 public:
  Squares(const model::Puzzle& puzzle, AssignmentView digits, const PuzzleLook& look,
          double fitting_scale)
      : puzzle_(puzzle),
        digits_(digits),

        boxes_(look.boxes && fitting_scale >= least_scale_to_write_in),
        scale_(std::clamp(fitting_scale, least_scale_to_read, look.boxes ? 1 : text_scale)) {}

  [[nodiscard]] std::string drawn(const Picture& picture) const {
    std::string rows;
    for (const std::vector<Mark>& row : picture) {
      rows += is_rule_row(row) ? "<div class='row rules'>" : "<div class='row'>";
      for (const Mark& mark : row) rows += square(mark);
      rows += "</div>\n";
    }
    return framed(rows, "");
  }

  // Each word and sign has a row. To find the symbols again in the spelled puzzle, each is spelled
  // as its number between $ and @, which the language has no other use for.
  [[nodiscard]] std::string wrapped() const {
    model::Puzzle numbered = puzzle_;
    for (int symbol = 0; symbol < size_of(numbered.symbols); ++symbol)
      numbered.symbols[symbol].name = fmt::format("${}@", symbol);
    const std::string spelled = spell(numbered);
    std::string rows;
    for (const std::string_view piece : between_spaces(spelled))
      rows += "<div class='row'>" + squares_of(schoolbook_sign(piece)) + "</div>\n";
    return framed(rows, " flow");
  }

 private:
  [[nodiscard]] std::string framed(const std::string& rows, std::string_view kind) const {
    return fmt::format(
        "<div class='puzzle{}{}' style='font-size:{}%' role='img' aria-label=\"{}\">\n{}</div>\n",
        kind, boxes_ ? "" : " plain", static_cast<int>(100 * scale_),
        escaped(spell(puzzle_, digits_)), rows);
  }

  [[nodiscard]] std::string squares_of(std::string_view piece) const {
    std::string html;
    while (!piece.empty()) {
      std::size_t length = 0;
      if (piece[0] == '$') {
        int symbol = 0;
        std::from_chars(piece.data() + 1, piece.data() + piece.size(), symbol);
        html += square(model::Cell::of_symbol(symbol));
        length = piece.find('@') + 1;
      } else {
        length = std::min(piece.find('$'), piece.size());
        html += "<span class='word'><b>" + escaped(piece.substr(0, length)) + "</b></span>";
      }
      piece.remove_prefix(length);
    }
    return html;
  }

  [[nodiscard]] std::string square(model::Cell cell) const {
    if (!cell.is_symbol() || !digits_.empty())
      return fmt::format("<span><b>{}</b></span>", digit_character(cell.digit_in(digits_)));
    const model::Symbol& symbol = puzzle_.symbols[cell.symbol()];
    if (symbol.blank) return "<span class='box'></span>";
    // A child has to tell shapes apart at a glance, and writes their digits in the table.
    if (is_picture(symbol)) return "<span class='shape'><b>" + escaped(symbol.name) + "</b></span>";
    const char* kind = text::display_width(symbol.name) > 2 ? " class='long'" : "";
    return fmt::format("<span{}><b>{}</b></span>", boxes_ ? " class='box'" : kind,
                       letter_html(symbol.name));
  }

  [[nodiscard]] std::string square(const Mark& mark) const {
    if (mark.kind == Mark::Kind::cell) return square(mark.cell);
    if (mark.kind == Mark::Kind::sign) return "<span>" + sign(mark.sign) + "</span>";
    return mark.kind == Mark::Kind::rule ? "<span class='rule'></span>" : "<span></span>";
  }

  // Brackets and radicals are drawn, so that they meet the rule above them.
  static std::string sign(std::string_view sign) {
    const std::string frame = "<svg viewBox='0 0 24 27'>";
    const std::string radical = frame + "<path d='M3 17l4-3 6 12L24-3'/>";
    if (sign == ")") return frame + "<path d='M0-3h9q13 15 0 29'/></svg>";
    if (sign == "√") return radical + "</svg>";
    if (sign == "∛") return radical + "<text x='6' y='10'>3</text></svg>";
    return "<b>" + escaped(schoolbook_sign(sign)) + "</b>";
  }

  const model::Puzzle& puzzle_;
  AssignmentView digits_;

  bool boxes_;
  double scale_;
};

// An accented letter comes just after its base letter.
std::vector<int> in_alphabetical_order(const model::Puzzle& puzzle) {
  std::vector<int> letters;
  for (int symbol = 0; symbol < size_of(puzzle.symbols); ++symbol) {
    if (!puzzle.symbols[symbol].blank) letters.push_back(symbol);
  }
  std::ranges::sort(letters, {}, [&](int symbol) {
    const std::string_view name = puzzle.symbols[symbol].name;
    const char32_t code = text::first_code_point(name).value;
    return std::tuple(text::base_letter(code), text::fold_case(code), name);
  });
  return letters;
}

}  // namespace

std::string puzzle_html(const model::Puzzle& puzzle, AssignmentView digits,
                        const PuzzleLook& look) {
  const Room room = room_for_picture(puzzle, look.room);
  const std::optional<Picture> picture = picture_for(puzzle, room);
  if (!picture) {
    constexpr double gain_without_boxes = 1.35;  // The letters then close up.
    double scale = scale_of_line(puzzle, look.room);
    if (scale < text_scale && !puzzle.has_blanks())
      scale = std::min(text_scale, scale * gain_without_boxes);
    return Squares(puzzle, digits, look, scale).wrapped();
  }
  const std::string further = further_statements(puzzle, digits);
  return Squares(puzzle, digits, look, scale_to_fit(*picture, room)).drawn(*picture) +
         (further.empty() ? "" : "<p class='also'>Also: " + formula_html(further) + "</p>\n");
}

bool is_pictorial(const model::Puzzle& puzzle) {
  return puzzle.letter_count() > 0 &&
         std::ranges::count_if(puzzle.symbols, is_picture) == puzzle.letter_count();
}

bool puzzle_fits(const model::Puzzle& puzzle, Room room) {
  return room.height > 0 && (picture_for(puzzle, room_for_picture(puzzle, room)) ||
                             scale_of_line(puzzle, room) >= least_scale_to_read);
}

std::string letter_table_html(const model::Puzzle& puzzle, AssignmentView digits) {
  std::string html;
  for (const int symbol : in_alphabetical_order(puzzle)) {
    html += fmt::format("<span><b>{}</b><i>{}</i></span>", letter_html(puzzle.symbols[symbol].name),
                        digits.empty() ? "" : std::string(1, digit_character(digits[symbol])));
  }
  if (html.empty()) return html;
  return fmt::format("<div class='letters{}'>{}</div>\n", digits.empty() ? "" : " solved", html);
}

}  // namespace sendmore::showing
