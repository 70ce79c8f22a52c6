// Random multiplications, divisions and roots are worked out, drawn, lettered, read back and
// solved.

#include <gtest/gtest.h>

#include <numeric>

#include "core/evaluator/evaluator.hpp"
#include "core/model/spelling.hpp"
#include "engine/puzzles.hpp"
#include "solving/solver.hpp"
#include "support/property.hpp"

namespace sendmore::testing {
namespace {

using Number = std::int64_t;

Number power(Number base, int exponent) {
  return exponent == 0 ? 1 : base * power(base, exponent - 1);
}

class Artist {
 public:
  explicit Artist(int base) : base_(base), blanks_(one_in(3)), spaced_(one_in(2)) {
    for (int i = base - 1; i > 0; --i) std::swap(letters_[i], letters_[pick(0, i)]);
  }

  [[nodiscard]] Number random(int length) const {
    Number value = pick(1, base_ - 1);
    for (int i = 1; i < length; ++i) value = (value * base_) + (one_in(5) ? 0 : pick(0, base_ - 1));
    return value;
  }
  [[nodiscard]] int length(Number value) const {
    return value < base_ ? 1 : 1 + length(value / base_);
  }
  [[nodiscard]] Number digit(Number value, int place) const {
    return value / power(base_, place) % base_;
  }

  // Also records the number, to be looked for among the solutions.
  std::string word(Number value) {
    std::string text;
    std::string& digits = planted.emplace_back();
    for (int place = length(value) - 1; place >= 0; --place) {
      const auto at = static_cast<int>(digit(value, place));
      text += blanks_ && one_in(5) ? '?' : letters_[at];
      if (spaced_ && place > 0) text += ' ';
      digits += digit_character(at);
    }
    return text;
  }

  // A line that ends `shift` places before the right margin.
  [[nodiscard]] std::string line(const std::string& text, int shift) const {
    constexpr int margin = 50;
    return std::string(margin - text.size() - (shift * (spaced_ ? 2 : 1)), ' ') + text + "\n";
  }

  std::vector<std::string> planted;

 private:
  int base_;
  bool blanks_;
  bool spaced_;
  std::string letters_ = "ABCDEFGHIJKL";
};

std::string rule() { return pick_from({"", "-------\n", "    ______\n", "═════\n"}); }

std::string multiplication(Artist& artist, int base) {
  const Number a = artist.random(pick(3, 5));
  const Number b = artist.random(pick(2, 4));
  const bool skip_zeros = one_in(2);
  const bool write_zeros = skip_zeros && one_in(3);
  std::string text = artist.line(artist.word(a), 0);
  text += artist.line(pick_from({"x  ", "X  ", "*  "}) + artist.word(b), 0) + rule();
  for (int place = 0; place < artist.length(b); ++place) {
    const Number row = a * artist.digit(b, place);
    if (row == 0 && skip_zeros) continue;
    text += write_zeros ? artist.line(artist.word(row * power(base, place)), 0)
                        : artist.line(artist.word(row), place);
  }
  return text + rule() + artist.line(artist.word(a * b), 0);
}

// The rows under a dividend or radicand, given what is taken away at each place of the result.
std::string working(Artist& artist, Number rest, const std::vector<std::pair<int, Number>>& steps,
                    int base, bool one_line) {
  std::string text;
  for (std::size_t i = 0; i < steps.size(); ++i) {
    const auto [shift, taken] = steps[i];
    const int next_shift = i + 1 < steps.size() ? steps[i + 1].first : 0;
    rest -= taken * power(base, shift);
    text +=
        one_line ? "; - " + artist.word(taken) : artist.line(artist.word(taken), shift) + rule();
    if (rest == 0 && i + 1 == steps.size() && i > 0 && one_in(2)) break;
    const std::string left = artist.word(rest / power(base, next_shift));
    text += one_line ? " = " + left : artist.line(left, next_shift);
  }
  return text;
}

std::string division(Artist& artist, int base) {
  const Number divisor = artist.random(pick(2, 4));
  const Number quotient = artist.random(pick(2, 4));
  const Number dividend =
      (divisor * quotient) + (one_in(2) ? 0 : pick(0, static_cast<int>(divisor) - 1));
  std::vector<std::pair<int, Number>> steps;
  for (int place = artist.length(quotient) - 1; place >= 0; --place) {
    if (artist.digit(quotient, place) != 0)
      steps.emplace_back(place, divisor * artist.digit(quotient, place));
  }
  const std::string n = artist.word(dividend);
  const std::string d = artist.word(divisor);
  const std::string q = artist.word(quotient);
  // Without indentation, zeros in the quotient can leave more than one reading.
  if (size_of(steps) == artist.length(quotient) && one_in(3))
    return n + " / " + d + " = " + q + working(artist, dividend, steps, base, true);
  std::string heading =
      artist.line(q, 0) + rule() + artist.line(d + pick_from({")", " | "}) + n, 0);
  if (one_in(3)) {
    heading = artist.line(n, 0);
    heading.insert(heading.size() - 1, pick_from({" ÷ ", " : "}) + d + " = " + q);
  }
  return heading + working(artist, dividend, steps, base, false);
}

std::string root(Artist& artist, int base) {
  const int degree = pick(2, 3);
  const Number result = artist.random(pick(3, 6 - degree));
  const Number radicand =
      power(result, degree) + (one_in(2) ? 0 : pick(0, static_cast<int>(2 * result)));
  std::vector<std::pair<int, Number>> steps;
  for (int place = artist.length(result) - 1; place >= 0; --place) {
    const Number so_far = result / power(base, place);
    steps.emplace_back(place * degree,
                       power(so_far, degree) - power(so_far - artist.digit(result, place), degree));
  }
  const std::string n = artist.word(radicand);
  const std::string r = artist.word(result);
  if (one_in(2)) return n + " gives root " + r + working(artist, radicand, steps, base, true);
  return artist.line(r, 0) + rule() + (degree == 2 ? "√" : "∛") + artist.line(n, 0).substr(1) +
         working(artist, radicand, steps, base, false);
}

void check_planted(std::string (*draw)(Artist&, int)) {
  check_property(200, [&] {
    const int base = one_in(3) ? pick(6, 12) : 10;
    Artist artist(base);
    const std::string text = draw(artist, base);
    describe_case("base " + std::to_string(base) + "\n" + text);
    const model::Puzzle puzzle = engine::load_puzzle(text, {.base = base});
    bool found = false;
    solving::Solver(puzzle, {}).list([&](AssignmentView digits) {
      require(evaluator::is_solution(puzzle, digits), "not a solution");
      std::vector<std::string> rows;
      rows.reserve(puzzle.layout.rows.size());
      for (const model::Row& row : puzzle.layout.rows)
        rows.push_back(spell_word(puzzle, row.word, digits));
      found = rows == artist.planted;
      return !found;
    });
    require(found, "the planted numbers are not among the solutions of " + spell(puzzle));
  });
}

TEST(PlantedLayouts, Multiplications) { check_planted(multiplication); }
TEST(PlantedLayouts, Divisions) { check_planted(division); }
TEST(PlantedLayouts, Roots) { check_planted(root); }

}  // namespace
}  // namespace sendmore::testing
