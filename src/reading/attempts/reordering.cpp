#include "reading/attempts/reordering.hpp"

#include "core/text/source.hpp"
#include "reading/attempts/attempt_pattern.hpp"

namespace sendmore::reading {
namespace {

// The result comes last. There are no numbers unless the signs are all `sign`, and one is "=".
std::vector<std::string> numbers_in(text::Glyphs glyphs, char32_t sign) {
  std::vector<std::string> numbers(1);
  std::vector<std::size_t> before_equals;
  for (const text::Glyph& glyph : glyphs) {
    const bool joins =
        glyph.is_sign(sign) || (sign == '*' && (text::is_x(glyph) || glyph.is_sign(U'×')));
    if (glyph.kind == text::GlyphKind::digit) {
      numbers.back() += static_cast<char>('0' + glyph.code);
    } else if (joins || glyph.is_sign('=')) {
      if (!joins) before_equals.push_back(numbers.size());
      numbers.emplace_back();
    } else if (glyph.kind != text::GlyphKind::space && glyph.kind != text::GlyphKind::line_end &&
               (!glyph.is_sign('.') || &glyph != &glyphs.back())) {
      return {};
    }
  }
  if (before_equals.size() != 1) return {};
  if (before_equals[0] == 1) std::ranges::rotate(numbers, numbers.begin() + 1);
  return before_equals[0] == 1 || before_equals[0] + 1 == numbers.size()
             ? numbers
             : std::vector<std::string>();
}

// It looks for an order in which each letter has one digit.
class OrderFinder {
 public:
  OrderFinder(const model::Puzzle& puzzle, const Statement& statement,
              std::vector<std::string>& numbers)
      : puzzle_(puzzle), statement_(statement), numbers_(numbers) {}

  // The result is laid first, as its place is known.
  void run() {
    std::string digits(puzzle_.symbols.size(), ' ');
    if (!lay(numbers_.size() - 1, digits)) return;
    // Failing that, an order that breaks only a rule gives the best reason for a wrong answer.
    minds_rules_ = place(0, digits);
    if (!minds_rules_) place(0, digits);
  }

 private:
  bool lay(std::size_t index, std::string& digits) const {
    const std::vector<model::Cell>& cells = statement_[2 * index].cells;
    const std::string& number = numbers_[index];
    if (cells.size() != number.size()) return false;
    for (std::size_t at = 0; at < cells.size(); ++at) {
      if (!cells[at].is_symbol()) {
        if (number[at] != '0' + cells[at].digit()) return false;
        continue;
      }
      char& digit = digits[cells[at].symbol()];
      if (digit != ' ' && digit != number[at]) return false;
      digit = number[at];
    }
    return true;
  }

  // Of several such orders, one that also keeps the other rules is the one that was meant.
  [[nodiscard]] bool keeps_the_rules(const std::string& digits) const {
    DigitSet taken;
    for (int symbol = 0; symbol < size_of(digits); ++symbol) {
      if (digits[symbol] == ' ' || !puzzle_.distinct(symbol)) continue;
      if (taken.has(digits[symbol] - '0')) return false;
      taken |= DigitSet::of(digits[symbol] - '0');
    }
    return true;
  }

  bool place(std::size_t index, const std::string& digits) {
    if (index + 1 == numbers_.size()) return true;
    for (std::size_t other = index; other + 1 < numbers_.size() && --tries_left_ > 0; ++other) {
      std::swap(numbers_[index], numbers_[other]);
      std::string more = digits;
      if (lay(index, more) && (!minds_rules_ || keeps_the_rules(more)) && place(index + 1, more))
        return true;
      std::swap(numbers_[index], numbers_[other]);
    }
    return false;
  }

  const model::Puzzle& puzzle_;
  const Statement& statement_;
  std::vector<std::string>& numbers_;
  bool minds_rules_ = true;
  int tries_left_ = 200'000;
};

}  // namespace

std::string in_puzzle_order(const model::Puzzle& puzzle, std::string_view typed) {
  constexpr std::size_t most_pieces = 2001;
  const Statement statement = brief_pattern(puzzle)[0];
  const std::string sign = statement.size() >= 5 ? statement[1].text : "";
  if ((sign != "+" && sign != "*") || statement.size() % 2 == 0 || statement.size() > most_pieces)
    return std::string(typed);
  for (std::size_t at = 1; at < statement.size(); at += 2) {
    if (statement[at].text != (at + 2 < statement.size() ? sign : "=")) return std::string(typed);
  }
  const text::Source source(typed, {});
  std::vector<std::string> numbers = numbers_in(source.glyphs(), sign[0]);
  if (2 * numbers.size() != statement.size() + 1) return std::string(typed);
  // A wrong answer has no such order. Its numbers still go to words of their lengths, to be marked.
  for (std::size_t index = 0; index + 1 < numbers.size(); ++index) {
    const auto fitting = std::find_if(numbers.begin() + static_cast<int>(index), numbers.end() - 1,
                                      [&](const std::string& number) {
                                        return number.size() == statement[2 * index].cells.size();
                                      });
    if (fitting == numbers.end() - 1) return std::string(typed);
    std::rotate(numbers.begin() + static_cast<int>(index), fitting, fitting + 1);
  }
  OrderFinder(puzzle, statement, numbers).run();
  std::string ordered = numbers[0];
  for (std::size_t index = 1; index < numbers.size(); ++index)
    ordered += " " + statement[(2 * index) - 1].text + " " + numbers[index];
  return ordered;
}

}  // namespace sendmore::reading
