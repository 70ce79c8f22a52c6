// Puzzles from words, through the library.

#include <gmock/gmock.h>

#include <map>
#include <set>
#include <sstream>

#include "core/evaluator/evaluator.hpp"
#include "core/random.hpp"
#include "creating/generator.hpp"
#include "creating/sources/word_sums/reach.hpp"
#include "creating/sources/word_sums/subset_sums.hpp"
#include "engine/puzzles.hpp"
#include "support/property.hpp"
#include "support/random_puzzles.hpp"
#include "support/solving.hpp"

namespace sendmore::testing {
namespace {

using ::testing::Contains;
using ::testing::ElementsAre;
using ::testing::HasSubstr;
using ::testing::UnorderedElementsAreArray;
using Lines = std::vector<std::string>;
using Shape = Recipe::Form;

Lines generated(const Recipe& recipe, int threads = 1) {
  Lines lines;
  generate(recipe,
           [&](const std::string& line) {
             lines.push_back(line);
             return true;
           },
           {.threads = threads});
  return lines;
}

Lines in_order(Lines lines) {
  std::ranges::sort(lines);
  return lines;
}

std::string recipe_refusal(const Recipe& recipe) {
  try {
    generated(recipe);
  } catch (const InputError& error) {
    return error.what();
  }
  return "accepted";
}

// The puzzles of a sample, which must all come from the first glance at the units.
Lines at_a_glance(const Recipe& recipe) {
  const creating::Generator generator(recipe);
  creating::Position position;
  Lines lines;
  generator.run({.describe = [](const creating::Made& made) { return made.text; },
                 .take =
                     [&](const std::string& line) {
                       lines.push_back(line);
                       EXPECT_EQ(generator.fraction_done({position.mark, 0}), 0) << line;
                       return true;
                     }},
                position);
  return lines;
}

int level_of(const std::string& line) { return explaining::grade(engine::load_puzzle(line)).level; }

// Writes out every candidate of a recipe, with no pruning, and keeps those with one solution.
struct PlainGenerator {
  Lines words;
  Recipe recipe;
  std::function<bool(const std::string&)> is_unique;
  Lines found{};

  Lines all() {
    for (const std::string& total : words) {
      if (recipe.total.empty() || recipe.total == total) extend(total, {}, 0);
    }
    return in_order(found);
  }

  void extend(const std::string& total, const Lines& addends, std::size_t first) {
    if (std::ssize(addends) >= recipe.addends->least) consider(total, addends);
    for (std::size_t i = first; i < words.size() && std::ssize(addends) < recipe.addends->most;
         ++i) {
      Lines more = addends;
      more.push_back(words[i]);
      if (words[i] != total) extend(total, more, recipe.repeat_words ? i : i + 1);
    }
  }

  void consider(const std::string& total, Lines row) {
    const std::map<Shape, std::string> signs{
        {Shape::sum, " + "}, {Shape::subtraction, " - "}, {Shape::product, " * "}};
    row.insert(recipe.form == Shape::subtraction ? row.begin() : row.end(), total);
    std::string text = row[0];
    for (std::size_t i = 1; i < row.size(); ++i)
      text += (i + 1 < row.size() ? signs.at(recipe.form) : " = ") + row[i];
    const bool has_words = std::ranges::all_of(
        recipe.with, [&](const auto& word) { return std::ranges::count(row, word) > 0; });
    if (has_words && recipe.phrase.find_first_not_of(text) == std::string::npos && is_unique(text))
      found.push_back(text);
  }
};

PlainGenerator random_job(const Rules& rules, int letters, int words, int longest) {
  std::set<std::string> different;
  for (int tries = 0; tries < 3 * words && std::ssize(different) < words; ++tries) {
    std::string word;
    for (int length = pick(1, longest); length > 0; --length)
      word += static_cast<char>('a' + pick(0, letters - 1));
    different.insert(word);
  }
  different.insert({"ab", "b", "bba"});
  PlainGenerator job{{different.begin(), different.end()}, {.rules = rules, .words = ""}, {}};
  Recipe& recipe = job.recipe;
  for (const std::string& word : job.words) *recipe.words += word + " ";
  recipe.form = one_in(5) ? Shape::product : Shape::sum;
  if (one_in(6)) recipe.form = Shape::subtraction;
  recipe.repeat_words = one_in(4);
  recipe.addends = {pick(2, 3), pick(3, recipe.repeat_words ? 3 : 5)};
  const auto any_word = [&] { return job.words[pick(0, size_of(job.words) - 1)]; };
  if (one_in(6)) recipe.total = any_word();
  while (recipe.with.size() < 2 && one_in(5)) recipe.with.push_back(any_word());
  if (one_in(6)) recipe.phrase = any_word();
  recipe.all_digits = one_in(8);
  if (one_in(3)) recipe.seed = pick(0, 1000);
  return job;
}

void require_same_puzzles(PlainGenerator job) {
  const Recipe& recipe = job.recipe;
  describe_case(describe({*recipe.words, recipe.rules}) + ", total '" + recipe.total +
                "', phrase '" + recipe.phrase + "', form " +
                std::to_string(static_cast<int>(recipe.form)) + ", with " +
                ::testing::PrintToString(recipe.with));
  // A recipe may be refused only if it has no puzzles.
  const Lines got = recipe_refusal(recipe) == "accepted" ? in_order(generated(recipe)) : Lines();
  const Lines expected = job.all();
  require(got == expected, "expected " + ::testing::PrintToString(expected) + ", got " +
                               ::testing::PrintToString(got));
}

TEST(Generate, FindsWhatThePlainEvaluatorFinds) {
  int puzzles = 0;
  check_property(150, [&] {
    Rules rules = random_rules(one_in(8) ? 10 : pick(2, 5));
    PlainGenerator job = random_job(rules, rules.base == 10 ? 2 : pick(2, 4), 4, 3);
    job.is_unique = [&, all_digits = job.recipe.all_digits](const std::string& text) {
      const model::Puzzle puzzle = engine::load_puzzle(text, rules);
      const std::vector<Assignment> all = evaluator::all_solutions(puzzle);
      if (all.size() != 1) return false;
      const bool wanted = !all_digits || std::ssize(std::set(all[0].begin(), all[0].end())) ==
                                             puzzle.allowed_digits().size();
      puzzles += static_cast<int>(wanted);
      return wanted;
    };
    require_same_puzzles(job);
  });
  EXPECT_GT(puzzles, 200);
}

TEST(Generate, FindsWhatTheSolverFindsInLargerLists) {
  int puzzles = 0;
  check_property(40, [&] {
    const Rules rules{
        .base = one_in(5) ? 11 : 10, .leading_zeros = one_in(8), .lone_zero = one_in(2)};
    PlainGenerator job = random_job(rules, pick(7, 12), 6, one_in(6) ? 17 : 6);
    job.recipe.all_digits = false;
    if (job.recipe.form == Shape::product) job.recipe.addends = {2, 2};
    job.is_unique = [&](const std::string& text) {
      const bool unique = count(text, rules) == "1";
      puzzles += static_cast<int>(unique);
      return unique;
    };
    require_same_puzzles(job);
  });
  EXPECT_GT(puzzles, 100);
}

// Malapert, Pelleau, Schmied and Fissore, "Cryptarithmetic Playtime", ICTAI 2025, Table III.
TEST(Generate, GreekLettersGiveThePublishedCounts) {
  std::vector<int> by_addends(9);
  for (const std::string& line : generated({.theme = "greek", .addends = {{2, 8}}}))
    ++by_addends[std::ranges::count(line, '+') + 1];
  EXPECT_THAT(by_addends, ElementsAre(0, 0, 4, 38, 128, 207, 184, 30, 2));
}

TEST(Generate, WritesEachForm) {
  EXPECT_THAT(generated({.words = "Send more money, SEND!"}), ElementsAre("SEND + MORE = MONEY"));
  EXPECT_THAT(generated({.words = "send more money", .form = Shape::subtraction}),
              ElementsAre("money - send = more"));
  EXPECT_THAT(generated({.words = "two three",
                         .form = Shape::product,
                         .addends = {{2, 2}},
                         .repeat_words = true}),
              ElementsAre("two * two = three"));
  EXPECT_THAT(generated({.words = "forty ten", .repeat_words = true, .total = "sixty"}),
              ElementsAre("forty + ten + ten = sixty"));
  EXPECT_THAT(generated({.words = "удар драка", .addends = {{2, 2}}, .repeat_words = true}),
              ElementsAre("удар + удар = драка"));
}

TEST(Generate, TellsApartMoreThan64Letters) {
  // Numbered in order of appearance, 我 and S would be alike modulo 64.
  std::string filler = "我";
  for (char last = '\x80'; last != '\xBF'; ++last) filler += std::string(" \xE4\xB8") + last;
  const Lines lines =
      generated({.words = filler + " SEND MORE 我END", .addends = {{2, 2}}, .total = "MONEY"});
  EXPECT_THAT(in_order(lines), ElementsAre("MORE + 我END = MONEY", "SEND + MORE = MONEY"));
}

TEST(Generate, DoublyTruePuzzlesAreTrueAsNumbers) {
  EXPECT_THAT(generated({.numbers = "en", .max = 80}),
              Contains("one + nine + twenty + fifty = eighty"));
  EXPECT_THAT(generated({.numbers = "en", .max = 60, .addends = {{3, 3}}, .repeat_words = true}),
              Contains("ten + ten + forty = sixty"));

  const Lines numbers{"uno",   "dos",  "tres",  "cuatro", "cinco", "seis",
                      "siete", "ocho", "nueve", "diez",   "once",  "doce"};
  PlainGenerator plain{
      numbers,
      {.numbers = "es", .max = 12, .form = Shape::sum, .addends = {{2, 5}}, .repeat_words = true},
      {}};
  plain.is_unique = [&](const std::string& text) {
    std::istringstream pieces(text);
    int balance = 0;
    for (std::string word, sign; pieces >> word;) {
      const auto value = static_cast<int>(std::ranges::find(numbers, word) - numbers.begin()) + 1;
      balance += pieces >> sign ? value : -value;
    }
    return balance == 0 && count(text) == "1";
  };
  const Lines expected = plain.all();
  EXPECT_FALSE(expected.empty());
  EXPECT_EQ(in_order(generated(plain.recipe)), expected);
}

TEST(Generate, ThreadsAndShardsLeaveTheOutputAsItIs) {
  for (Recipe recipe : {Recipe{.theme = "greek", .addends = {{2, 4}}},
                        Recipe{.theme = "animals", .addends = {{2, 2}}}}) {
    const Lines whole = generated(recipe);
    EXPECT_EQ(generated(recipe, 5), whole);
    Lines joined;
    for (recipe.shards = 4; recipe.shard <= recipe.shards; ++recipe.shard) {
      const Lines part = generated(recipe, 2);
      EXPECT_NEAR(size_of(part), size_of(whole) / 4.0, size_of(whole) / 10.0);
      joined.insert(joined.end(), part.begin(), part.end());
    }
    EXPECT_EQ(joined, whole);
  }
}

TEST(Generate, GoesOnFromAnyPosition) {
  for (const Recipe& recipe :
       {Recipe{.theme = "greek"}, Recipe{.theme = "greek", .seed = 3, .limit = 35},
        Recipe{.theme = "animals", .with = {"HARE", "HORSE"}}}) {
    const creating::Generator generator(recipe);
    Lines lines;
    creating::Run one_at_a_time{.threads = 2,
                                .describe = [](const creating::Made& made) { return made.text; },
                                .take =
                                    [&](const std::string& line) {
                                      lines.push_back(line);
                                      return false;
                                    }};
    for (creating::Position position; !generator.finished(position); one_at_a_time.held = lines)
      generator.run(one_at_a_time, position);
    EXPECT_GT(lines.size(), 20U);
    EXPECT_EQ(lines, generated(recipe));
  }
}

TEST(Generate, ASampleIsVariedAndRepeatable) {
  const Recipe recipe{.theme = "animals", .seed = 7, .limit = 20};
  const Lines sample = generated(recipe);
  EXPECT_EQ(generated(recipe, 3), sample);
  EXPECT_NE(generated({.theme = "animals", .seed = 8, .limit = 20}), sample);
  std::set<std::string> totals;
  for (const std::string& line : sample) {
    EXPECT_EQ(count(line), "1") << line;
    totals.insert(line.substr(line.find('=')));
  }
  EXPECT_GE(totals.size(), 14U);
  EXPECT_THAT(generated({.theme = "greek", .seed = 1}),
              UnorderedElementsAreArray(generated({.theme = "greek"})));
}

TEST(Generate, ASampleNeedsNoWholeSearch) {
  std::string words;
  for (int number = 1; number <= 20'000; ++number) {
    for (const char digit : std::to_string(number * 7919 % 999'983))
      words += static_cast<char>(digit - '0' + 'a');
    words += '\n';
  }
  const Lines sample = generated({.words = words, .addends = {{2, 9}}, .limit = 10});
  EXPECT_EQ(sample.size(), 10U);
  for (const std::string& line : sample) EXPECT_EQ(count(line), "1") << line;
}

TEST(Generate, FiltersByTheGradeOfTheProof) {
  std::map<int, Lines> by_level;
  for (const std::string& line : generated({.theme = "greek", .total = "GAMMA"}))
    by_level[level_of(line)].push_back(line);
  ASSERT_GE(by_level.size(), 2U);
  for (const auto& [level, lines] : by_level)
    EXPECT_EQ(generated({.theme = "greek", .total = "GAMMA", .difficulty = {{level, level}}}),
              lines);
}

TEST(Generate, ASampleOfOneLevelHasWhatAWholeSearchHas) {
  Recipe recipe{.theme = "animals", .addends = {{2, 2}}, .total = "PANDA"};
  std::map<int, Lines> by_level;
  for (const std::string& line : generated(recipe)) by_level[level_of(line)].push_back(line);
  ASSERT_EQ(by_level.size(), 4U);
  recipe.seed = 1;
  for (int level = 2; level <= 4; ++level) {
    recipe.difficulty = {level, level};
    EXPECT_THAT(generated(recipe), UnorderedElementsAreArray(by_level[level]));
  }
}

TEST(Generate, TheEasiestPuzzlesComeAtAGlance) {
  const Lines sample = at_a_glance({.theme = "short", .difficulty = {{1, 1}}, .limit = 4});
  EXPECT_EQ(sample.size(), 4U);
  for (const std::string& line : sample) EXPECT_EQ(level_of(line), 1) << line;
  EXPECT_EQ(at_a_glance({.theme = "animals", .difficulty = {{1, 2}}, .limit = 10}).size(), 10U);
}

TEST(Generate, SumsOfManyWordsComeAtAGlance) {
  Random random(1);
  std::string words;
  for (int word = 0; word < 1500; ++word, words += ' ') {
    for (int length = random.between(4, 8); length > 0; --length)
      words += static_cast<char>('a' + random.between(0, 13));
  }
  const Lines lines = at_a_glance({.words = words, .addends = {{30, 30}}, .limit = 5});
  EXPECT_EQ(lines.size(), 5U);
  for (const std::string& line : lines) {
    EXPECT_EQ(std::ranges::count(line, '+'), 29) << line;
    EXPECT_EQ(count(line), "1") << line;
  }
}

TEST(Generate, DoublyTruePuzzlesComeAtAGlance) {
  const Lines sample = at_a_glance({.numbers = "en", .max = 1000, .limit = 3});
  EXPECT_EQ(sample.size(), 3U);
  for (const std::string& line : sample) EXPECT_EQ(count(line), "1") << line;
  EXPECT_THAT(generated({.numbers = "en", .max = 70, .seed = 2}),
              UnorderedElementsAreArray(generated({.numbers = "en", .max = 70})));
}

TEST(Generate, KnowsWhatNumbersCanAddUpTo) {
  const auto sums_of_3_and_5 = [](bool repeats) {
    creating::SubsetSums sums(12, repeats);
    sums.add(3);
    sums.add(5);
    std::vector<int> found;
    for (int sum = 0; sum <= 12; ++sum) {
      if (sums.has(sum)) found.push_back(sum);
    }
    return found;
  };
  EXPECT_THAT(sums_of_3_and_5(false), ElementsAre(0, 3, 5, 8));
  EXPECT_THAT(sums_of_3_and_5(true), ElementsAre(0, 3, 5, 6, 8, 9, 10, 11, 12));
}

TEST(Generate, AllowsForCarriesOutOfTheLastColumnsOfLongWords) {
  Lines words{"SEND", "MORE", "MONEY"};
  for (int more = 0; more < 5; ++more)
    words = {words[0] + "OSEND", words[1] + "OMORE", words[2] + "MONEY"};
  EXPECT_THAT(generated({.words = words[0] + " " + words[1] + " " + words[2]}),
              ElementsAre(words[0] + " + " + words[1] + " = " + words[2]));
}

TEST(Generate, RulesOutSumsInOtherBasesWithoutTheSolver) {
  const auto may_be_unique = [](const std::string& total_and_addends) {
    const creating::WordPool pool =
        creating::make_word_pool({.rules = {.base = 16}, .words = total_and_addends});
    creating::Candidate candidate(pool);
    for (int word = 0; word < size_of(pool.words); ++word) candidate.push(word);
    return creating::Reach(pool, candidate).may_be_unique();
  };
  EXPECT_TRUE(may_be_unique("OUT TO GO"));
  EXPECT_FALSE(may_be_unique("CAT DOG HEN"));      // O and E can swap.
  EXPECT_FALSE(may_be_unique("MONEY SEND MORE"));  // It has 28 solutions.
  EXPECT_FALSE(may_be_unique("AAA AB BA"));        // It has none.
}

TEST(Generate, ProgressCountsOnlyTheFullRound) {
  const creating::Generator generator({.theme = "greek", .seed = 1});
  creating::Position end;
  generator.run({.describe = [](const creating::Made& made) { return made.text; },
                 .take = [](const std::string&) { return true; }},
                end);
  EXPECT_EQ(generator.fraction_done({{end.mark.place / 2, 0}, 0}), 0);
  EXPECT_NEAR(generator.fraction_done({{end.mark.place * 3 / 4, 0}, 0}), 0.5, 0.01);
}

TEST(Generate, StopsWhenCancelled) {
  for (const int threads : {1, 3}) {
    std::atomic<bool> cancel = false;
    const auto stop_at_first = [&](const std::string&) { return cancel = true; };
    EXPECT_FALSE(generate({.theme = "animals", .addends = {{2, 30}}}, stop_at_first,
                          {.cancel = &cancel, .threads = threads}));
  }
}

TEST(Generate, SaysWhyARecipeCannotBeMet) {
  const std::vector<std::pair<Recipe, std::string>> cases{
      {{.words = " \n"}, "found no words to use"},
      {{.words = "1st 2nd"}, "found no words to use; left out 2 words: 2 with digits"},
      {{.rules = {.digits = {0}}, .words = "to go"},
       "2 with different letters, where there is only one digit"},
      {{.words = "send more"}, "a puzzle needs 3 different words, and the list has 2"},
      {{.words = "a b c", .theme = "greek"}, "give only one of"},
      {{.theme = "greek", .addends = {{3, 2}}}, "`addends`: expected a rising range"},
      {{.theme = "greek", .addends = {{2, 1001}}}, "`addends` must be from 2 to 1000"},
      {{.theme = "greek", .difficulty = {{0, 6}}}, "`difficulty` must be from 1 to 5"},
      {{.theme = "greek", .shard = 0, .shards = 2}, "with I from 1 to N, found 0/2"},
      {{.theme = "greek", .form = Shape::long_division}, "`form` long-division needs `keyword`"},
      {{.theme = "greek", .max = 5}, "`max` needs `numbers`"},
      {{.theme = "greek", .total = "two words"}, "`total`: expected one word"},
      {{.theme = "greek", .total = "PI", .with = {"ALPHA"}}, "ALPHA is longer than the total"},
      {{.theme = "greek", .with = {"UPSILON", "LAMBDA"}},
       "has 11 different letters, and there are 10 digits"},
      {{.theme = "greek", .with = {"MU", "NU", "XI", "PI", "PHI"}}, "5 words have to appear"},
      {{.theme = "greek", .phrase = "a jam"}, "no word has the letter j of the phrase"},
      {{.theme = "greek", .phrase = "at 10"}, "the phrase has a digit"},
      {{.words = "a b c", .all_digits = true}, "`all_digits` needs 10 different letters"},
      {{.numbers = "en", .max = 10, .total = "eleven"}, "not one of the number words"},
      {{.keyword = "BLACKSMITH", .phrase = "Hello"}, "the keyword lacks the letter e"},
      {{.keyword = "BLACKSMITH", .addends = {{2, 2}}}, "`addends` does not go with long working"},
      {{.skeleton = true, .phrase = "hi"}, "`phrase` does not go with a skeleton"},
  };
  for (const auto& [recipe, message] : cases)
    EXPECT_THAT(recipe_refusal(recipe), HasSubstr(message));
}

}  // namespace
}  // namespace sendmore::testing
