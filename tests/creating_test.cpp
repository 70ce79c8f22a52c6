// Puzzles without words, patterns, texts, selections, shapes and clues.

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <map>
#include <set>

#include "core/evaluator/evaluator.hpp"
#include "core/model/equation_grid.hpp"
#include "core/model/spelling.hpp"
#include "creating/selections/selections.hpp"
#include "creating/shape.hpp"
#include "engine/puzzles.hpp"
#include "sendmore/sendmore.hpp"
#include "support/property.hpp"
#include "support/random_puzzles.hpp"
#include "support/shell.hpp"

namespace sendmore::testing {
namespace {

std::vector<std::string> created(const Recipe& recipe, int threads = 1) {
  std::vector<std::string> lines;
  generate(recipe, [&](const std::string& line) { return !lines.emplace_back(line).empty(); },
           {.threads = threads});
  return lines;
}

std::string shape_in(const std::string& text, const Rules& rules = {}) {
  return creating::shape_of(engine::load_puzzle(text, rules));
}

int level_in(const std::string& text) { return explaining::grade(engine::load_puzzle(text)).level; }

constexpr std::array short_forms{Recipe::Form::sum, Recipe::Form::subtraction,
                                 Recipe::Form::product, Recipe::Form::division};

TEST(Creating, MissingDigitsHaveOneSolutionByThePlainEvaluator) {
  for (const Recipe::Form form : short_forms) {
    const auto lines = created(
        {.skeleton = true, .size = {3, 1}, .form = form, .difficulty = {{1, 1}}, .limit = 8});
    EXPECT_EQ(lines.size(), 8U);
    for (const std::string& line : lines) {
      const model::Puzzle puzzle = engine::load_puzzle(line);
      EXPECT_EQ(evaluator::all_solutions(puzzle).size(), 1U) << line;
      EXPECT_THAT(line, ::testing::MatchesRegex("[0-9?]{3} . [0-9?] = [0-9?]+"));
      EXPECT_TRUE(puzzle.has_blanks()) << line;
      EXPECT_EQ(level_in(line), 1) << line;
    }
  }
}

TEST(Creating, SymbolPuzzlesKeepToTheirSymbolsAndRules) {
  for (const Recipe::Form form : short_forms) {
    const Rules rules{.base = form == Recipe::Form::sum ? 12 : 10};
    const auto lines = created(
        {.rules = rules, .form = form, .limit = 6, .letters = {{2, 3}}, .symbols = "fruit"});
    EXPECT_EQ(lines.size(), 6U);
    for (const std::string& line : lines) {
      const model::Puzzle puzzle = engine::load_puzzle(line, rules);
      EXPECT_EQ(evaluator::all_solutions(puzzle).size(), 1U) << line;
      EXPECT_THAT(puzzle.letter_count(), ::testing::AnyOf(2, 3)) << line;
      EXPECT_EQ(puzzle.symbols[0].name, "🍎");
    }
  }
  EXPECT_THROW(created({.letters = {{4, 5}}, .symbols = "PQR"}), InputError);
}

TEST(Creating, ASmallKindRunsOutWithoutRepeatingItself) {
  const Recipe recipe{.skeleton = true, .size = {1, 1}, .form = Recipe::Form::sum, .limit = 1000};
  const auto lines = created(recipe);
  EXPECT_THAT(lines.size(), ::testing::AllOf(::testing::Gt(50U), ::testing::Lt(300U)));
  EXPECT_EQ(std::set(lines.begin(), lines.end()).size(), lines.size());
  EXPECT_EQ(created(recipe, 3), lines);
}

TEST(Creating, GridsAreReadAsGrids) {
  const auto lines = created({.form = Recipe::Form::grid, .limit = 5});
  EXPECT_EQ(lines.size(), 5U);
  for (const std::string& line : lines) {
    EXPECT_TRUE(model::grid_of(engine::load_puzzle(line))) << line;
    EXPECT_EQ(solve(Puzzle(line)).count, 1) << line;
  }
}

TEST(Creating, ASkeletonGetsCluesBackUntilItIsEasy) {
  Recipe recipe{
      .skeleton = true, .form = Recipe::Form::long_division, .difficulty = {{2, 2}}, .limit = 3};
  const auto lines = created(recipe);
  EXPECT_EQ(lines.size(), 3U);
  for (const std::string& line : lines) {
    EXPECT_EQ(level_in(line), 2) << line;
    EXPECT_EQ(solve(Puzzle(line)).count, 1) << line;
  }
  recipe.difficulty = {1, 1};
  EXPECT_THROW(created(recipe), InputError);
}

TEST(Creating, APatternGivesEveryFillingThatHasOneSolution) {
  int found = 0;
  check_property(60, [&] {
    const Rules rules{.base = pick(3, 5)};
    std::set<std::string> words;
    while (words.size() < 8) {
      std::string word;
      for (int length = pick(1, 3); length > 0; --length)
        word += static_cast<char>('A' + pick(0, 4));
      words.insert(word);
    }
    const bool commutes = one_in(2);
    const std::string sign = commutes ? " + " : " - ";
    std::set<std::string> expected;
    std::string list;
    for (const std::string& a : words) {
      list += a + " ";
      for (const std::string& b : words) {
        const std::string line = (a + sign).append(b).append(" = ABC");
        if (a != b && a != "ABC" && b != "ABC" && (!commutes || a < b) &&
            evaluator::all_solutions(engine::load_puzzle(line, rules)).size() == 1)
          expected.insert(line);
      }
    }
    Recipe recipe{.rules = rules, .words = list, .pattern = "{}" + sign + "{} = ABC"};
    if (one_in(2)) recipe.seed = pick(1, 9);
    describe_case(recipe.pattern + " from " + list);
    const auto lines = created(recipe);
    require(std::set(lines.begin(), lines.end()) == expected && lines.size() == expected.size(),
            "other puzzles");
    found += size_of(lines);
  });
  EXPECT_GT(found, 50);
}

TEST(Creating, ConsecutiveWordsStandInTheText) {
  const std::string text =
      "Please, send more\nMoney! I said: send more money. Send more, won't money do?";
  EXPECT_THAT(created({.words = text, .addends = {{2, 2}}, .consecutive = true}),
              ::testing::ElementsAre("SEND + MORE = MONEY"));
  EXPECT_THAT(created({.words = "send more don't money", .consecutive = true}),
              ::testing::IsEmpty());
}

TEST(Creating, WordsComeInOneCase) {
  EXPECT_THAT(created({.words = "Send more Money"}), ::testing::ElementsAre("SEND + MORE = MONEY"));
  EXPECT_THAT(created({.words = "more", .pattern = "SEND + {} = MONEY"}),
              ::testing::ElementsAre("SEND + MORE = MONEY"));
}

TEST(Creating, LettersFilterWords) {
  std::vector<std::string> expected = created({.theme = "planets", .addends = {{2, 4}}});
  const auto all = expected.size();
  std::erase_if(expected,
                [](const std::string& line) { return Puzzle(line).letters().size() != 9; });
  EXPECT_THAT(expected.size(), ::testing::AllOf(::testing::Gt(0U), ::testing::Lt(all)));
  EXPECT_THAT(created({.theme = "planets", .addends = {{2, 4}}, .letters = {{9, 9}}}),
              ::testing::UnorderedElementsAreArray(expected));
}

TEST(Shape, IgnoresNamesAndTheOrderOfAddendsAlone) {
  EXPECT_EQ(shape_in("SEND + MORE = MONEY"), "ABFD + GDCH = ABCDE");
  EXPECT_EQ(shape_in("BENT + COT = NOISE"), shape_in("HOT + BENT = NOISE"));
  EXPECT_NE(shape_in("BENT + COT = NOISE"), shape_in("BENT + TOT = NOISE"));
  EXPECT_NE(shape_in("AB - C = DE"), shape_in("C - AB = DE"));
  check_property(300, [] {
    std::vector<std::string> words(pick(3, 7));
    for (std::string& word : words) {
      for (int length = pick(1, 3); length > 0; --length)
        word += static_cast<char>('A' + pick(0, 8));
    }
    const auto line = [&] {
      std::string text = words[1];
      for (std::size_t at = 2; at < words.size(); ++at) text += " + " + words[at];
      return text + " = " + words[0];
    };
    const std::string before = line();
    std::string names = "JKLMNPQRS";
    for (int at = 8; at > 0; --at) std::swap(names[at], names[pick(0, at)]);
    for (int at = size_of(words) - 1; at > 1; --at) std::swap(words[at], words[pick(1, at)]);
    for (std::string& word : words)
      std::ranges::transform(word, word.begin(), [&](char letter) { return names[letter - 'A']; });
    describe_case(before + " and " + line());
    require(shape_in(before) == shape_in(line()), "the shapes differ");
  });
}

TEST(Shape, ASampleHoldsEachOnceAndAWholeSearchAll) {
  const Recipe whole{.words = "BENT COT DOT GOT HOT NOISE", .addends = {{2, 2}}, .total = "NOISE"};
  Recipe sample = whole;
  sample.limit = 100;
  std::set<std::string> shapes;
  for (const std::string& line : created(whole)) shapes.insert(shape_in(line));
  EXPECT_GT(created(whole).size(), shapes.size());
  EXPECT_EQ(created(sample).size(), shapes.size());
}

TEST(Ramp, GoesEvenlyFromMissingDigitsToWords) {
  const auto lines = created({.limit = 15, .ramp = true}, 2);
  ASSERT_EQ(lines.size(), 15U);
  EXPECT_EQ(created({.limit = 15, .ramp = true}), lines);
  std::set<std::string> results;
  for (int at = 0; at < size_of(lines); ++at) {
    EXPECT_EQ(level_in(lines[at]), 1 + (at / 3)) << lines[at];
    const std::string solved = solve(Puzzle(lines[at])).solutions.at(0).text;
    results.insert(solved.substr(solved.rfind(' ')));
  }
  EXPECT_EQ(results.size(), lines.size());
  EXPECT_THAT(lines.front(), ::testing::HasSubstr("?"));
  EXPECT_THAT(lines.back(), ::testing::MatchesRegex("[A-Z +=]*"));
}

TEST(Ramp, ALevelThatASourceLacksLeavesItsShareToTheOthers) {
  std::map<int, int> of_level;
  for (const std::string& line :
       created({.theme = "animals", .difficulty = {{1, 3}}, .limit = 6, .ramp = true}))
    ++of_level[level_in(line)];
  EXPECT_EQ(of_level, (std::map<int, int>{{2, 3}, {3, 3}}));
}

TEST(Best, KeepsTheHighestScores) {
  Recipe recipe{.theme = "greek", .addends = {{2, 3}}};
  const auto score = [](const std::string& line) {
    creating::Made made{line, engine::load_puzzle(line)};
    const solving::Solver solver(made.puzzle, {});
    solver.list([&](AssignmentView digits) {
      return !(made.solution = {digits.begin(), digits.end()}).empty();
    });
    made.difficulty = explaining::grade(made.puzzle);
    return creating::elegance_of(made);
  };
  std::map<std::string, int> by_shape;
  for (const std::string& line : created(recipe)) by_shape[shape_in(line)] = score(line);
  std::vector<int> all;
  all.reserve(by_shape.size());
  for (const auto& [shape, own] : by_shape) all.push_back(own);
  std::ranges::sort(all, std::greater());
  ASSERT_GT(all.size(), 20U);
  all.resize(4);
  recipe.best = 4;
  std::vector<int> best;
  for (const std::string& line : created(recipe, 2)) best.push_back(score(line));
  EXPECT_EQ(best, all);
}

TEST(Clues, AreAsFewAsCanBe) {
  int with_several = 0;
  check_property(150, [&] {
    const Typed typed = random_sums({.base = pick(3, 7)}, 3);
    describe_case(describe(typed));
    const std::vector<Assignment> all =
        evaluator::all_solutions(engine::load_puzzle(typed.text, typed.rules));
    const std::vector<std::string> ways = clues(Puzzle(typed.text, typed.rules), 1000);
    require(ways.empty() == all.empty(), "only a puzzle with no solution has no way");
    std::map<int, std::size_t> ways_with;
    for (unsigned given = 0; !all.empty() && given < (1U << all[0].size()); ++given) {
      std::map<Assignment, int> alike;
      for (Assignment digits : all) {
        for (std::size_t at = 0; at < digits.size(); ++at)
          digits[at] = (given >> at & 1U) != 0 ? digits[at] : 0;
        ++alike[digits];
      }
      for (const auto& [digits, count] : alike) {
        if (count == 1) ++ways_with[std::popcount(given)];
      }
    }
    require(all.empty() || ways.size() == ways_with.begin()->second,
            "it lists other ways than the fewest");
    for (const std::string& way : ways)
      require(evaluator::all_solutions(engine::load_puzzle(way, typed.rules)).size() == 1,
              way + " is not unique");
    with_several += static_cast<int>(all.size() > 1);
  });
  EXPECT_GT(with_several, 20);
  EXPECT_EQ(shell("sendmore clues 'TWO + TWO = FOUR'").out, "TWO + TWO = FOUR; W = 2\n");
  EXPECT_EQ(shell("sendmore clues 'ONE + TWO = THREE'").exit, 1);
}

TEST(Codebusters, EachPuzzleHasItsOwnKeyAndItsMessageIsDecoded) {
  const Ran ran = shell(R"(
    sendmore generate --form long-division --phrase "go team" --limit 3 > all
    grep phrase all | sort -u | wc -l
    head -2 all > one
    sendmore -f one | grep Message
    sendmore check -f one "Go, team!"
    sendmore check -f one "go meat"
    sendmore worksheet -f all --points --decode-table | grep -c "class='letters decoder'")");
  EXPECT_EQ(
      ran.out,
      "3\nMessage: GO TEAM\nRight. That is the message.\nWrong. That is not the message.\n3\n");
}

TEST(Codebusters, AKeywordIsAnAttemptAndTheKeySpellsIt) {
  const Ran ran = shell(R"(
    sendmore generate --keyword BLACKSMITH --key 1-0 --limit 1 > one
    sendmore check -f one blacksmith
    sendmore check -f one --key 0-9 blacksmith
    sendmore check -f one blacksmiht
    sendmore worksheet -f one | grep -c BLACKSMITH
    for word in BLACKSMITH PATHFINDER; do
      sendmore generate --keyword $word --limit 1 --json | grep -o '"text":"[^"]*'
    done | sort -u | wc -l)");
  EXPECT_EQ(ran.out,
            "Right. That is the keyword, in the order 1-0.\nWrong. That is not the keyword.\n"
            "Wrong. That is not the keyword.\n1\n2\n");
}

TEST(Creating, ASilentSearchSaysWhatToChange) {
  const Ran ran = shell(R"(
    mkfifo said
    sendmore generate --numbers it --max 1000 --difficulty 1..4 --timeout 100 2> said &
    grep -m 1 "brought nothing" said
    kill $!)");
  EXPECT_THAT(ran.out, ::testing::HasSubstr("try another --difficulty"));
}

TEST(Creating, ASampleOrARampGoesOnAfterAStop) {
  for (const std::string options : {"--theme short --limit 400 --json --grade",
                                    "--ramp --limit 20 --difficulty 1..2 --json --proof"}) {
    const Ran ran = shell("options='generate " + options + R"('
      sendmore $options > whole
      (trap '' XFSZ; ulimit -f 16; sendmore $options -o part)
      sendmore $options -o part --resume --timeout 0.05
      sendmore $options -o part --resume && cmp whole part)");
    EXPECT_EQ(ran.exit, 0) << options << ran.err;
  }
}

TEST(Creating, ASheetSpeaksOfShapesAndSetsSmallPuzzlesSideBySide) {
  const std::string sheet = shell("sendmore worksheet '▲ + ▲ + ▲ = ●▲'").out;
  EXPECT_THAT(sheet, ::testing::HasSubstr("Each shape stands for one digit"));
  EXPECT_THAT(sheet, ::testing::HasSubstr("class='exercise third'"));
  EXPECT_THAT(shell("sendmore worksheet 'Send + more = Money'").out,
              ::testing::HasSubstr("SEND + MORE = MONEY"));
}

}  // namespace
}  // namespace sendmore::testing
