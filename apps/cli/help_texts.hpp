#pragma once

// A command's text is its examples, an empty line, and what it does. The man page relies on that.
namespace sendmore::cli {

inline constexpr auto solve_examples = R"(Examples:
  sendmore "SEND + MORE = MONEY"
  sendmore --count --leading-zeros "SEND + MORE = MONEY"
  sendmore --base 16 --limit 3 "TWO + TWO = FOUR; F = 1"
  sendmore "ABCD x 4 = DCBA; AB is divisible by 7"
  sendmore --maximize MONEY "SEND + MOST = MONEY"
  sendmore -f long-division.txt
  sendmore --batch --json -f puzzles.txt

sendmore solves cryptarithms: puzzles in which each letter stands for a digit.
)";

inline constexpr auto compare_examples = R"(Examples:
  sendmore compare
  sendmore compare --given auto --order random --chart strategies.svg
  sendmore compare --strategy forward-checking --order best --trace 30 "TWO + TWO = FOUR"

Runs the textbook search strategies on a puzzle, by default SEND + MORE = MONEY.
)";

inline constexpr auto explain_examples = R"(Examples:
  sendmore explain "SEND + MORE = MONEY"
  sendmore explain --markdown -f long-division.txt
  sendmore explain --batch -f puzzles.txt

Proves a puzzle's solution in short steps, and grades its difficulty.
)";

inline constexpr auto hint_examples = R"(Examples:
  sendmore hint --strength 1 "SEND + MORE = MONEY"
  sendmore hint "SEND + MORE = MONEY" M=1,O=0,S=9

Gives the easiest way to one more digit, or points out a mistake.
The attempt comes after the puzzle: S=9,E=5, or the puzzle partly in digits.
)";

inline constexpr auto check_examples = R"(Examples:
  sendmore check "SEND + MORE = MONEY" "9567 + 1085 = 10652"
  sendmore check "SEND + MORE = MONEY" S=9,E=5
  sendmore check --batch -f answers.csv

Says whether an attempt is right, or can still be finished. It comes after the puzzle.
)";

inline constexpr auto export_examples = R"(Examples:
  sendmore export --to python "SEND + MORE = MONEY" > money.py
  sendmore export --to prolog --leading-zeros -f puzzle.txt

Writes a stand-alone program that prints every solution.
)";

inline constexpr auto join_examples = R"(Examples:
  sendmore join part-* > sums.txt

Prints the shards of one job in order, or says which are missing or unfinished.
)";

inline constexpr auto generate_examples = R"(Examples:
  sendmore generate
  sendmore generate --theme planets --addends 2..4
  sendmore generate --words poem.txt --difficulty 1..2 --limit 10 --seed 7
  sendmore generate --numbers en --max 100
  sendmore generate --keyword BLACKSMITH --form long-division --limit 3
  sendmore generate --words dictionary.txt --addends 2 --output sums.txt --resume

Creates puzzles that have exactly one solution, and prints one a line.
)";

inline constexpr auto worksheet_examples = R"(Examples:
  sendmore generate --theme animals --difficulty 1..2 --limit 6 | sendmore worksheet > sheet.html
  sendmore worksheet -f puzzles.txt --title "Maths club" --paper letter --worked > sheet.html
  sendmore worksheet "SEND + MORE = MONEY" --phrase "my dress" > sheet.html

Reads a puzzle a line, and writes a sheet in HTML: open it in a browser to print it.
)";

inline constexpr auto exit_codes =
    "0 done, 1 no solution or a wrong attempt, 2 bad input or usage, 3 timed out.";

}  // namespace sendmore::cli
