// Keyword puzzles and skeletons.

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <array>
#include <atomic>
#include <set>
#include <tuple>

#include "core/evaluator/evaluator.hpp"
#include "core/key_order.hpp"
#include "creating/sources/long_forms/keyword.hpp"
#include "creating/sources/long_forms/long_trial.hpp"
#include "creating/sources/long_forms/working.hpp"
#include "creating/sources/sources.hpp"
#include "engine/puzzles.hpp"
#include "reading/read.hpp"
#include "showing/phrases.hpp"
#include "solving/first_solutions.hpp"
#include "support/property.hpp"
#include "support/solving.hpp"

namespace sendmore::testing {
namespace {

using creating::Working;
using model::Form;
using ::testing::ElementsAre;
using ::testing::HasSubstr;
using ::testing::IsEmpty;
using ::testing::Not;

struct LongFormRecipe {
  Rules rules{};
  Form form = Form::multiplication;
  std::vector<int> sizes{};
  std::string keyword{};  // It is empty for a skeleton.
  std::string key_order = "0-9";
  bool all_digits = false;
  std::uint64_t seed = 0;
};

std::unique_ptr<creating::Source> long_form_source(const LongFormRecipe& own) {
  reading::check_rules(own.rules);
  Recipe recipe{.rules = own.rules,
                .skeleton = own.keyword.empty(),
                .key = own.key_order,
                .size = own.sizes,
                .form = Recipe::Form::long_multiplication,
                .all_digits = own.all_digits};
  if (own.form == Form::division) recipe.form = Recipe::Form::long_division;
  if (own.form == Form::root) recipe.form = Recipe::Form::square_root;
  if (!recipe.skeleton) recipe.keyword = own.keyword;
  creating::Ingredients from{recipe, own.seed, {}};
  return creating::long_form_source(from);
}

constexpr std::array all_long_forms{Form::multiplication, Form::division, Form::root};

std::string working_in_digits(const std::optional<Working>& working) {
  if (!working) return "poor";
  std::vector<std::string_view> marks;
  for (const Digit digit : working->digits())
    marks.push_back(std::string_view("0123456789").substr(digit, 1));
  return working->line(marks);
}

std::vector<std::string> long_forms_of_unit(const creating::Source& source, std::uint64_t unit,
                                            const Budget& budget = {}) {
  std::vector<std::string> lines;
  source.new_searcher(budget)(unit, [&](std::string_view line) {
    lines.emplace_back(line);
    return true;
  });
  return lines;
}

// Up to `wanted` puzzles, from units spread over the whole source.
std::vector<std::string> sample_long_forms(const LongFormRecipe& recipe, int wanted,
                                           std::uint64_t start = 0) {
  constexpr std::uint64_t prime_stride = 1'000'000'007;
  const auto source = long_form_source(recipe);
  const std::uint64_t tries = std::min<std::uint64_t>(source->units(), 100'000);
  std::vector<std::string> lines;
  for (std::uint64_t i = start; i < start + tries && size_of(lines) < wanted; ++i) {
    for (std::string& line : long_forms_of_unit(*source, i * prime_stride % source->units()))
      lines.push_back(std::move(line));
  }
  return lines;
}

std::string long_form_refusal(const LongFormRecipe& recipe) {
  try {
    long_form_source(recipe);
  } catch (const InputError& error) {
    return error.what();
  }
  return "accepted";
}

// What `solve `key`` prints, if there is one solution.
std::string key_of_long_form(const std::string& line, const LongFormRecipe& recipe) {
  const model::Puzzle puzzle = engine::load_puzzle(line, recipe.rules);
  const auto found = solving::first_solutions(puzzle, 2, {}).found;
  return found.size() == 1 ? showing::keyword(puzzle, found[0], recipe.key_order) : "not unique";
}

int solutions_in_all_readings(const std::string& line, const Rules& rules, bool plain_evaluator) {
  int total = 0;
  const model::Readings notations = reading::read(line, rules);
  for (const model::Reading& reading : notations[0].readings) {
    total += size_of(plain_evaluator ? evaluator::all_solutions(reading.puzzle)
                                     : solving::first_solutions(reading.puzzle, 2, {}).found);
  }
  return total;
}

// The skeleton with each of its clues hidden in turn.
std::vector<std::string> with_one_clue_less(const std::string& line) {
  std::vector<std::string> lines;
  for (std::size_t at = 0; at < line.size(); ++at) {
    if (line[at] >= '0' && line[at] <= '9') lines.emplace_back(line)[at] = '?';
  }
  return lines;
}

TEST(LongWorking, HasTheRightRows) {
  using enum Working::Ending;
  EXPECT_EQ(working_in_digits(Working::of_product(10, 4096, 237)),
            "4096 * 237 = 28672 + 12288 + 8192 = 970752");
  EXPECT_EQ(working_in_digits(Working::of_product(8, 057, 023)), "57 * 23 = 215 + 136 = 1575");
  EXPECT_EQ(working_in_digits(Working::of_division(10, 98765, 432, remainder_row)),
            "98765 / 432 = 228; - 864 = 1236; - 864 = 3725; - 3456 = 269");
  EXPECT_EQ(working_in_digits(Working::of_division(10, 851, 23, remainder_row)),
            "851 / 23 = 37; - 69 = 161; - 161 = 0");
  EXPECT_EQ(working_in_digits(Working::of_division(10, 851, 23, no_row)),
            "851 / 23 = 37; - 69 = 161; - 161");
  EXPECT_EQ(working_in_digits(Working::of_root(10, 54800, remainder_row)),
            "5'48'00 gives root 234; - 4 = 148; - 129 = 1900; - 1856 = 44");
  EXPECT_EQ(working_in_digits(Working::of_root(10, 501264, no_row)),
            "50'12'64 gives root 708; - 49 = 112; - 0 = 11264; - 11264");
  // A double rounds this up to the next square.
  EXPECT_THAT(working_in_digits(Working::of_root(10, 999'999'998'000'000'000, no_row)),
              HasSubstr("root 999999998;"));
}

TEST(LongWorking, LeavesOutPoorPuzzles) {
  using enum Working::Ending;
  for (const std::uint64_t multiplier : {7, 10, 11, 111, 205, 250})
    EXPECT_FALSE(Working::of_product(10, 347, multiplier)) << multiplier;
  EXPECT_FALSE(Working::of_product(10, 340, 27));
  EXPECT_FALSE(Working::of_division(10, 851, 1, no_row));
  EXPECT_FALSE(Working::of_division(10, 851, 97, no_row));   // One step.
  EXPECT_FALSE(Working::of_division(10, 4715, 23, no_row));  // 205
  EXPECT_FALSE(Working::of_division(10, 846, 2, no_row));    // Falls into 8, 4 and 6.
  EXPECT_FALSE(Working::of_root(10, 99, no_row));
  EXPECT_FALSE(Working::of_root(10, 52900, no_row));  // 230
}

TEST(LongTrial, AcceptsOnlyTheWorking) {
  const Working working = *Working::of_product(10, 24, 53);
  const auto trial = [&](std::string_view line) {
    return creating::try_line(line, working, {}, {});
  };
  EXPECT_TRUE(trial("24 * 5? = 72 + ??? = ????").unique);
  EXPECT_THAT(trial("24 * 5? = ?? + ??? = ????").rival, Not(IsEmpty()));
  EXPECT_FALSE(trial("24 * 5? = 96 + ??? = ????").unique);  // One solution, but another one.
  EXPECT_FALSE(trial("24 * 53 = 1272").unique);
  EXPECT_FALSE(trial("24 *").unique);
}

TEST(LongTrial, SeesARivalReading) {
  // 45 * 99 with each row moved left, but 45 * 29 with the shift zero written out.
  const std::string two_ways = "45 * ?9 = 405 + ?0? = ????";
  const std::string one_way = "45 * ?9 = 405 + ?05 = ????";
  const Working working = *Working::of_product(10, 45, 99);
  EXPECT_EQ(count(two_ways), "1");
  EXPECT_FALSE(creating::try_line(two_ways, working, {}, {}).unique);
  EXPECT_FALSE(creating::reading_is_settled(two_ways, {}));
  EXPECT_TRUE(creating::try_line(one_way, working, {}, {}).unique);
  EXPECT_TRUE(creating::reading_is_settled(one_way, {}));
}

TEST(KeywordLetters, FollowTheOrder) {
  const auto letters = [](std::string_view order, const Rules& rules = {.base = 4}) {
    return creating::letters_by_digit("WORD", order, rules);
  };
  EXPECT_THAT(letters("0-9"), ElementsAre("W", "O", "R", "D"));
  EXPECT_THAT(letters("9-0"), ElementsAre("D", "R", "O", "W"));
  EXPECT_THAT(letters("1-0"), ElementsAre("D", "W", "O", "R"));
  EXPECT_THAT(letters("0-1"), ElementsAre("W", "D", "R", "O"));
  EXPECT_THAT(letters("9-0", {.base = 6, .digits = {1, 2, 4, 5}}),
              ElementsAre("", "D", "R", "", "O", "W"));
}

TEST(KeywordLetters, AreReadAsInAPuzzle) {
  const auto letters = [](std::string_view keyword, Rules rules = {}) {
    rules.base = 4;
    return creating::letters_by_digit(keyword, "0-9", rules);
  };
  EXPECT_THAT(letters(" i'm, ok?"), ElementsAre("i", "m", "o", "k"));
  EXPECT_THAT(letters("Зима"), ElementsAre("З", "И", "М", "А"));
  EXPECT_THAT(letters("Cafe\u0301"), ElementsAre("C", "A", "F", "É"));
  EXPECT_THAT(letters("Kısi"), ElementsAre("K", "ı", "S", "I"));
  EXPECT_THAT(letters("Aabc", {.case_sensitive = true}), ElementsAre("A", "a", "b", "c"));
  EXPECT_THAT(letters("R2D3", {.digits_as_letters = true}), ElementsAre("R", "2", "D", "3"));
  EXPECT_THAT(letters("🍎👍🏽△春"), ElementsAre("🍎", "👍🏽", "△", "春"));
}

TEST(KeywordPuzzles, AUnitIsOneChoiceOfOperands) {
  const auto source = long_form_source({.keyword = "Blacksmith"});
  EXPECT_EQ(source->units(), 9000U * 900U);
  const auto unit = [](std::uint64_t a, std::uint64_t b) { return ((a - 1000) * 900) + b - 100; };
  // 7874 * 348 = 62992 + 31496 + 23622 = 2740152
  EXPECT_THAT(long_forms_of_unit(*source, unit(7874, 348)),
              ElementsAre("ITIK * CKT = MAHHA + CLKHM + ACMAA = AIKBLSA"));
  EXPECT_THAT(long_forms_of_unit(*source, unit(1112, 222)), IsEmpty());  // Letters are missing.
}

TEST(KeywordPuzzles, GiveTheKeywordBack) {
  for (const Form form : all_long_forms) {
    for (const std::string_view order : key_orders) {
      const LongFormRecipe recipe{
          .form = form, .keyword = "Cash flower", .key_order = std::string(order)};
      const std::vector<std::string> lines = sample_long_forms(recipe, 2);
      EXPECT_EQ(lines.size(), 2U);
      for (const std::string& line : lines) {
        EXPECT_EQ(key_of_long_form(line, recipe), "CASHFLOWER") << line;
        EXPECT_EQ(engine::load_puzzle(line).layout.form, form) << line;
        EXPECT_EQ(reading::read(line, {})[0].readings.size(), 1U) << line;
      }
    }
  }
}

TEST(KeywordPuzzles, WorkInOtherScriptsBasesAndDigits) {
  const std::vector<std::pair<LongFormRecipe, std::string>> cases{
      {{.keyword = "Республика"}, "РЕСПУБЛИКА"},
      {{.rules = {.base = 2}, .keyword = "ox"}, "ox"},
      {{.rules = {.base = 7}, .keyword = "is x and y"}, "isxandy"},
      {{.rules = {.base = 15}, .keyword = "uncopyrightable"}, "uncopyrightable"},
      {{.rules = {.digits = {1, 2, 3, 4, 5, 6, 7, 8, 9}}, .keyword = "ALGORITHM"}, "_ALGORITHM"},
      {{.rules = {.digits_as_letters = true}, .keyword = "3074912856"}, "3074912856"},
  };
  for (auto [recipe, key] : cases) {
    for (const Form form : all_long_forms) {
      recipe.form = form;
      const std::vector<std::string> lines = sample_long_forms(recipe, 1);
      ASSERT_EQ(lines.size(), 1U) << key;
      EXPECT_EQ(key_of_long_form(lines[0], recipe), key) << lines[0];
    }
  }
}

TEST(KeywordPuzzles, HaveOneSolutionByThePlainEvaluator) {
  int checked = 0;
  check_property(40, [&] {
    LongFormRecipe recipe{.rules = {.base = pick(3, 5),
                                    .repeat_digits = one_in(4),
                                    .leading_zeros = one_in(4),
                                    .lone_zero = !one_in(4)},
                          .form = all_long_forms[pick(0, 2)],
                          .key_order = std::string(key_orders[pick(0, 3)])};
    recipe.keyword = std::string("XISAN").substr(0, recipe.rules.base);
    recipe.sizes = {pick(3, 5)};
    if (recipe.form != Form::root) recipe.sizes.push_back(2);
    for (const std::string& line : sample_long_forms(recipe, 1, pick(0, 1000))) {
      describe_case("base " + std::to_string(recipe.rules.base) + ": " + line);
      require(solutions_in_all_readings(line, recipe.rules, true) == 1, "not one solution");
      require(key_of_long_form(line, recipe) == recipe.keyword, "another key");
      ++checked;
    }
  });
  EXPECT_GE(checked, 30);
}

TEST(Skeletons, HaveThePlantedSolutionAndNoSpareClue) {
  const std::vector<std::tuple<Form, std::uint64_t, std::string>> cases{
      {Form::multiplication, ((379 - 100) * 900) + 548 - 100, "379 * 548 = 207692"},
      {Form::division, ((657 - 100) * 900) + 283 - 100, "185931 = 283 * 657"},
      {Form::root, 7486 - 1000, "56040196 = 7486^2"},
  };
  for (const auto& [form, unit, planted] : cases) {
    const std::vector<std::string> lines =
        long_forms_of_unit(*long_form_source({.form = form}), unit);
    ASSERT_EQ(lines.size(), 1U) << planted;
    EXPECT_THAT(solutions(lines[0]), ElementsAre(HasSubstr(planted)));
    EXPECT_LE(with_one_clue_less(lines[0]).size(), 6U) << lines[0];
    for (const std::string& looser : with_one_clue_less(lines[0]))
      EXPECT_GT(solutions_in_all_readings(looser, {}, false), 1) << looser;
  }
}

TEST(Skeletons, AreTheSameEverywhereForOneSeed) {
  const auto with_seed = [](std::uint64_t seed) {
    return long_forms_of_unit(*long_form_source({.seed = seed}), ((379 - 100) * 900) + 548 - 100);
  };
  EXPECT_THAT(with_seed(0), ElementsAre("3?? * ??? = ?03? + ?5?? + ??9? = ??????"));
  EXPECT_THAT(with_seed(1), ElementsAre("??? * ??? = ???? + ???6 + ???5 = ?07??2"));
}

// The plain evaluator tries every digit in every blank, so these have to be tiny.
TEST(Skeletons, AreUniqueAndMinimalByThePlainEvaluator) {
  int checked = 0;
  check_property(6, [&] {
    LongFormRecipe recipe{.rules = {.base = 3, .lone_zero = !one_in(4)},
                          .form = all_long_forms[pick(0, 2)],
                          .seed = static_cast<std::uint64_t>(pick(0, 99))};
    recipe.sizes = {3};
    if (recipe.form == Form::division) recipe.sizes = {3, 1};
    if (recipe.form == Form::multiplication) recipe.sizes = {2, 2};
    for (const std::string& line : sample_long_forms(recipe, 1, pick(0, 100))) {
      describe_case(line);
      require(solutions_in_all_readings(line, recipe.rules, true) == 1, "not one solution");
      for (const std::string& looser : with_one_clue_less(line))
        require(solutions_in_all_readings(looser, recipe.rules, true) != 1, "a spare clue");
      ++checked;
    }
  });
  EXPECT_GE(checked, 4);
}

TEST(Skeletons, AreAllDifferentAndUniqueInEveryReading) {
  for (const bool leading_zeros : {false, true}) {
    const Rules rules{.base = 4, .leading_zeros = leading_zeros};
    const std::vector<std::string> lines =
        sample_long_forms({.rules = rules, .sizes = {2, 2}}, 144);
    // Of nine multiplicands and eight multipliers that are worth having.
    EXPECT_EQ(std::set(lines.begin(), lines.end()).size(), 9U * 8U);
    for (const std::string& line : lines)
      EXPECT_EQ(solutions_in_all_readings(line, rules, false), 1) << line;
  }
}

TEST(Skeletons, HonourTheRules) {
  // With so few digits to choose from, the lengths of the rows are clue enough.
  const auto primes = long_form_source({.rules = {.digits = {2, 3, 5, 7}}, .sizes = {3, 2}});
  EXPECT_THAT(long_forms_of_unit(*primes, ((775 - 100) * 90) + 33 - 10),
              ElementsAre("??? * ?? = ???? + ???? = ?????"));
  EXPECT_THAT(long_forms_of_unit(*primes, ((775 - 100) * 90) + 35 - 10), IsEmpty());

  const std::vector<std::string> full = sample_long_forms({.all_digits = true}, 1);
  ASSERT_EQ(full.size(), 1U);
  const model::Puzzle puzzle = engine::load_puzzle(full[0]);
  const Assignment solution = solving::first_solutions(puzzle, 1, {}).found.at(0);
  std::set<int> digits(solution.begin(), solution.end());
  for (const char clue : full[0]) {
    if (clue >= '0' && clue <= '9') digits.insert(clue - '0');
  }
  EXPECT_EQ(digits.size(), 10U) << full[0];

  const std::vector<std::string> hex =
      sample_long_forms({.rules = {.base = 16}, .sizes = {2, 2}}, 3);
  EXPECT_EQ(hex.size(), 3U);
  for (const std::string& line : hex) {
    EXPECT_EQ(line.find_first_not_of("0123456789? *+="), std::string::npos) << line;
    EXPECT_EQ(count(line, {.base = 16}), "1") << line;
  }
}

TEST(Skeletons, AreNotEmittedOnceTheBudgetIsSpent) {
  const std::atomic<bool> cancel = true;
  EXPECT_THAT(long_forms_of_unit(*long_form_source({}), ((379 - 100) * 900) + 548 - 100,
                                 Budget(std::nullopt, &cancel)),
              IsEmpty());
}

TEST(LongFormRecipes, FitTheirUnitsIn63Bits) {
  EXPECT_EQ(long_form_source({.sizes = {9, 9}})->units(), 810'000'000'000'000'000U);
  for (int base = 2; base <= max_base; ++base) {
    for (const Form form : all_long_forms) {
      const auto source =
          long_form_source({.rules = {.base = base}, .form = form, .all_digits = true});
      EXPECT_GT(source->units(), 0U);
      EXPECT_LT(source->units(), std::uint64_t{1} << 63);
    }
  }
}

TEST(LongFormRecipes, AreRefusedWithAReason) {
  const std::vector<std::pair<LongFormRecipe, std::string>> cases{
      {{.keyword = "Arithmetic"}, "the keyword has T more than once"},
      {{.keyword = "Abcdefghia"}, "the keyword has A more than once"},
      {{.keyword = "planet"},
       "needs 10 different letters, one for each digit of base 10, and it has 6"},
      {{.keyword = "?!"}, "and it has 0"},
      {{.rules = {.digits = {1, 2, 3}}, .keyword = "word"},
       "3 different letters, one for each digit allowed"},
      {{.keyword = "blacksmit4"}, "the digit 4, which needs `digits_as_letters`"},
      {{.keyword = "black\xFF"}, "the keyword must be UTF-8"},
      {{.rules = {.blank = "K"}, .keyword = "blacksmith"}, "`blank` cannot be 'k'"},
      {{.rules = {.blank = "*"}}, "`blank` cannot be '*'"},
      {{.rules = {.blank = "_"}}, "accepted"},
      {{.rules = {.base = 37}}, "the base must be from 2 to 36"},
      {{.rules = {.plain = true}}, "`plain`"},
      {{.rules = {.digits_as_letters = true}}, "`digits_as_letters`"},
      {{.sizes = {4}}, "`size` 4: a long multiplication takes two sizes"},
      {{.sizes = {4, 1}}, "`size` 4x1: each factor needs at least 2 digits"},
      {{.sizes = {10, 9}}, "the limit in base 10 is 18 digits in all"},
      {{.sizes = {INT32_MAX, INT32_MAX}}, "the limit in base 10 is 18 digits in all"},
      {{.form = Form::division, .sizes = {3, 3}}, "the dividend needs more digits"},
      {{.form = Form::division, .sizes = {3, 0}}, "the divisor needs at least 1 digit"},
      {{.form = Form::root, .sizes = {6, 3}}, "a square root takes one size"},
      {{.form = Form::root, .sizes = {2}}, "at least 3 digits"},
      {{.rules = {.base = 16}, .sizes = {2, 2}, .all_digits = true}, "too short to show all 16"},
  };
  for (const auto& [recipe, reason] : cases)
    EXPECT_THAT(long_form_refusal(recipe), HasSubstr(reason));
}

}  // namespace
}  // namespace sendmore::testing
