#include "reading/attempts/digit_claims.hpp"

#include <functional>
#include <map>
#include <set>

#include "core/text/source.hpp"
#include "reading/attempts/answer_items.hpp"
#include "reading/attempts/attempt.hpp"
#include "reading/attempts/attempt_pattern.hpp"
#include "reading/attempts/reordering.hpp"
#include "sendmore/error.hpp"

namespace sendmore::reading {
namespace {

class ClaimFinder {
 public:
  ClaimFinder(const model::Puzzle& puzzle, std::string_view text)
      : puzzle_(puzzle), items_(text, puzzle.rules) {
    for (int symbol = 0; symbol < size_of(puzzle.symbols); ++symbol) {
      if (!puzzle.symbols[symbol].blank)
        words_[items_.key_of(puzzle.symbols[symbol].name)] = {model::Cell::of_symbol(symbol)};
    }
    for (int word = 0; word < size_of(puzzle.words); ++word) {
      const Piece piece = word_piece(puzzle, word);
      if (std::ranges::any_of(piece.cells, &model::Cell::is_symbol))
        words_.emplace(items_.key_of(piece.text), piece.cells);
    }
    headline_ = brief_pattern(puzzle)[0];
  }

  std::vector<Claim> run() {
    for (int at = 0; at < items_.size(); ++at) {
      if (items_[at - 1].ends_line()) find_table(at);
      find_value(at);
    }
    for (int at = 0; at < items_.size(); ++at) at = find_equation(at);
    return std::move(claims_);
  }

 private:
  [[nodiscard]] const std::vector<model::Cell>* cells_named(int at) const {
    const auto found = words_.find(items_.key_of(items_[at].spelling));
    return found == words_.end() ? nullptr : &found->second;
  }

  void claim(int name, int value) {
    const std::vector<model::Cell>& cells = *cells_named(name);
    const AnswerItem& number = items_[value];
    items_.refuse_fraction(value);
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
      items_.fail(value, items_[name].spelling + " cannot be " + text::shortened(number.spelling));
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
    const bool is_linked = items_[at + 1].is_sign_in(U"=:|") || items_[at + 1].spelling == "is" ||
                           (items_[at + 1].is_sign_in(U"-") && items_[at - 1].ends_line() &&
                            items_[at + 3].ends_line());
    const bool stands_alone = items_[at - 1].ends_line() && items_[at + 2].ends_line();
    int value = at + (is_linked ? 2 : 1);
    if ((!is_linked && !stands_alone) || !items_[value].is_number() ||
        items_.is_in_working(at - 1, value + 1))
      return;
    claim(at, value);
    // "S is 8 or 9" gives both, and so settles nothing.
    for (; items_[value + 1].spelling == "or" && items_[value + 2].is_number(); value += 2)
      claim(at, value + 2);
  }

  // This moves past the line, and gives the places of its items that pass the test.
  std::vector<int> take_row(int& at, const std::function<bool(int)>& is_wanted) const {
    std::vector<int> row;
    int others = 0;
    for (; !items_[at].ends_line(); ++at) {
      if (is_wanted(at)) {
        row.push_back(at);
      } else if (!items_[at].is_sign_in(U"|,")) {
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
    while (items_[rule_end].is_sign_in(U"|-:")) ++rule_end;
    if (items_[rule_end].ends_line()) at = rule_end + 1;
    const std::vector<int> values =
        take_row(at, [this](int place) { return items_[place].is_number(); });
    for (std::size_t index = 0; values.size() == names.size() && index < names.size(); ++index)
      claim(names[index], values[index]);
  }

  // It gives the place of the last item that it has used.
  int find_equation(int first) {
    if (!items_[first].is_number()) return first;
    std::string text = items_[first].spelling;
    std::size_t pieces = 1;
    std::size_t digits = items_[first].glyphs.size();
    int last = first;
    for (; (items_[last + 1].is_operator() || items_[last + 1].is_sign_in(U"=") ||
            items_.key_of(items_[last + 1].spelling) == "x") &&
           items_[last + 2].is_number();
         last += 2, pieces += 2) {
      text += " " + items_[last + 1].spelling + " " + items_[last + 2].spelling;
      digits += items_[last + 2].glyphs.size();
    }
    if (text.find('=') == std::string::npos || items_.has_decimals(last)) return last;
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
  AnswerItems items_;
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

}  // namespace sendmore::reading
