// A given keeps the solutions that have its digit. Sets of givens are tried by size, each by
// dividing the solutions further, until some part has just one.
#include "creating/clues.hpp"

#include <numeric>

#include "core/model/spelling.hpp"
#include "creating/sources/read_back.hpp"
#include "sendmore/error.hpp"
#include "solving/first_solutions.hpp"

namespace sendmore::creating {
namespace {

class ClueFinder {
 public:
  ClueFinder(const model::Puzzle& puzzle, std::vector<Assignment> solutions, const Budget& budget,
             const std::function<bool(const std::string&, int)>& take)
      : puzzle_(puzzle), solutions_(std::move(solutions)), budget_(budget), take_(take) {
    std::ranges::sort(solutions_);
  }

  void run() {
    std::vector<int> all(solutions_.size());
    std::iota(all.begin(), all.end(), 0);
    for (int givens = 0; givens <= size_of(puzzle_.symbols) && !found_ && !budget_.spent();
         ++givens)
      divide(all, 0, givens);
  }

 private:
  // It returns false to stop.
  bool divide(const std::vector<int>& part, int first_symbol, int givens) {
    if (givens == 0) return part.size() > 1 || offer(solutions_[part[0]]);
    if (budget_.spent()) return false;
    std::vector<std::vector<int>> by_digit(puzzle_.rules.base);
    for (int symbol = first_symbol; symbol < size_of(puzzle_.symbols); ++symbol) {
      for (std::vector<int>& each : by_digit) each.clear();
      for (const int solution : part) by_digit[solutions_[solution][symbol]].push_back(solution);
      given_.push_back(symbol);
      const bool go_on = std::ranges::all_of(by_digit, [&](const std::vector<int>& each) {
        return each.empty() || each.size() == part.size() || divide(each, symbol + 1, givens - 1);
      });
      given_.pop_back();
      if (!go_on) return false;
    }
    return true;
  }

  // A blank is filled in where it stands, and a letter gets a statement.
  bool offer(const Assignment& digits) {
    model::Puzzle shown = puzzle_;
    std::string statements;
    for (const int symbol : given_) {
      const model::Symbol& own = puzzle_.symbols[symbol];
      const std::string digit = std::to_string(digits[symbol]);
      if (own.blank) {
        std::ranges::replace(shown.cells, model::Cell::of_symbol(symbol),
                             model::Cell::of_digit(digits[symbol]));
      } else {
        const bool is_plain = digits[symbol] <= 9 && !puzzle_.rules.digits_as_letters;
        statements += "; " + own.name + " = " + (is_plain ? digit : "'" + digit + "'");
      }
    }
    // A digit past 9 cannot be written in the place of a blank, which reading the line back shows.
    const std::string line = spell(shown) + statements;
    if (!has_one_solution(line, puzzle_.rules, budget_)) return true;
    found_ = true;
    return take_(line, size_of(given_));
  }

  const model::Puzzle& puzzle_;
  std::vector<Assignment> solutions_;
  const Budget& budget_;
  const std::function<bool(const std::string&, int)>& take_;
  std::vector<int> given_;
  bool found_ = false;
};

}  // namespace

ClueSearch find_clues(const model::Puzzle& puzzle, const Budget& budget, int threads,
                      const std::function<bool(const std::string&, int)>& take) {
  constexpr int most_digits_kept = 20'000'000;
  const int most = std::min(200'000, most_digits_kept / std::max(1, size_of(puzzle.symbols)));
  solving::FirstSolutions all = solving::first_solutions(puzzle, most + 1, budget, threads);
  if (all.cut_short) return ClueSearch::cut_short;
  if (all.found.empty()) return ClueSearch::no_solution;
  if (size_of(all.found) > most) {
    throw InputError(
        "the puzzle has more than " + std::to_string(most) +
        " solutions, which is too many to compare; give a digit or two yourself first");
  }
  ClueFinder(puzzle, std::move(all.found), budget, take).run();
  return budget.spent() ? ClueSearch::cut_short : ClueSearch::done;
}

}  // namespace sendmore::creating
