// Holds the lattice kernel to the plain evaluator, to the column kernel, and to planted solutions.

#include <gtest/gtest.h>

#include <numeric>

#include "core/evaluator/evaluator.hpp"
#include "core/random.hpp"
#include "engine/puzzles.hpp"
#include "solving/kernels/kernel.hpp"
#include "solving/kernels/lattice/frame.hpp"
#include "support/kernels.hpp"
#include "support/property.hpp"
#include "support/random_puzzles.hpp"

namespace sendmore::testing {
namespace {

// Writes sums that hold when letter i stands for `digits[i]`. Digits from 10 up need a letter.
class SumPlanter {
 public:
  SumPlanter(int base, std::vector<int> digits, std::uint64_t seed)
      : base_(base), digits_(std::move(digits)), random_(seed) {}

  // A letter for each digit.
  SumPlanter(int base, std::uint64_t seed) : SumPlanter(base, std::vector<int>(base), seed) {
    std::iota(digits_.begin(), digits_.end(), 0);
  }

  static std::string letter(int index) {
    constexpr int first_ideograph = 0x4E00;
    const int code = first_ideograph + index;
    return {static_cast<char>(0xE0 | (code >> 12)), static_cast<char>(0x80 | ((code >> 6) & 63)),
            static_cast<char>(0x80 | (code & 63))};
  }

  // The addends use the first `letters` letters, or all. Each has a factor up to `most_factor`.
  std::string sum(int addends, int length, int most_factor = 1, int letters = 0) {
    std::vector<std::int64_t> columns(length);
    std::string text;
    for (int addend = 0; addend < addends; ++addend) {
      const int factor = random_.between((most_factor / 2) + 1, most_factor);
      text += addend > 0 ? " + " : "";
      for (int place = length - 1; place >= 0; --place) {
        const int index = random_.between(0, (letters > 0 ? letters : size_of(digits_)) - 1);
        text += letter(index);
        columns[place] += std::int64_t{factor} * digits_[index];
      }
      if (factor > 1) text += " * '" + std::to_string(factor) + "'";
    }
    std::string total;
    std::int64_t carry = 0;
    for (int place = 0; place < length || carry > 0; ++place, carry /= base_) {
      if (place < length) carry += columns[place];
      total.insert(0, written(static_cast<int>(carry % base_)));
    }
    return text + " = " + total;
  }

  [[nodiscard]] model::Puzzle load(const std::string& text, bool repeat_digits = false) const {
    return engine::load_puzzle(
        text,
        {.base = base_, .repeat_digits = repeat_digits, .leading_zeros = true, .plain = true});
  }

  [[nodiscard]] Assignment planted(const model::Puzzle& puzzle) const {
    Assignment digits;
    for (const auto& symbol : puzzle.symbols) {
      int index = 0;
      while (letter(index) != symbol.name) ++index;
      digits.push_back(static_cast<Digit>(digits_[index]));
    }
    return digits;
  }

 private:
  // By its first letter, or else as a numeral.
  [[nodiscard]] std::string written(int digit) const {
    const auto found = std::ranges::find(digits_, digit);
    if (found == digits_.end()) return std::to_string(digit);
    return letter(static_cast<int>(found - digits_.begin()));
  }

  int base_;
  std::vector<int> digits_;
  Random random_;
};

// Returns how many solutions there are.
int expect_planted_is_found(const SumPlanter& planter, const std::string& text,
                            bool repeat_digits = false) {
  SCOPED_TRACE(text.substr(0, 300));
  const model::Puzzle puzzle = planter.load(text, repeat_digits);
  const lower::Problem problem = lower::make_problem(puzzle, lower::Spare::search);
  const auto search = kernels::plan_lattice(problem);
  if (!search || search->cost() > 1e9) {
    ADD_FAILURE() << "no quick plan";
    return 0;
  }
  const std::vector<Assignment> found = found_by(*search, problem.domains);
  EXPECT_EQ(std::ranges::count(found, planter.planted(puzzle)), 1);
  for (const Assignment& digits : found) EXPECT_TRUE(evaluator::is_solution(puzzle, digits));
  return size_of(found);
}

TEST(Lattice, AgreesWithThePlainEvaluatorWithinAnyDomains) {
  int solved = 0;
  check_property(200, [&] {
    const Rules rules = random_rules(one_in(5) ? pick(9, 36) : pick(2, 8));
    const int most = affordable_letters(rules);
    const Typed typed = random_sums(rules, one_in(2) ? pick(1, most) : most);
    describe_case(describe(typed));
    const model::Puzzle puzzle = engine::load_puzzle(typed.text, rules);
    const lower::Problem problem = lower::make_problem(puzzle, lower::Spare::search);
    const auto search = problem.obstacle.empty() ? kernels::plan_lattice(problem) : nullptr;
    if (!search) return;
    std::vector<Assignment> expected = evaluator::all_solutions(puzzle);
    require(found_by(*search, problem.domains) == expected, "other solutions");
    solved += static_cast<int>(!expected.empty());

    Domains domains = problem.domains;
    const int symbol = problem.open[pick(0, size_of(problem.open) - 1)];
    domains[symbol] &= DigitSet::below(pick(0, rules.base));
    std::erase_if(expected,
                  [&](const Assignment& digits) { return !domains[symbol].has(digits[symbol]); });
    require(found_by(*search, domains) == expected, "other solutions in narrower domains");
  });
  EXPECT_GT(solved, 70);
}

TEST(Lattice, AgreesWithTheColumnKernelOnManySolutions) {
  int solutions = 0;
  check_property(40, [&] {
    const int base = pick(7, 13);
    const bool repeat_digits = base < 10 && one_in(2);
    SumPlanter planter(base, pick(0, 1'000'000));
    std::string text = planter.sum(pick(2, 4), pick(base / 3, base - 3));
    if (one_in(4)) text += "; " + planter.sum(2, 2);
    describe_case(text + " in base " + std::to_string(base));
    const model::Puzzle puzzle = planter.load(text, repeat_digits);
    const lower::Problem problem = lower::make_problem(puzzle);
    const auto search = kernels::plan_lattice(problem);
    const auto rival = kernels::plan_columns(problem);
    if (!search || rival->cost() > 1e7) return;
    const std::vector<Assignment> expected = found_by(*rival, problem.domains);
    require(found_by(*search, problem.domains) == expected, "other solutions");
    solutions += size_of(expected);
  });
  EXPECT_GT(solutions, 1000);
}

// Where the letters use up the digits, every solution is on the surface of the ball.
TEST(Lattice, FindsWhatIsPlantedInLongWords) {
  for (const auto [base, addends, length] : std::to_array<std::array<int, 3>>(
           {{36, 4, 40}, {36, 8, 1000}, {31, 8, 60}, {20, 8, 17}, {32, 4, 34}, {30, 300, 30}})) {
    SumPlanter planter(base, base);
    EXPECT_EQ(expect_planted_is_found(planter, planter.sum(addends, length)), 1);
  }
}

TEST(Lattice, AgreesWithTheColumnKernelOnTwoLongWords) {
  SumPlanter planter(32, 32);
  const model::Puzzle puzzle = planter.load(planter.sum(2, 34));
  const lower::Problem problem = lower::make_problem(puzzle, lower::Spare::search);
  const auto search = kernels::plan_lattice(problem);
  ASSERT_TRUE(search);
  const std::vector<Assignment> found = found_by(*search, problem.domains);
  EXPECT_GT(found.size(), 1U);
  EXPECT_EQ(found, found_by(*kernels::plan_columns(problem), problem.domains));
}

TEST(Lattice, FindsTheOutermostDigits) {
  // The total's other digits are numerals, so the letters are as far out as they can be.
  for (int seed = 0; seed < 20; ++seed) {
    SumPlanter distinct(10, {0, 9, 1, 8, 2, 7}, seed);
    expect_planted_is_found(distinct, distinct.sum(3, 4 + seed));
  }
  for (const int letters : {12, 30, 50}) {
    std::vector<int> corner(letters);
    for (int i = 0; i < letters; i += 2) corner[i] = 9;
    SumPlanter repeated(10, corner, letters);
    expect_planted_is_found(repeated, repeated.sum(8, 3 * letters), true);
  }
}

TEST(Lattice, FindsLettersOfNoWeight) {
  SumPlanter planter(24, 1);
  std::string text = planter.sum(6, 60);
  // Three letters give way to their numerals, and come back on both sides.
  std::string cancelled;
  for (const int digit : {2, 5, 7}) {
    const std::string letter = SumPlanter::letter(digit);
    for (auto at = text.find(letter); at != std::string::npos; at = text.find(letter))
      text.replace(at, letter.size(), std::to_string(digit));
    cancelled += letter;
  }
  EXPECT_EQ(expect_planted_is_found(planter, cancelled + " + " + text + " + " + cancelled), 6);
}

TEST(Lattice, TakesHugeFactors) {
  for (const int addends : {2, 300}) {
    SumPlanter planter(29, addends);
    EXPECT_EQ(expect_planted_is_found(planter, planter.sum(addends, 30, 2'000'000'000)), 1);
  }
}

TEST(Lattice, TakesSeveralSumsEvenIfTheFirstSettlesSomeLetters) {
  SumPlanter planter(26, 1);
  std::string text;
  for (int i = 0; i < 6; ++i) text += (i > 0 ? "; " : "") + planter.sum(4, 5);
  EXPECT_EQ(expect_planted_is_found(planter, text), 1);

  std::vector<int> digits(30);
  for (int i = 0; i < size_of(digits); ++i) digits[i] = i % 10;
  SumPlanter repeated(10, digits, 1);
  text = repeated.sum(5, 500, 1, 12);
  // The other solution is all zeros.
  EXPECT_EQ(expect_planted_is_found(repeated, text + "; " + repeated.sum(5, 60), true), 2);
}

TEST(Lattice, RefusesWhatItCannotDo) {
  const auto plans = [](const model::Puzzle& puzzle) {
    return kernels::plan_lattice(lower::make_problem(puzzle)) != nullptr;
  };
  EXPECT_FALSE(plans(engine::load_puzzle("AB * CD = EFG")));
  SumPlanter short_words(36, 1);
  EXPECT_FALSE(plans(short_words.load(short_words.sum(8, 12))));
  SumPlanter too_many(10, std::vector<int>(65, 1), 1);
  EXPECT_FALSE(plans(too_many.load(too_many.sum(8, 200), true)));
}

TEST(Lattice, StopsAtTheWorkLimitAndKnowsItsCost) {
  SumPlanter planter(26, 1);
  const model::Puzzle puzzle = planter.load(planter.sum(8, 22));
  const lower::Problem problem = lower::make_problem(puzzle);
  const auto search = kernels::plan_lattice(problem);
  ASSERT_TRUE(search);
  const Budget budget;
  kernels::Tally whole(budget);
  search->run(problem.domains, whole);
  EXPECT_NEAR(static_cast<double>(whole.work()) / search->cost(), 1, 0.7);
  kernels::Tally limited(budget);
  limited.limit_work(1);
  search->run(problem.domains, limited);
  EXPECT_TRUE(limited.cut_short());
  EXPECT_LT(limited.work(), 110'000U);
}

TEST(Lattice, GivesUpOnNumbersItCannotTrust) {
  using kernels::Coset;
  Coset skewed(2);
  skewed.subtract(1, 1000, 0);
  skewed.subtract(0, 1000, 1);
  ASSERT_TRUE(skewed.sound());
  EXPECT_FALSE(kernels::Frame(skewed, {{0, 0}, 10}).trustworthy());
  skewed.subtract(1, 1000, 0);
  EXPECT_EQ(skewed.state(), Coset::State::too_large);

  Coset heavy(2);
  heavy.subtract(1, 1000, 0);
  heavy.take_column(std::to_array<lower::Entry>({{0, std::int64_t{1} << 60}}), 0, 10);
  EXPECT_EQ(heavy.state(), Coset::State::too_large);
}

}  // namespace
}  // namespace sendmore::testing
