// Dresses puzzles of known count as people paste them. The reader may refuse a text and name its
// line, but it may never answer another puzzle.

#include <gtest/gtest.h>

#include <algorithm>

#include "engine/puzzles.hpp"
#include "reading/read.hpp"
#include "support/property.hpp"
#include "support/random_puzzles.hpp"
#include "support/solving.hpp"

namespace sendmore::testing {
namespace {

// Rows of capitals, digits and ?, of which the last is the result.
struct Columns {
  std::vector<std::string> rows;
  char sign = '+';

  [[nodiscard]] std::string on_one_line(const std::string& between) const {
    std::string line = rows[0];
    for (std::size_t i = 1; i < rows.size(); ++i)
      line += (i + 1 == rows.size() ? " = " : between) + rows[i];
    return line;
  }
  [[nodiscard]] std::string plain() const { return on_one_line({' ', sign, ' '}); }
};

// The numbers are true, so the puzzle has a solution.
Columns random_columns(bool missing_digits) {
  Columns puzzle{{}, pick_from({"+", "+", "-", "*"})[0]};
  std::vector<int> numbers{pick(102, 9876), pick(12, 98)};
  if (puzzle.sign == '+' && one_in(3)) numbers.push_back(pick(12, 987));
  int result = numbers[0];
  for (const int number : std::span(numbers).subspan(1)) {
    if (puzzle.sign == '*') result *= number;
    if (puzzle.sign != '*') result += puzzle.sign == '+' ? number : -number;
  }
  numbers.push_back(result);
  std::string letters = "ABCDEFGHIKLMNOPRSTUVWYZ";
  for (int i = 0; i < 10; ++i) std::swap(letters[i], letters[pick(i, size_of(letters) - 1)]);
  for (const int number : numbers) {
    std::string row = std::to_string(number);
    for (char& place : row) place = missing_digits ? place : letters[place - '0'];
    if (missing_digits && row.size() > 1) row[pick(0, size_of(row) - 1)] = '?';
    puzzle.rows.push_back(row);
  }
  return puzzle;
}

std::string with_marks(const std::string& row, const std::string& blank,
                       const std::string& between) {
  std::string text;
  for (const char place : row)
    text += (text.empty() ? "" : between) + (place == '?' ? blank : std::string(1, place));
  return text;
}

std::string sign_of(const Columns& puzzle) {
  if (puzzle.sign == '*') return pick_from({"×", "x", "×"});
  return puzzle.sign == '+' ? pick_from({"+", "＋"}) : pick_from({"-", "−", "–"});
}

std::string in_columns(const Columns& puzzle, const std::string& blank) {
  const std::string between = pick_from({"", " "});
  const std::string indent = repeated(" ", pick(0, 4));
  const std::string line_end = pick_from({"\n", "\n", "\r\n", "  \n"});
  const std::size_t width = std::ranges::max(puzzle.rows, {}, &std::string::size).size();
  std::string text;
  for (std::size_t i = 0; i < puzzle.rows.size(); ++i) {
    const std::string& row = puzzle.rows[i];
    const bool last = i + 1 == puzzle.rows.size();
    if (last) text += indent + repeated(pick_from({"-", "─", "=", "_"}), 14) + line_end;
    text += indent + (i + 2 == puzzle.rows.size() ? sign_of(puzzle) : " ") + "  ";
    text += repeated(" " + between, static_cast<int>(width - row.size())) +
            with_marks(row, blank, between);
    text += (one_in(12) ? pick_from({"   <-- this row", "    (see below)", "  // here"}) : "") +
            line_end;
  }
  return text;
}

std::string in_latex(const Columns& puzzle) {
  const std::string sign = puzzle.sign == '*' ? "\\times" : std::string(1, puzzle.sign);
  const std::size_t width = std::ranges::max(puzzle.rows, {}, &std::string::size).size();
  const bool cells = one_in(2);
  std::string text = pick_from({"$", "\\[", "$$"});
  const std::string closing = text == "\\[" ? "\\]" : text;
  text += "\\begin{array}{r}";
  for (std::size_t i = 0; i < puzzle.rows.size(); ++i) {
    const std::string& row = puzzle.rows[i];
    if (i + 1 == puzzle.rows.size()) text += "\\hline ";
    if (i + 2 == puzzle.rows.size()) text += sign;
    text += cells ? repeated("&", static_cast<int>(1 + width - row.size())) : " ";
    text += with_marks(row, "{\\square}", cells ? " & " : "\\,") + pick_from({"\\\\", " \\\\\n"});
  }
  return text + "\\end{array}" + closing + "\n";
}

std::string in_a_table(const Columns& puzzle, const std::string& blank) {
  const std::string bar = pick_from({"|", " | ", "\t"});
  const std::size_t width = std::ranges::max(puzzle.rows, {}, &std::string::size).size();
  std::string text;
  for (std::size_t i = 0; i < puzzle.rows.size(); ++i) {
    const std::string& row = puzzle.rows[i];
    text += (bar == "\t" ? "" : bar) + (i + 2 == puzzle.rows.size() ? sign_of(puzzle) : "");
    text += repeated(bar, static_cast<int>(1 + width - row.size())) + with_marks(row, blank, bar) +
            bar + "\n";
    if (i == 0 && bar != "\t") text += "|---|---|\n";
  }
  return text;
}

std::string in_a_line(Columns puzzle, const std::string& blank) {
  const std::string between = one_in(4) ? " " : "";
  for (std::string& row : puzzle.rows) row = with_marks(row, blank, between);
  const std::string line = puzzle.on_one_line(" " + sign_of(puzzle) + " ");
  if (one_in(3))
    return pick_from({"Solve ", "Can you crack this: ", "Suppose that "}) + line + ".\n";
  return pick_from({"", "", "1. ", "(b) ", "Q7. ", "• ", "> "}) + line +
         pick_from({"", ".", " // easy"}) + "\n";
}

std::string random_body(const Columns& puzzle, bool missing_digits) {
  const std::string blank = missing_digits ? pick_from({"?", "□", "*", "_", "@"}) : "?";
  switch (pick(0, 5)) {
    case 0: return in_a_line(puzzle, blank == "*" ? "?" : blank);
    case 1: return in_latex(puzzle);
    case 2: return in_a_table(puzzle, blank);
    case 3: return "```\n" + in_columns(puzzle, blank) + "```\n";
    default: return in_columns(puzzle, blank);
  }
}

std::string random_title() {
  return pick_from(
      {"", "", "1.\n", "Q3\n", "Puzzle 12:\n", "Easy\n", "HARD\n\n", "# 4\n", "% from a book\n",
       "Brain teaser of the week\n", "Dudeney\n=======\n\n", "## Sums\n",
       "Every letter stands for a digit, and no number starts with zero.\n",
       "Work this out by hand. It took me an hour!\n\n", "**Problem 2** (5 points)\n"});
}

std::string random_footer() {
  return pick_from({"", "", "Good luck!\n", "\nPage 7\n", "Show your working.\n",
                    "\n© 2020 The Weekly\n", "Answer: see the back of the book\n"});
}

TEST(DressedPuzzles, GiveTheSameCountOrARefusalThatNamesALine) {
  int read = 0;
  int refused = 0;
  check_property(1500, [&] {
    const bool missing_digits = one_in(3);
    const Columns puzzle = random_columns(missing_digits);
    std::string plain = puzzle.plain();
    std::string text = random_title() + random_body(puzzle, missing_digits);
    if (!missing_digits && one_in(3)) {
      const std::string letter(1, puzzle.rows[0][0]);
      plain += "; " + letter + " > 0";
      text += pick_from(
          {"Assume that " + letter + " is not 0.\n", "Hint: " + letter + " is at least 1\n"});
    }
    text += random_footer();
    describe_case(plain + "\n\n" + text);
    try {
      const std::string found = count(text);
      require(found == count(plain), "another puzzle was answered: " + reading(text));
      ++read;
    } catch (const InputError& error) {
      require(error.line() > 0, "the refusal names no line");
      ++refused;
    }
  });
  EXPECT_GT(read, 50 * refused);
}

// The words include those that mean something in English, and letters that can be signs.
std::string random_plain_statement() {
  const auto side = [] {
    std::string text;
    for (int words = pick(1, 3); words > 0; --words) {
      text += pick_from({"A", "R", "X", "O", "E", "EXIT", "SIX", "REM", "IF", "FIND", "ODD", "SUM",
                         "EASY", "BASE", "Q"});
      if (words > 1) text += pick_from({" + ", "+", " - ", " * ", "*", " / ", "/"});
    }
    return text;
  };
  return side() + pick_from({" = ", "=", " < "}) + side();
}

TEST(DressedPuzzles, PlainWordsAndOperatorsHaveNoRivalReading) {
  check_property(1500, [] {
    std::string text = random_plain_statement();
    if (one_in(3)) text += pick_from({"; ", "\n", ", "}) + random_plain_statement();
    if (one_in(3))
      std::ranges::transform(text, text.begin(), [](char c) {
        return c >= 'A' && c <= 'Z' ? static_cast<char>(c + 32) : c;
      });
    describe_case(text);
    const model::Readings notations = reading::read(text, {});
    require(notations.size() == 1 && notations[0].readings.size() == 1, "there is a rival");
    require(engine::load_puzzle(text).notes.empty(), "there is a note");
    std::string spelt = reading(text);
    // A closing semicolon keeps a lone equation from its short cut.
    require(reading(text + ";") == spelt && engine::load_puzzle(text + ";").notes.empty(),
            "the short cut differs");
    const auto is_spacing = [](char c) { return c == ' ' || c == ';' || c == ',' || c == '\n'; };
    std::erase_if(spelt, is_spacing);
    std::erase_if(text, is_spacing);
    require(spelt == text, "it was read as " + spelt);
  });
}

}  // namespace
}  // namespace sendmore::testing
