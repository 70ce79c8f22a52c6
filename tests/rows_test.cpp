// Long skeletons are too large for the plain evaluator to search. So one solution is planted, the
// evaluator checks each that is found, and the general kernel must find the same ones.

#include <gtest/gtest.h>

#include "core/big_int.hpp"
#include "core/evaluator/evaluator.hpp"
#include "core/model/spelling.hpp"
#include "engine/puzzles.hpp"
#include "explaining/marking/hint.hpp"
#include "support/kernels.hpp"
#include "support/property.hpp"

namespace sendmore::testing {
namespace {

class SkeletonWriter {
 public:
  SkeletonWriter(int base, bool lettered) : base_(base), lettered_(lettered) {}

  [[nodiscard]] BigInt random(int length) const {
    BigInt value = 0;
    for (int i = 0; i < length; ++i) value = (value * base_) + pick(1, base_ - 1);
    return value;
  }

  // One digit in three shows, as itself or as its letter.
  std::string row(const BigInt& value) {
    std::string text;
    std::string& digits = planted.emplace_back();
    for (const Digit digit : to_digits(value, base_)) {
      const char shown = static_cast<char>((lettered_ && one_in(3) ? 'A' : '0') + digit);
      text += one_in(3) ? shown : '?';
      digits += digit_character(digit);
    }
    return text;
  }

  std::string multiplication(const BigInt& top, const BigInt& multiplier) {
    std::string text = row(top);
    text += " * " + row(multiplier);
    const char* sign = " = ";
    for (BigInt rest = multiplier; rest > 0; rest /= base_)
      text += std::exchange(sign, " + ") + row(top * (rest % base_));
    return text + " = " + row(top * multiplier);
  }

  std::string division(const BigInt& divisor, const BigInt& quotient, const BigInt& remainder) {
    BigInt rest = (divisor * quotient) + remainder;
    std::string text = row(rest);
    text += " / " + row(divisor);
    text += " = " + row(quotient);
    BigInt unit = 1;
    while (unit * base_ <= quotient) unit *= base_;
    for (const Digit digit : to_digits(quotient, base_)) {
      rest -= divisor * digit * unit;
      if (unit > 1) unit /= base_;
      text += "; - " + row(divisor * digit);
      text += " = " + row(rest / unit);
    }
    return text;
  }

  std::vector<std::string> planted;

 private:
  int base_;
  bool lettered_;
};

void check_skeleton(bool divides, int longest, int& compared) {
  const int base = one_in(3) ? pick(5, 9) : 10;
  SkeletonWriter writer(base, longest < 6 && one_in(2));
  const BigInt top = writer.random(pick(longest / 2, longest));
  const BigInt multiplier = writer.random(pick(longest / 2, longest));
  const std::string text = divides ? writer.division(top, multiplier, writer.random(longest) % top)
                                   : writer.multiplication(top, multiplier);
  describe_case("base " + std::to_string(base) + ": " + text);
  const model::Puzzle puzzle = engine::load_puzzle(text, {.base = base});
  const lower::Problem problem = lower::make_problem(puzzle, lower::Spare::search);
  const auto search = kernels::plan_rows(problem);
  if (!search) return;
  const Budget budget;
  kernels::Tally counter(budget);
  counter.limit_work(3'000'000);
  search->run(problem.domains, counter);
  if (counter.cut_short() || exceeds(counter.count(), 50)) return;
  const auto found = found_by(*search, problem.domains);
  const auto is_planted = [&](const Assignment& digits) {
    return std::ranges::equal(puzzle.layout.rows, writer.planted, {}, [&](const model::Row& row) {
      return spell_word(puzzle, row.word, digits);
    });
  };
  require(std::ranges::any_of(found, is_planted), "the planted solution is missing");
  for (const Assignment& digits : found)
    require(evaluator::is_solution(puzzle, digits), "not a solution");
  require(counter.count() == found.size(), "it counts other than it lists");
  kernels::Tally general(budget);
  general.limit_work(5'000'000);
  kernels::plan_general(problem)->run(problem.domains, general);
  if (general.cut_short()) return;
  require(general.count() == found.size(), "the general kernel counts otherwise");
  ++compared;
}

TEST(Rows, FindPlantedSkeletonsOfAnyLength) {
  for (const bool divides : {false, true}) {
    int compared = 0;
    check_property(150, [&] { check_skeleton(divides, pick(4, 6), compared); });
    EXPECT_GT(std::exchange(compared, 0), 100);
    check_property(40, [&] { check_skeleton(divides, 26, compared); });
    EXPECT_GT(compared, 4);
  }
}

TEST(Rows, ALongSkeletonGetsAHint) {
  check_property(2, [] {
    SkeletonWriter writer(10, false);
    const model::Puzzle puzzle =
        engine::load_puzzle(writer.multiplication(writer.random(24), writer.random(22)), {});
    const marking::Hint hint = marking::hint(puzzle, {}, {}, {});
    require(!hint.explanation.proof.steps.empty(), "there is no step");
  });
}

}  // namespace
}  // namespace sendmore::testing
