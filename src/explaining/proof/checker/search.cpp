// The backtracking search for a counter-example.
#include <array>
#include <numeric>
#include <set>
#include <tuple>

#include "explaining/proof/checker/parts.hpp"

namespace sendmore::proof::checker {
namespace {

using model::none;
using model::Puzzle;

// A step that needs more is refused, so that no proof can hang the checker.
constexpr std::int64_t most_tries = 20'000'000;
constexpr std::size_t most_dead_ends = 500'000;

// All that the rest of a search depends on.
using Situation = std::vector<std::int64_t>;

// A condition in a form that settled variables are quickly put into: each monomial is a variable
// times an earlier monomial, which takes over its coefficient once the variable has a value.
class Residual {
 public:
  Residual(const Proof& proof, const Condition& condition)
      : kind_(condition.kind), modulus_(condition.modulus), parts_(1) {
    std::map<std::pair<int, int>, int> known;
    for (const auto& [monomial, coefficient] : condition.polynomial) {
      int rest = 0;
      for (int i = size_of(monomial) - 1; i >= 0; --i) {
        const auto [place, fresh] = known.try_emplace({monomial[i], rest}, size_of(parts_));
        if (fresh) parts_.push_back({monomial[i], proof.variables[monomial[i]].low, rest});
        rest = place->second;
      }
      parts_[rest].given = coefficient;
    }
  }

  // False only if no choice from the domains meets the condition. Exact once there is no choice.
  bool may_hold(const Domains& domains) {
    substitute(domains);
    const std::int64_t constant = parts_[0].coefficient;
    std::int64_t stride = modulus_;
    for (int i = 1; i < size_of(parts_) && stride != 1; ++i) {
      stride = std::gcd(stride, parts_[i].coefficient);
    }
    if (kind_ == Condition::Kind::not_zero) return stride != 0 || constant != 0;
    if (kind_ == Condition::Kind::zero && stride > 1 && constant % stride != 0) return false;
    if (modulus_ != 0) return true;
    const auto [low, high] = range(domains);
    return kind_ == Condition::Kind::negative ? low < 0 : low <= 0 && high >= 0;
  }

  // Adds what is left of the polynomial after `may_hold`.
  void describe(const Domains& domains, Situation& situation) const {
    for (const Part& part : parts_) {
      situation.push_back(part.coefficient);
      if (part.coefficient == 0) continue;
      // A settled variable still matters while it is multiplied by an open one.
      for (int i = part.rest; i != 0; i = parts_[i].rest) {
        situation.push_back(static_cast<std::int64_t>(domains[parts_[i].variable].bits()));
      }
    }
  }

 private:
  struct Part {
    int variable = none;  // Only in the first part, which is the constant.
    std::int64_t offset = 0;
    int rest = 0;
    std::int64_t given = 0;
    std::int64_t coefficient = 0;
    std::pair<std::int64_t, std::int64_t> range{1, 1};
  };

  void substitute(const Domains& domains) {
    for (Part& part : parts_) part.coefficient = part.given;
    for (int i = size_of(parts_) - 1; i > 0; --i) {
      Part& part = parts_[i];
      if (part.coefficient == 0 || !domains[part.variable].single()) continue;
      std::int64_t& rest = parts_[part.rest].coefficient;
      rest += part.coefficient * (part.offset + domains[part.variable].lowest());
      if (modulus_ != 0) rest %= modulus_;
      part.coefficient = 0;
    }
  }

  std::pair<std::int64_t, std::int64_t> range(const Domains& domains) {
    std::int64_t low = parts_[0].coefficient;
    std::int64_t high = low;
    for (Part& part : std::span(parts_).subspan(1)) {
      const std::int64_t least = part.offset + domains[part.variable].lowest();
      const std::int64_t most = part.offset + domains[part.variable].highest();
      const auto [a, b] = parts_[part.rest].range;
      part.range = std::minmax({least * a, least * b, most * a, most * b});
      low += part.coefficient * (part.coefficient > 0 ? part.range.first : part.range.second);
      high += part.coefficient * (part.coefficient > 0 ? part.range.second : part.range.first);
    }
    return {low, high};
  }

  Condition::Kind kind_;
  std::int64_t modulus_;
  std::vector<Part> parts_;
};

// Gives letters digits of their own, moving earlier letters aside where that helps.
class Seating {
 public:
  explicit Seating(const Domains& domains) : domains_(domains) {}

  bool add(int letter) {
    tried_ = {};
    return seat(letter);
  }

 private:
  bool seat(int letter) {
    const DigitSet vacant = domains_[letter] - taken_;
    // NOLINTNEXTLINE(readability-use-anyofallof): a DigitSet is not a standard range.
    for (const int digit : vacant.empty() ? domains_[letter] : vacant) {
      if (tried_.has(digit)) continue;
      tried_ |= DigitSet::of(digit);
      if (taken_.has(digit) && !seat(holder_[digit])) continue;
      taken_ |= DigitSet::of(digit);
      holder_[digit] = letter;
      return true;
    }
    return false;
  }

  const Domains& domains_;
  std::array<int, max_base> holder_{};
  DigitSet taken_;
  DigitSet tried_;
};

// The variables of the conditions and relations, those that rule out most coming first: heavy ones
// in a sum, units in remainders, and in a relation the leading digit of each word, then the next.
std::vector<int> search_order(const Puzzle& puzzle, const Question& question) {
  std::vector<std::tuple<int, std::int64_t, int>> ranked;
  for (const Condition& condition : question.conditions) {
    for (const auto& [monomial, coefficient] : condition.polynomial) {
      const std::int64_t rank = condition.modulus != 0 ? std::gcd(coefficient, condition.modulus)
                                                       : -std::abs(coefficient);
      for (const int variable : monomial) ranked.emplace_back(0, rank, variable);
    }
  }
  for (const int index : question.relations) {
    const model::Relation& relation = puzzle.relations[index];
    for (int i = relation.first; i <= relation.last(); ++i) {
      if (puzzle.nodes[i].op != model::Op::word) continue;
      const auto cells = puzzle.cells_of(puzzle.nodes[i].word);
      int place = 1;
      for (const model::Cell cell : cells) {
        if (!cell.is_symbol()) continue;
        ranked.emplace_back(place, size_of(cells), cell.symbol());
        if (!question.domains[cell.symbol()].single()) ++place;
      }
    }
  }
  if (question.first != none) ranked.emplace_back(-1, 0, question.first);
  std::ranges::sort(ranked);
  std::vector<int> order;
  std::vector<bool> listed(question.domains.size());
  for (const auto& [place, rank, variable] : ranked) {
    if (!listed[variable]) order.push_back(variable);
    listed[variable] = true;
  }
  return order;
}

class Search {
 public:
  Search(const Puzzle& puzzle, const Proof& proof, const Question& question)
      : puzzle_(puzzle),
        relations_(question.relations),
        order_(search_order(puzzle, question)),
        variables_(question.variables) {
    variables_.insert(variables_.end(), order_.begin(), order_.end());
    std::ranges::sort(variables_);
    variables_.erase(std::unique(variables_.begin(), variables_.end()), variables_.end());
    for (const Condition& condition : question.conditions)
      residuals_.emplace_back(proof, condition);
  }

  bool succeeds(Domains domains) {
    require(++tries_ <= most_tries, "it is too hard to check");
    if (!close(puzzle_, variables_, domains) || !may_succeed(domains)) return false;
    const int variable = next_variable(domains);
    if (variable == none) return true;
    // A relation has no short description of what is left of it.
    const bool remember = relations_.empty();
    Situation situation = remember ? describe(domains) : Situation();
    if (dead_ends_.contains(situation)) return false;
    const DigitSet values = domains[variable];
    for (const int value : values) {
      domains[variable] = DigitSet::of(value);
      if (succeeds(domains)) return true;
    }
    if (remember && dead_ends_.size() < most_dead_ends) dead_ends_.insert(std::move(situation));
    return false;
  }

 private:
  bool may_succeed(const Domains& domains) {
    for (Residual& residual : residuals_) {
      if (!residual.may_hold(domains)) return false;
    }
    Seating seating(domains);
    for (const int variable : variables_) {
      const bool distinct = is_index(variable, puzzle_.symbols) && puzzle_.distinct(variable);
      if (distinct && !seating.add(variable)) return false;
    }
    return std::ranges::all_of(relations_, [&](int index) {
      return may_hold(puzzle_, puzzle_.relations[index], domains);
    });
  }

  [[nodiscard]] int next_variable(const Domains& domains) const {
    for (const int variable : order_) {
      if (!domains[variable].single()) return variable;
    }
    // The others have only to differ.
    int tightest = none;
    for (const int variable : variables_) {
      if (domains[variable].single()) continue;
      if (tightest == none || domains[variable].size() < domains[tightest].size()) {
        tightest = variable;
      }
    }
    return tightest;
  }

  // Settled digits are left out: they live on in the open domains and in the residuals. So the
  // orders in which the same digits can be added up are searched only once.
  [[nodiscard]] Situation describe(const Domains& domains) const {
    Situation situation;
    for (const int variable : variables_) {
      const DigitSet values = domains[variable];
      situation.push_back(values.single() ? 0 : static_cast<std::int64_t>(values.bits()));
    }
    for (const Residual& residual : residuals_) residual.describe(domains, situation);
    return situation;
  }

  const Puzzle& puzzle_;
  std::vector<int> relations_;
  std::vector<int> order_;
  std::vector<int> variables_;
  std::vector<Residual> residuals_;
  std::set<Situation> dead_ends_;
  std::int64_t tries_ = 0;
};

// The digits of settled symbols.
struct Taken {
  DigitSet by_letters;
  DigitSet by_blanks;

  [[nodiscard]] DigitSet barred(const Rules& rules, bool blank) const {
    if (blank) return rules.blanks_differ ? by_letters : DigitSet();
    return (rules.repeat_digits ? DigitSet() : by_letters) |
           (rules.blanks_differ ? by_blanks : DigitSet());
  }
};

}  // namespace

bool close(const Puzzle& puzzle, std::span<const int> variables, Domains& domains) {
  if (std::ranges::any_of(variables, [&](int i) { return domains[i].empty(); })) return false;
  for (bool again = true; again;) {
    again = false;
    Taken taken;
    for (const int variable : variables) {
      if (!is_index(variable, puzzle.symbols) || !domains[variable].single()) continue;
      const bool blank = puzzle.symbols[variable].blank;
      domains[variable] -= taken.barred(puzzle.rules, blank);
      if (domains[variable].empty()) return false;
      (blank ? taken.by_blanks : taken.by_letters) |= domains[variable];
    }
    for (const int variable : variables) {
      if (!is_index(variable, puzzle.symbols) || domains[variable].single()) continue;
      domains[variable] -= taken.barred(puzzle.rules, puzzle.symbols[variable].blank);
      if (domains[variable].empty()) return false;
      again = again || domains[variable].single();
    }
  }
  return true;
}

bool satisfiable(const Puzzle& puzzle, const Proof& proof, const Question& question) {
  return Search(puzzle, proof, question).succeeds(question.domains);
}

}  // namespace sendmore::proof::checker
