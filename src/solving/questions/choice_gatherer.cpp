#include "solving/questions/choice_gatherer.hpp"

#include <set>

#include "core/model/spelling.hpp"
#include "solving/questions/exact_value.hpp"

namespace sendmore::solving {
namespace {

using ChoiceKind = model::Choice::Kind;
using QuestionKind = model::Question::Kind;

// A pattern says which choices are true of one solution.
using Pattern = std::vector<bool>;

bool has_a_value_for_each_question(const model::Puzzle& puzzle, const model::Choice& choice) {
  return choice.kind != ChoiceKind::values ||
         (!choice.terms.empty() && choice.terms.size() == puzzle.questions.size());
}

bool can_judge_choices(const model::Puzzle& puzzle) {
  return std::ranges::all_of(puzzle.choices, [&](const model::Choice& choice) {
    return has_a_value_for_each_question(puzzle, choice);
  });
}

// A choice's constant is written as the answer to this question is. People count in decimal
// whatever the puzzle's base, so a count is taken as it was typed.
std::string written_term(const model::Puzzle& puzzle, model::Expression term, QuestionKind kind) {
  const bool counts = kind == QuestionKind::value_count || kind == QuestionKind::solution_count;
  const model::Node& root = puzzle.nodes[term.root];
  if (counts && root.op == model::Op::word && root.label == model::none)
    return model::spell_word(puzzle, root.word);
  const Exact value = lower::big_value(puzzle, term, Assignment(puzzle.symbols.size()));
  return value.defined() ? value.to_string(counts ? 10 : puzzle.rules.base) : "undefined";
}

// An optimum, a count or a total belongs to all the solutions together.
bool agrees_with_summaries(const model::Puzzle& puzzle, const model::Choice& choice,
                           const std::vector<Answer>& answers) {
  if (choice.kind != ChoiceKind::values) return true;
  for (std::size_t i = 0; i < answers.size(); ++i) {
    const QuestionKind kind = puzzle.questions[i].kind;
    if (kind != QuestionKind::values &&
        answers[i].values != std::vector{written_term(puzzle, choice.terms[i], kind)})
      return false;
  }
  return true;
}

Fit fit_among(std::size_t matched, std::size_t patterns) {
  if (matched == 0) return Fit::no;
  return matched == patterns ? Fit::yes : Fit::possible;
}

}  // namespace

class ChoiceGatherer::Part {
 public:
  explicit Part(const model::Puzzle& puzzle)
      : puzzle_(puzzle), calculator_(puzzle), pattern_(puzzle.choices.size()) {}

  void see(AssignmentView digits) {
    for (std::size_t i = 0; i < pattern_.size(); ++i)
      pattern_[i] = holds(puzzle_.choices[i], digits);
    patterns.insert(pattern_);
  }

  std::set<Pattern> patterns;

 private:
  bool equal(model::Expression left, model::Expression right, AssignmentView digits) {
    const Exact a = exact_value(puzzle_, calculator_, left, digits);
    const Exact b = exact_value(puzzle_, calculator_, right, digits);
    return a.defined() && b.defined() && compare(a, b) == 0;
  }

  bool holds(const model::Choice& choice, AssignmentView digits) {
    const std::vector<model::Expression>& terms = choice.terms;
    if (choice.kind == ChoiceKind::entries) {
      for (std::size_t i = 0; i + 1 < terms.size(); i += 2) {
        if (!equal(terms[i], terms[i + 1], digits)) return false;
      }
      return true;
    }
    for (std::size_t i = 0; i < std::min(terms.size(), puzzle_.questions.size()); ++i) {
      const model::Question& question = puzzle_.questions[i];
      if (question.kind == QuestionKind::values && !equal(question.expression, terms[i], digits))
        return false;
    }
    return choice.kind == ChoiceKind::values;
  }

  const model::Puzzle& puzzle_;
  lower::Calculator calculator_;
  Pattern pattern_;
};

ChoiceGatherer::ChoiceGatherer(const model::Puzzle& puzzle) : puzzle_(puzzle) {}

ChoiceGatherer::~ChoiceGatherer() = default;

kernels::Tally::Visitor ChoiceGatherer::new_visitor() {
  return
      [part = parts_.emplace_back(std::make_unique<Part>(puzzle_)).get()](AssignmentView digits) {
        part->see(digits);
        return kernels::Tally::Want::solutions;
      };
}

void ChoiceGatherer::reset() { parts_.clear(); }

std::vector<Fit> ChoiceGatherer::finish(const std::vector<Answer>& answers) {
  const std::vector<model::Choice>& choices = puzzle_.choices;
  std::vector<Fit> fits(choices.size(), Fit::unknown);
  if (!can_judge_choices(puzzle_)) return fits;

  std::set<Pattern> patterns;
  for (const auto& part : parts_) patterns.merge(part->patterns);
  const bool answered = !answers.empty() && std::ranges::none_of(answers, [](const Answer& answer) {
    return answer.values.empty();
  });
  Pattern agrees;
  Pattern states_values;
  for (const model::Choice& choice : choices) {
    agrees.push_back(agrees_with_summaries(puzzle_, choice, answers));
    states_values.push_back(choice.kind == ChoiceKind::values);
  }
  // A count has its answer even though no solution was seen.
  if (patterns.empty() && answered) patterns.insert(states_values);

  std::vector<std::size_t> matched(choices.size());
  std::size_t unmatched = 0;
  for (const Pattern& pattern : patterns) {
    bool any = false;
    for (std::size_t i = 0; i < choices.size(); ++i) {
      if (!pattern[i] || !agrees[i]) continue;
      ++matched[i];
      any = true;
    }
    if (!any) ++unmatched;
  }
  for (std::size_t i = 0; i < choices.size(); ++i) fits[i] = fit_among(matched[i], patterns.size());

  const bool open =
      std::ranges::count(fits, Fit::yes) == 0 &&
      (std::ranges::count(fits, Fit::possible) > 0 ||
       std::ranges::any_of(answers, [](const Answer& answer) { return answer.values.size() > 1; }));
  const bool called_open =
      open && std::ranges::count(choices, ChoiceKind::undetermined, &model::Choice::kind) > 0;
  for (std::size_t i = 0; i < choices.size(); ++i) {
    if (choices[i].kind == ChoiceKind::undetermined && open) fits[i] = Fit::yes;
    if (choices[i].kind == ChoiceKind::none_of_these && !called_open)
      fits[i] = fit_among(unmatched, patterns.size());
  }
  return fits;
}

}  // namespace sendmore::solving
