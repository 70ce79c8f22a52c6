#include "explaining/proof/checker/parts.hpp"

namespace sendmore::proof::checker {
namespace {

using Rows = std::span<const Cases::Row>;

// One row is no more than a calculation, so a longer search would be work that the table hides.
constexpr int guesses_in_a_row = 2000;

class CaseChecker {
 public:
  CaseChecker(const Subject& subject, const Cases& cases) : subject_(subject), cases_(cases) {}

  // The rows agree on their first values, which are among the premises.
  void check(const Premises& premises, Rows rows, std::size_t column) {
    const auto ends_here = [&](const Cases::Row& row) { return row.values.size() == column; };
    if (std::ranges::all_of(rows, ends_here)) {
      const bool fits = std::ranges::any_of(rows, &Cases::Row::fits);
      require(fits || entails(subject_, premises, {}, guesses_in_a_row), "a row does not fail");
      if (fits) fitting.push_back(premises);
      return;
    }
    require(column < cases_.variables.size(), "a row is too long");
    const int variable = cases_.variables[column];
    require(std::ranges::binary_search(premises.variables, variable),
            "a column is about a variable that the step does not name");
    std::vector<Fact> listed;
    while (!rows.empty()) {
      std::size_t length = 1;
      if (!ends_here(rows[0])) {
        const std::int64_t value = rows[0].values[column];
        while (length < rows.size() && !ends_here(rows[length]) &&
               rows[length].values[column] == value)
          ++length;
        Premises inside = premises;
        inside.values[variable] = intersect(inside.values[variable], Values::of(value));
        check(inside, rows.first(length), column + 1);
        listed.push_back({variable, Values::of(value)});
      }
      rows = rows.subspan(length);
    }
    require(entails(subject_, premises, listed, guesses_in_a_row * size_of(listed)),
            "a case is missing");
  }

  std::vector<Premises> fitting;

 private:
  const Subject& subject_;
  const Cases& cases_;
};

}  // namespace

std::vector<Premises> check_cases(const Subject& subject, const Premises& premises,
                                  const Cases& cases) {
  CaseChecker checker(subject, cases);
  checker.check(premises, cases.rows, 0);
  return std::move(checker.fitting);
}

}  // namespace sendmore::proof::checker
