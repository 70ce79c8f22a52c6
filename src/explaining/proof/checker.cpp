// This walks through the steps, and keeps what each has shown for those that may cite it.
#include "explaining/proof/checker.hpp"

#include <numeric>
#include <set>
#include <utility>

#include "core/evaluator/evaluator.hpp"
#include "explaining/proof/checker/parts.hpp"

namespace sendmore::proof::checker {
namespace {

using Role = Step::Role;

constexpr int guesses_in_a_step = 300'000;

class Walk {
 public:
  explicit Walk(const Subject& subject) : subject_(subject), proof_(subject.proof) {}

  void begin() {
    check_givens(subject_);
    Premises premises{.variables = std::vector<int>(proof_.variables.size())};
    std::iota(premises.variables.begin(), premises.variables.end(), 0);
    for (const Variable& variable : proof_.variables) known_.push_back(variable.start);
    for (const Fact& entry : proof_.entries) learn(entry);
    premises.values = known_;
    check_what_follows(premises, proof_.at_once);
    start_ = known_;
  }

  void take(const Step& step) {
    require(!refuted_ || step.role == Role::resolve, "it follows a contradiction");
    const std::optional<Fact> refuted =
        step.role == Role::resolve ? std::optional(close_case()) : std::nullopt;
    if (step.role == Role::suppose) cases_.push_back({size_of(shown_), known_});
    require(step.depth == size_of(cases_), "its depth is wrong");
    Premises premises = premises_of(step);
    check_trials(step);
    if (step.role == Role::deduce) {
      check_deduction(step, premises);
    } else {
      check_assumption(step, premises, refuted);
    }
    premises.equations.clear();
    premises.conditions.clear();
    for (const Fact& fact : step.gives) {
      if (fact.variable == none) continue;
      premises.values[fact.variable] = intersect(premises.values[fact.variable], fact.values);
      learn(fact);
    }
    check_what_follows(premises, step.follows);
    const bool left_nothing = std::ranges::any_of(known_, &Values::empty);
    require(!step.contradiction || left_nothing ||
                (step.role == Role::deduce && step.gives.empty()) ||
                entails(subject_, premises, {}, guesses_in_a_step),
            "there is no contradiction");
    refuted_ = step.contradiction;
    shown_.emplace_back(known_);
  }

  void end() const {
    require(cases_.empty(), "the proof ends inside a case");
    require(refuted_ == (proof_.verdict == Verdict::impossible),
            refuted_ ? "it ignores a contradiction" : "the last step is not a contradiction");
    const auto has_role = [&](Role role) {
      return std::ranges::count(proof_.steps, role, &Step::role) > 0;
    };
    require(!has_role(Role::choose) || proof_.verdict == Verdict::unfinished,
            "it rests on a choice");
    if (proof_.verdict != Verdict::unique && proof_.verdict != Verdict::answered) return;
    require(!has_role(Role::symmetry), "each solution has a twin");
    for (const model::Question& question : subject_.puzzle.questions) {
      for (const int symbol : symbols_of(subject_.puzzle, {.first = question.expression.first,
                                                           .left = question.expression.root}))
        require(known_[symbol].single(), "a letter of the question is still open");
    }
    if (proof_.verdict == Verdict::answered) return;
    Assignment digits;
    for (int symbol = 0; symbol < subject_.symbols(); ++symbol) {
      require(known_[symbol].single(), "the steps do not leave one digit for each symbol");
      digits.push_back(static_cast<Digit>(known_[symbol].low));
    }
    require(evaluator::is_solution(subject_.puzzle, digits), "the digits left are not a solution");
  }

 private:
  struct Case {
    int first_step = 0;
    std::vector<Values> before;
  };

  void learn(const Fact& fact) {
    require(subject_.variable(fact.variable).start.step > 0 && fact.values.step > 0,
            "its values have no step");
    known_[fact.variable] = intersect(known_[fact.variable], fact.values);
  }

  // This forgets all that the last case has shown, and gives what it supposed.
  Fact close_case() {
    require(refuted_ && !cases_.empty(), "no case has been refuted");
    const int first = cases_.back().first_step;
    known_ = std::move(cases_.back().before);
    cases_.pop_back();
    std::fill(shown_.begin() + first, shown_.end(), std::nullopt);
    return proof_.steps[first].gives[0];
  }

  void cite(int index, Premises& premises) const {
    require(index >= 0 && index < size_of(shown_) && shown_[index],
            "it cites a step that is not in force");
    const std::vector<Values> after = shown_[index].value_or(start_);
    for (const std::vector<Fact>* facts :
         {&proof_.steps[index].gives, &proof_.steps[index].follows}) {
      for (const Fact& fact : *facts) {
        if (fact.variable != none)
          premises.values[fact.variable] =
              intersect(premises.values[fact.variable], after[fact.variable]);
      }
    }
  }

  [[nodiscard]] Premises premises_of(const Step& step) const {
    Premises premises{.values = start_};
    std::set<int> variables(step.variables.begin(), step.variables.end());
    for (const int index : step.uses) cite(index, premises);
    for (const int index : step.equations) {
      require(std::ranges::count(step.uses, index) > 0,
              "it takes an equation from a step that it does not cite");
      for (const Fact& fact : proof_.steps[index].gives) {
        if (fact.variable == none) premises.equations.push_back(fact.equation);
      }
    }
    for (const int index : step.givens) {
      require(index >= 0 && index < size_of(proof_.givens), "there is no such given");
      const Given& given = proof_.givens[index];
      if (given.origin == Given::Origin::condition) {
        premises.conditions.push_back(given.relation);
        for (const int symbol :
             symbols_of(subject_.puzzle, subject_.puzzle.relations[given.relation]))
          variables.insert(symbol);
      } else {
        premises.equations.push_back(given.equation);
      }
    }
    std::vector<Equation> all = premises.equations;
    for (const std::vector<Fact>* facts : {&step.gives, &step.follows}) {
      for (const Fact& fact : *facts) {
        variables.insert(fact.variable);
        all.push_back(fact.equation);
      }
    }
    for (const Equation& equation : all) {
      require((equation.kind == Equation::Kind::multiple) == (equation.modulus > 0),
              "a modulus is out of place");
      for (const Term& term : equation.terms)
        variables.insert(term.factors.begin(), term.factors.end());
    }
    variables.erase(none);
    for (const int variable : std::set(variables)) {
      for (const model::Cell cell : subject_.variable(variable).cells)
        variables.insert(cell.is_symbol() ? cell.symbol() : variable);
    }
    premises.variables.assign(variables.begin(), variables.end());
    return premises;
  }

  // A step that gives nothing says how large a search is left. Letters take digits from each other.
  void check_trials(const Step& step) const {
    if (!step.cases.rows.empty() || step.trials == 0) {
      require(std::cmp_equal(step.trials,
                             std::ranges::count(step.cases.rows, false, &Cases::Row::written)),
              "it does not report its trials");
      return;
    }
    double ways = 1;
    int free = subject_.base();
    for (int symbol = 0; symbol < subject_.symbols(); ++symbol)
      free -= subject_.puzzle.distinct(symbol) && known_[symbol].single() ? 1 : 0;
    for (int symbol = 0; symbol < subject_.symbols(); ++symbol) {
      const auto digits = static_cast<int>(known_[symbol].count());
      ways *=
          digits > 1 && subject_.puzzle.distinct(symbol) ? std::clamp(free--, 1, digits) : digits;
    }
    require(step.gives.empty() && !step.contradiction &&
                static_cast<double>(step.trials) >= std::min(ways, most_trials),
            "it does not report its trials");
  }

  // Without cases, a step combines at most two premises, or else is mere calculation.
  void check_deduction(const Step& step, const Premises& premises) {
    const bool is_simple = premises.equations.size() + premises.conditions.size() <= 2;
    const int guesses = is_simple || !step.cases.rows.empty() ? guesses_in_a_step : 0;
    const std::vector<Premises> ways = step.cases.rows.empty()
                                           ? std::vector{premises}
                                           : check_cases(subject_, premises, step.cases);
    const auto always = [&](const std::vector<Fact>& claims) {
      return std::ranges::all_of(
          ways, [&](const Premises& way) { return entails(subject_, way, claims, guesses); });
    };
    for (const Fact& fact : step.gives)
      require(always({fact}), fact.variable == none
                                  ? "its equation does not follow"
                                  : "its conclusion about " +
                                        subject_.variable(fact.variable).name + " does not follow");
    if (step.contradiction && step.gives.empty()) require(always({}), "there is no contradiction");
  }

  void check_assumption(const Step& step, const Premises& premises,
                        const std::optional<Fact>& refuted) {
    require(step.gives.size() == 1, "it does not give one fact");
    if (refuted) {
      require(std::ranges::binary_search(premises.variables, refuted->variable) &&
                  entails(subject_, premises, {*refuted, step.gives[0]}, guesses_in_a_step),
              "it drops a value that no case has refuted");
    } else if (step.role == Role::symmetry) {
      const auto [a, b] = step.swapped;
      check_twins(subject_, a, b);
      require(proof_.entries.empty() && cases_.empty() && swapped_.insert(a).second &&
                  swapped_.insert(b).second,
              "the two letters have been told apart");
      require(entails(subject_, premises, {step.gives[0], twin_of(step.gives[0], a, b, premises)},
                      guesses_in_a_step),
              "neither twin need meet it");
    } else {
      require(step.gives[0].variable != none, "it supposes an equation");
    }
  }

  // All that the fact speaks of counts as told apart from now on.
  Fact twin_of(Fact fact, int a, int b, const Premises& premises) {
    const auto other = [&](int symbol) {
      return symbol == a || symbol == b ? a + b - symbol : symbol;
    };
    for (Term& term : fact.equation.terms) {
      require(term.factors[1] == none &&
                  (term.factors[0] == none || other(term.factors[0]) != term.factors[0]),
              "it speaks of another letter");
      term.factors[0] = other(term.factors[0]);
    }
    if (fact.variable == none) return fact;
    std::vector<model::Cell> cells = subject_.variable(fact.variable).cells;
    for (model::Cell& cell : cells) {
      if (!cell.is_symbol()) continue;
      swapped_.insert(cell.symbol());
      cell = model::Cell::of_symbol(other(cell.symbol()));
    }
    const auto twin = std::ranges::find_if(premises.variables, [&](int variable) {
      return subject_.variable(variable).cells == cells;
    });
    require(!cells.empty() && twin != premises.variables.end(), "its number has no twin");
    return {*twin, fact.values};
  }

  void check_what_follows(Premises& premises, const std::vector<Fact>& follows) {
    for (const Fact& fact : follows) {
      require(entails(subject_, premises, {fact}, guesses_in_a_step),
              "what it leaves to " + subject_.variable(fact.variable).name + " does not follow");
      premises.values[fact.variable] = intersect(premises.values[fact.variable], fact.values);
      learn(fact);
    }
  }

  const Subject& subject_;
  const Proof& proof_;
  std::vector<Values> start_;
  std::vector<Values> known_;
  // It has what was known after each step, unless that was in a case which is over.
  std::vector<std::optional<std::vector<Values>>> shown_;
  std::vector<Case> cases_;
  std::set<int> swapped_;
  bool refuted_ = false;
};

}  // namespace
}  // namespace sendmore::proof::checker

namespace sendmore::proof {

std::string check_proof(const model::Puzzle& puzzle, const Proof& proof) {
  std::string place = "set-up";
  try {
    if (proof.variables.empty() && proof.steps.empty() && proof.verdict == Verdict::unfinished)
      return {};
    const checker::Subject subject{puzzle, proof};
    checker::Walk walk(subject);
    walk.begin();
    for (std::size_t index = 0; index < proof.steps.size(); ++index) {
      place = "step " + std::to_string(index + 1);
      walk.take(proof.steps[index]);
    }
    place = "verdict";
    walk.end();
  } catch (const checker::Flaw& flaw) {
    return place + ": " + flaw.what();
  }
  return {};
}

}  // namespace sendmore::proof
