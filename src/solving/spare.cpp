#include "solving/spare.hpp"

#include "core/big_int.hpp"

namespace sendmore::solving {
namespace {

using lower::Problem;

// This counts the spare letters that need digits of their own, by whether they may be 0.
struct SpareLetters {
  int never_zero = 0;
  int any_digit = 0;
  int digits_left = 0;         // The settled and open letters leave so many.
  bool zero_on_offer = false;  // 0 is allowed, and no settled letter has it.
};

SpareLetters spare_letters(const Problem& problem) {
  const model::Puzzle& puzzle = *problem.puzzle;
  SpareLetters spare{.digits_left = puzzle.allowed_digits().size(),
                     .zero_on_offer = puzzle.allowed_digits().has(0)};
  for (int symbol = 0; symbol < size_of(puzzle.symbols); ++symbol) {
    if (!puzzle.distinct(symbol)) continue;
    if (problem.states[symbol] == lower::SymbolState::spare) {
      ++(problem.domains[symbol].has(0) ? spare.any_digit : spare.never_zero);
    } else {
      --spare.digits_left;
      if (problem.domains[symbol] == DigitSet::of(0)) spare.zero_on_offer = false;
    }
  }
  return spare;
}

BigInt arrangements(int digits, int letters) {
  BigInt ways = 1;
  for (int i = 0; i < letters; ++i) ways *= std::max(0, digits - i);
  return ways;
}

bool fill_from(const Problem& problem, std::span<const int> spare, Assignment& digits,
               DigitSet used, const std::function<bool(AssignmentView)>& visit) {
  if (spare.empty()) return visit(digits);
  const bool distinct = problem.puzzle->distinct(spare[0]);
  const DigitSet domain = problem.domains[spare[0]];
  for (const int digit : distinct ? domain - used : domain) {
    digits[spare[0]] = static_cast<Digit>(digit);
    const DigitSet now_used = distinct ? used | DigitSet::of(digit) : used;
    if (!fill_from(problem, spare.subspan(1), digits, now_used, visit)) return false;
  }
  return true;
}

}  // namespace

bool spare_ways_depend_on_zero(const Problem& problem) {
  if (problem.spare.empty()) return false;
  const SpareLetters spare = spare_letters(problem);
  return spare.never_zero > 0 && spare.zero_on_offer;
}

Count count_with_spare(const Problem& problem, const Count& all, const Count& without_zero) {
  if (problem.spare.empty()) return all;
  const SpareLetters spare = spare_letters(problem);
  const BigInt zero_free =
      spare_ways_depend_on_zero(problem) ? CountArithmetic::widen(without_zero) : 0;
  const BigInt zero_taken = CountArithmetic::widen(all) - zero_free;
  BigInt count = zero_free * arrangements(spare.digits_left - 1, spare.never_zero) +
                 zero_taken * arrangements(spare.digits_left, spare.never_zero);
  count *= arrangements(spare.digits_left - spare.never_zero, spare.any_digit);
  for (const int symbol : problem.spare) {
    if (!problem.puzzle->distinct(symbol)) count *= problem.domains[symbol].size();
  }
  return CountArithmetic::narrow(count);
}

bool fill_spare(const Problem& problem, AssignmentView digits,
                const std::function<bool(AssignmentView)>& visit) {
  if (problem.spare.empty()) return visit(digits);
  DigitSet used;
  for (int symbol = 0; symbol < size_of(digits); ++symbol) {
    if (problem.states[symbol] != lower::SymbolState::spare && problem.puzzle->distinct(symbol)) {
      used |= DigitSet::of(digits[symbol]);
    }
  }
  // With the letters that cannot be 0 first, and enough digits for them, no branch is a dead end.
  const SpareLetters letters = spare_letters(problem);
  const bool zero_left = letters.zero_on_offer && !used.has(0);
  if (letters.never_zero > letters.digits_left - static_cast<int>(zero_left)) return true;
  std::vector<int> order = problem.spare;
  std::ranges::stable_partition(order, [&](int symbol) { return !problem.domains[symbol].has(0); });
  Assignment filled(digits.begin(), digits.end());
  return fill_from(problem, order, filled, used, visit);
}

}  // namespace sendmore::solving
