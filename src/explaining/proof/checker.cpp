#include "explaining/proof/checker.hpp"

#include <numeric>

#include "core/evaluator/evaluator.hpp"
#include "explaining/proof/checker/parts.hpp"
#include "sendmore/error.hpp"

namespace sendmore::proof {
namespace checker {
namespace {

using model::none;
using model::Puzzle;

// What is known at one depth.
struct Level {
  Domains known;
  Values supposed{};  // What opened it, unless it is the outermost.
  // What the cases just closed inside it have ruled out, until a `cases` step sums them up.
  Values refuted{none, {}};
  bool contradicted = false;
};

// Follows the steps in order, keeping its own account of what they have shown.
class Reader {
 public:
  Reader(const Puzzle& puzzle, const Proof& proof)
      : puzzle_(puzzle), proof_(proof), all_variables_(proof.variables.size()) {
    std::iota(all_variables_.begin(), all_variables_.end(), 0);
    for (const Variable& variable : proof.variables) start_.push_back(variable.start);
    require_variables(proof.entries);
    levels_.push_back({start_});
    learn(proof.entries);
  }

  void read(const Step& step) {
    require(!levels_.back().contradicted, "it follows a contradiction");
    require_variables(step.premises);
    require_variables(step.values);
    const int depth = size_of(levels_) - (step.rule == Rule::suppose ? 0 : 1);
    require(step.depth == depth, "its depth is not the number of cases in force");
    // Only the start can be so: the rules or the entries clash, and a step has yet to say it.
    const bool hopeless = exhausted();
    if (!hopeless) check_premises(step);
    const Question question = question_of(step);

    bool refuted = false;
    if (step.rule == Rule::suppose) {
      open_case(step);
    } else if (step.rule == Rule::cases) {
      refuted = sum_up_cases(step);
    } else {
      check_conclusions(step, question);
    }
    learn(step.values);
    if (step.contradiction) {
      require(refuted || exhausted() || !satisfiable(puzzle_, proof_, question),
              "there is no contradiction");
    }
    if (step.contradiction || (exhausted() && !hopeless)) close_case();
  }

  void check_verdict() const {
    const Level& level = levels_.back();
    require(levels_.size() == 1, "the proof ends inside a case");
    require(level.refuted.variable == none, "the last cases are not summed up");
    if (proof_.verdict == Verdict::impossible) {
      require(level.contradicted, "the last step is not a contradiction");
    } else if (proof_.verdict == Verdict::unique) {
      require(!level.contradicted, "the steps end in a contradiction");
      Assignment digits;
      for (const DigitSet left : std::span(level.known).first(puzzle_.symbols.size())) {
        require(left.single(), "the steps do not leave one digit for each symbol");
        digits.push_back(static_cast<Digit>(left.lowest()));
      }
      require(evaluator::is_solution(puzzle_, digits), "the digits left are not a solution");
    }
  }

 private:
  void require_variables(const std::vector<Values>& facts) const {
    for (const Values& fact : facts) {
      require(is_index(fact.variable, proof_.variables), "there is no such variable");
    }
  }

  [[nodiscard]] bool exhausted() const {
    return std::ranges::any_of(levels_.back().known, &DigitSet::empty);
  }

  void learn(const std::vector<Values>& facts) {
    Domains& known = levels_.back().known;
    for (const Values& fact : facts) known[fact.variable] &= fact.set;
    close(puzzle_, all_variables_, known);
  }

  void check_premises(const Step& step) const {
    for (const Values& premise : step.premises) {
      if ((levels_.back().known[premise.variable] - premise.set).empty()) continue;
      throw Flaw("its premise about " + proof_.variables[premise.variable].name +
                 " has not been shown");
    }
  }

  void add_ground(const Ground& ground, Question& question) const {
    switch (ground.kind) {
      case Ground::Kind::column: {
        require(is_index(ground.index, proof_.chains) &&
                    is_index(ground.number, proof_.chains[ground.index].columns),
                "there is no such column");
        const Equation& column = proof_.chains[ground.index].columns[ground.number];
        question.conditions.push_back({difference(proof_, column)});
        mention(column, question);
        return;
      }
      case Ground::Kind::relation:
        require(is_index(ground.index, puzzle_.relations), "there is no such relation");
        question.relations.push_back(ground.index);
        return;
      case Ground::Kind::remainders:
        question.conditions.push_back({remainders(puzzle_, ground.index, ground.number),
                                       Condition::Kind::zero, ground.number});
        std::ranges::copy(model::symbols_of(puzzle_, puzzle_.relations[ground.index]),
                          std::back_inserter(question.variables));
        return;
    }
    throw Flaw("there is no such kind of ground");
  }

  // A letter that cancels out of an equation still takes a digit from the others.
  void mention(const Equation& equation, Question& question) const {
    for (const auto* side : {&equation.left, &equation.right}) {
      for (const Term& term : *side) {
        for (const int variable : {term.variable, term.factor}) {
          if (is_index(variable, proof_.variables)) question.variables.push_back(variable);
        }
      }
    }
  }

  // Asks for an assignment that fits the step's grounds and premises.
  [[nodiscard]] Question question_of(const Step& step) const {
    Question question;
    question.domains = start_;
    for (const Values& premise : step.premises) {
      question.domains[premise.variable] &= premise.set;
      question.variables.push_back(premise.variable);
    }
    for (const Values& values : step.values) question.variables.push_back(values.variable);
    for (const Link& link : step.links) mention(link.sides, question);
    for (const Ground& ground : step.grounds) add_ground(ground, question);
    return question;
  }

  void check_conclusions(const Step& step, const Question& question) const {
    require(levels_.back().refuted.variable == none, "the cases before it are not summed up");
    for (const Values& values : step.values) {
      Question otherwise = question;
      otherwise.domains[values.variable] -= values.set;
      otherwise.first = values.variable;
      if (!satisfiable(puzzle_, proof_, otherwise)) continue;
      throw Flaw("its conclusion about " + proof_.variables[values.variable].name +
                 " does not follow");
    }
    for (const Link& link : step.links) {
      Question otherwise = question;
      otherwise.conditions.push_back(
          {difference(proof_, link.sides),
           link.at_least ? Condition::Kind::negative : Condition::Kind::not_zero});
      require(!satisfiable(puzzle_, proof_, otherwise), "its link does not follow");
    }
  }

  void open_case(const Step& step) {
    require(step.values.size() == 1 && step.links.empty(), "a case must suppose one thing");
    const int earlier = levels_.back().refuted.variable;
    require(earlier == none || earlier == step.values[0].variable,
            "the case before it is about another variable");
    levels_.push_back({levels_.back().known, step.values[0]});
  }

  void close_case() {
    if (levels_.size() == 1) {
      levels_.back().contradicted = true;
      return;
    }
    const Values supposed = levels_.back().supposed;
    levels_.pop_back();
    Values& refuted = levels_.back().refuted;
    refuted = {supposed.variable, refuted.set | supposed.set};
  }

  // True if the cases have refuted every value.
  bool sum_up_cases(const Step& step) {
    Level& level = levels_.back();
    const auto [variable, refuted] = level.refuted;
    require(variable != none, "no case comes before it");
    require(step.links.empty(), "cases cannot show a link");
    const DigitSet left = level.known[variable] - refuted;
    for (const Values& values : step.values) {
      require(values.variable == variable, "the cases are about another variable");
      require((left - values.set).empty(), "it drops a value that no case has refuted");
    }
    level.refuted = {none, {}};
    return left.empty();
  }

  const Puzzle& puzzle_;
  const Proof& proof_;
  std::vector<int> all_variables_;
  Domains start_;
  std::vector<Level> levels_;
};

}  // namespace
}  // namespace checker

std::string check_proof(const model::Puzzle& puzzle, const Proof& proof) {
  std::string place = "set-up";
  try {
    checker::check_set_up(puzzle, proof);
    checker::Reader reader(puzzle, proof);
    for (int i = 0; i < size_of(proof.steps); ++i) {
      place = "step " + std::to_string(i + 1);
      reader.read(proof.steps[i]);
    }
    place = "verdict";
    reader.check_verdict();
    return {};
  } catch (const checker::Flaw& flaw) {
    return place + ": " + flaw.what();
  } catch (const InputError& error) {
    return place + ": it cannot be checked: " + error.what();
  }
}

}  // namespace sendmore::proof
