#include "reading/attempts/digit_claims.hpp"

#include <functional>
#include <map>
#include <set>

#include "core/model/spelling.hpp"
#include "core/text/source.hpp"
#include "core/text/unicode.hpp"
#include "reading/attempts/attempt.hpp"
#include "reading/attempts/attempt_pattern.hpp"
#include "reading/attempts/reordering.hpp"
#include "reading/passage.hpp"
#include "sendmore/error.hpp"

namespace sendmore::reading {
namespace {

// An item is a word, a number, a sign or the end of a line.
struct AnswerItem {
  text::Glyphs glyphs;
  std::string spelling;

  [[nodiscard]] bool is_number() const {
    return !glyphs.empty() && std::ranges::all_of(glyphs, [](const text::Glyph& glyph) {
      return glyph.kind == text::GlyphKind::digit;
    });
  }
  [[nodiscard]] bool is_sign_in(std::u32string_view signs) const {
    return glyphs.size() == 1 && glyphs[0].kind == text::GlyphKind::sign &&
           signs.find(glyphs[0].code) != std::u32string_view::npos;
  }
  [[nodiscard]] bool is_operator() const { return is_sign_in(U"+-*×·/÷^%"); }
  [[nodiscard]] bool ends_line() const {
    return glyphs.empty() || glyphs[0].kind == text::GlyphKind::line_end;
  }
};

class ClaimFinder {
 public:
  ClaimFinder(const model::Puzzle& puzzle, std::string_view text)
      : puzzle_(puzzle), source_(text, {.case_sensitive = puzzle.rules.case_sensitive}) {
    for (text::Glyphs rest = source_.glyphs(); !rest.empty();) {
      std::size_t length = 1;
      while (rest[0].is_cell() && length < rest.size() && rest[length].is_cell()) ++length;
      if (rest[0].kind != text::GlyphKind::space)
        items_.push_back({rest.first(length), source_.spelling(rest.first(length))});
      rest = rest.subspan(length);
    }
    for (int symbol = 0; symbol < size_of(puzzle.symbols); ++symbol) {
      if (!puzzle.symbols[symbol].blank)
        words_[key_of(puzzle.symbols[symbol].name)] = {model::Cell::of_symbol(symbol)};
    }
    for (int word = 0; word < size_of(puzzle.words); ++word) {
      const Piece piece = word_piece(puzzle, word);
      if (std::ranges::any_of(piece.cells, &model::Cell::is_symbol))
        words_.emplace(key_of(piece.text), piece.cells);
    }
    headline_ = brief_pattern(puzzle)[0];
  }

  std::vector<Claim> run() {
    for (int at = 0; at < size_of(items_); ++at) {
      if (item(at - 1).ends_line()) find_table(at);
      find_value(at);
    }
    for (int at = 0; at < size_of(items_); ++at) at = find_equation(at);
    return std::move(claims_);
  }

  [[nodiscard]] Conclusion conclusion() const {
    Conclusion found;
    const std::string asked = asked_expression();
    for (int at = 0; at < size_of(items_); ++at) {
      if (const int choice = choice_at(at); choice != model::none) {
        found.choice = choice;
        // The choice's value may be copied after its label: "(b) 17".
        if (!asked.empty() && item(at + 2).is_number() && item(at + 3).ends_line())
          found.number = item(at + 2).spelling;
      }
      if (const int value = value_after(asked, at); value != model::none)
        found.number = item(value).spelling;
    }
    return found;
  }

 private:
  // It has no spaces. It is empty unless the puzzle asks for one value that is written in numerals.
  [[nodiscard]] std::string asked_expression() const {
    using Kind = model::Question::Kind;
    if (puzzle_.questions.size() != 1 || puzzle_.rules.base > 10) return "";
    const model::Question& question = puzzle_.questions[0];
    if (question.kind > Kind::minimum || !question.frame.empty()) return "";
    std::string asked = key_of(model::spell_expression(puzzle_, question.expression.root));
    std::erase(asked, ' ');
    return asked;
  }

  // It gives the place of the 17 in "A + B = 8 + 9 = 17", if the expression starts at `at`.
  [[nodiscard]] int value_after(std::string_view asked, int at) const {
    const std::string before = text::in_small_letters(item(at - 1).spelling);
    if (asked.empty() || is_in_working(at - 1, model::none) || is_among(before, "if|suppose|try"))
      return model::none;
    for (; !asked.empty(); ++at) {
      const std::string spelling = key_of(item(at).spelling);
      if (item(at).ends_line() || !asked.starts_with(spelling)) return model::none;
      asked.remove_prefix(spelling.size());
    }
    if (!item(at).is_sign_in(U"=") && item(at).spelling != "is") return model::none;
    int value = model::none;
    for (; item(at + 1).is_number(); at += 2) {
      value = item(at).is_operator() ? model::none : at + 1;
      if (!item(at + 2).is_operator() && !item(at + 2).is_sign_in(U"=")) break;
    }
    const bool goes_on = item(value + 1).is_operator() || item(value + 1).spelling == "or";
    if (value == model::none || goes_on) return model::none;
    refuse_fraction(value);
    return value;
  }

  // A label names a choice in brackets, after a word such as "option", or as the whole text.
  [[nodiscard]] int choice_at(int at) const {
    const std::string before = text::in_small_letters(item(at - 1).spelling);
    const bool is_set_off = (item(at + 1).is_sign_in(U")") && (at == 0 || before == "(")) ||
                            is_among(before, "option|choice") || items_.size() == 1;
    if (!is_set_off || item(at).is_number() || is_in_working(at - 2, at + 2)) return model::none;
    for (int choice = 0; choice < size_of(puzzle_.choices); ++choice) {
      if (text::in_small_letters(puzzle_.choices[choice].label) ==
          text::in_small_letters(item(at).spelling))
        return choice;
    }
    return model::none;
  }

  // The 8 of "8.5" must not pass for a digit.
  [[nodiscard]] bool has_decimals(int number) const {
    return item(number + 1).is_sign_in(U".") && item(number + 2).is_number() &&
           item(number + 2).glyphs.data() == &item(number).glyphs.back() + 2;
  }
  void refuse_fraction(int number) const {
    if (has_decimals(number))
      source_.fail(item(number).glyphs[0].offset, "expected a whole number");
  }

  [[nodiscard]] std::string key_of(const std::string& spelling) const {
    return puzzle_.rules.case_sensitive ? spelling : text::in_small_letters(spelling);
  }
  [[nodiscard]] const AnswerItem& item(int at) const {
    return at >= 0 && at < size_of(items_) ? items_[at] : nothing_;
  }
  [[nodiscard]] const std::vector<model::Cell>* cells_named(int at) const {
    const auto found = words_.find(key_of(item(at).spelling));
    return found == words_.end() ? nullptr : &found->second;
  }

  // A dash or a star at the start of a line is a bullet.
  [[nodiscard]] bool is_in_working(int before, int after) const {
    const bool is_bullet = item(before).is_sign_in(U"-*") && item(before - 1).ends_line();
    return (item(before).is_operator() && !is_bullet) || item(after).is_operator();
  }

  void claim(int name, int value) {
    const std::vector<model::Cell>& cells = *cells_named(name);
    const AnswerItem& number = item(value);
    refuse_fraction(value);
    // Different words together are one answer, even if they give a letter two digits.
    const bool starts_anew = cells.size() == 1 || named_.empty() || named_.contains(&cells);
    if (starts_anew) claims_.emplace_back();
    if (starts_anew && cells.size() > 1) {
      named_.clear();
      claim_of_words_ = claims_.size() - 1;
    }
    if (cells.size() > 1) named_.insert(&cells);
    Claim& entries = cells.size() == 1 ? claims_.back() : claims_[claim_of_words_];
    const auto refuse = [&] {
      source_.fail(number.glyphs[0].offset,
                   item(name).spelling + " cannot be " + text::shortened(number.spelling));
    };
    // In a large base, one letter's digit may be written in decimal.
    const bool is_decimal = cells.size() == 1 && number.glyphs.size() == 2;
    if (cells.size() != number.glyphs.size() && !is_decimal) refuse();
    for (std::size_t place = 0; place < cells.size(); ++place) {
      const auto digit =
          static_cast<int>(is_decimal ? (10 * number.glyphs[0].code) + number.glyphs[1].code
                                      : number.glyphs[place].code);
      if (digit >= puzzle_.rules.base ||
          (!cells[place].is_symbol() && cells[place].digit() != digit))
        refuse();
      if (cells[place].is_symbol()) entries.push_back({cells[place].symbol(), digit});
    }
  }

  void find_value(int at) {
    if (cells_named(at) == nullptr) return;
    const bool is_linked =
        item(at + 1).is_sign_in(U"=:|") || item(at + 1).spelling == "is" ||
        (item(at + 1).is_sign_in(U"-") && item(at - 1).ends_line() && item(at + 3).ends_line());
    const bool stands_alone = item(at - 1).ends_line() && item(at + 2).ends_line();
    int value = at + (is_linked ? 2 : 1);
    if ((!is_linked && !stands_alone) || !item(value).is_number() ||
        is_in_working(at - 1, value + 1))
      return;
    claim(at, value);
    // "S is 8 or 9" gives both, and so settles nothing.
    for (; item(value + 1).spelling == "or" && item(value + 2).is_number(); value += 2)
      claim(at, value + 2);
  }

  // This moves past the line, and gives the places of its items that pass the test.
  std::vector<int> take_row(int& at, const std::function<bool(int)>& is_wanted) const {
    std::vector<int> row;
    int others = 0;
    for (; !item(at).ends_line(); ++at) {
      if (is_wanted(at)) {
        row.push_back(at);
      } else if (!item(at).is_sign_in(U"|,")) {
        others += row.empty() ? 1 : 2;  // One label may head the row.
      }
    }
    ++at;
    return others > 1 ? std::vector<int>() : row;
  }

  // A row of letters may stand over a row of digits, with a rule between them.
  void find_table(int at) {
    const std::vector<int> names =
        take_row(at, [this](int place) { return cells_named(place) != nullptr; });
    if (names.size() < 2) return;
    int rule_end = at;
    while (item(rule_end).is_sign_in(U"|-:")) ++rule_end;
    if (item(rule_end).ends_line()) at = rule_end + 1;
    const std::vector<int> values =
        take_row(at, [this](int place) { return item(place).is_number(); });
    for (std::size_t index = 0; values.size() == names.size() && index < names.size(); ++index)
      claim(names[index], values[index]);
  }

  // It gives the place of the last item that it has used.
  int find_equation(int first) {
    if (!item(first).is_number()) return first;
    std::string text = item(first).spelling;
    std::size_t pieces = 1;
    std::size_t digits = item(first).glyphs.size();
    int last = first;
    for (; (item(last + 1).is_operator() || item(last + 1).is_sign_in(U"=") ||
            key_of(item(last + 1).spelling) == "x") &&
           item(last + 2).is_number();
         last += 2, pieces += 2) {
      text += " " + item(last + 1).spelling + " " + item(last + 2).spelling;
      digits += item(last + 2).glyphs.size();
    }
    if (text.find('=') == std::string::npos || has_decimals(last)) return last;
    try {
      claims_.push_back(read_attempt(puzzle_, in_puzzle_order(puzzle_, text)));
    } catch (const InputError&) {
      // What is nearly as long as the puzzle is a faulty answer, and not a piece of working.
      std::size_t places = 0;
      for (const Piece& piece : headline_) places += piece.cells.size();
      if (pieces == headline_.size() && digits + 1 >= places && digits <= places + 1 && places > 7)
        throw;
    }
    return last;
  }

  const model::Puzzle& puzzle_;
  text::Source source_;
  std::vector<AnswerItem> items_;
  AnswerItem nothing_;
  std::map<std::string, std::vector<model::Cell>> words_;
  Statement headline_;
  std::vector<Claim> claims_;
  std::size_t claim_of_words_ = 0;
  std::set<const std::vector<model::Cell>*> named_;  // That claim has these words.
};

}  // namespace

std::vector<Claim> claims_in(const model::Puzzle& puzzle, std::string_view text) {
  return ClaimFinder(puzzle, text).run();
}

Conclusion conclusion_in(const model::Puzzle& puzzle, std::string_view text) {
  if (puzzle.questions.empty() && puzzle.choices.empty()) return {};
  return ClaimFinder(puzzle, text).conclusion();
}

}  // namespace sendmore::reading
