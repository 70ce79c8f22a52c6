#include "explaining/plan/script.hpp"

#include "explaining/setup/names.hpp"

namespace sendmore::explaining {
namespace {

int words_in(const std::string& text) {
  return text.empty() ? 0 : 1 + static_cast<int>(std::ranges::count(text, ' '));
}

// Beside its words, a step costs the effort of taking it up, and a row that of working it through.
int cost_of(const proof::Step& step) {
  constexpr int step_effort = 3;
  constexpr int row_effort = 2;
  constexpr int case_effort = 3;
  constexpr int trial_effort = 4;
  constexpr int table_effort = 30;
  constexpr int easy_trials = 10;
  // A closing search may report far more trials than an int holds, and no table has this many.
  constexpr std::uint64_t countless = 1'000'000;
  const int trials =
      step.rule == given_rule.name ? 0 : static_cast<int>(std::min(step.trials, countless));
  int cost = step_effort + words_in(step.text) + words_in(step.after_table) + (3 * trials / 2) +
             (trial_effort * std::max(0, trials - easy_trials));
  if (!step.table.rows.empty())
    cost += table_effort + (case_effort * (size_of(step.cases.rows) - trials));
  // A table that works nothing out only tests, and teaches less than a rule would.
  if (step.cases.variables.size() == 1 && !step.table.rows.empty()) cost += table_effort;
  for (const std::string& cell : step.table.head) cost += words_in(cell);
  for (const std::vector<std::string>& row : step.table.rows) {
    cost += row_effort;
    for (const std::string& cell : row) cost += words_in(cell);
  }
  return cost;
}

// This says which letters have been settled along the way, or what has no value left.
std::string aftermath(const Knowledge& known, const proof::Step& step) {
  constexpr std::size_t most_named = 3;
  const Setup& setup = known.setup();
  if (known.emptied != none)
    return step.contradiction
               ? ""
               : " Then nothing is left for " + Inference(known, none).name(known.emptied) + ".";
  const auto number = std::ranges::find_if(step.gives, [&](const Fact& fact) {
    return fact.variable != none && setup.is_number(fact.variable);
  });
  std::vector<std::string> in_number;
  std::vector<std::string> others;
  for (const Fact& fact : step.follows) {
    if (!setup.is_letter(fact.variable) || !fact.values.single() ||
        std::ranges::count(step.gives, fact.variable, &Fact::variable) > 0)
      continue;
    const auto holds_it = [&](const Fact& given) {
      return std::ranges::count(setup.numbers_with[fact.variable], given.variable) > 0;
    };
    (std::ranges::any_of(step.gives, holds_it) ? in_number : others)
        .push_back(setup.name(fact.variable) + " = " + number_text(fact.values.low));
  }
  const bool is_whole = number != step.gives.end() && number->values.single();
  std::string text;
  if (!in_number.empty() &&
      (!is_whole || (in_number.size() <= most_named && step.gives.size() == 1)))
    text = (is_whole ? " That is, " : " So ") + listed(in_number) + ".";
  return others.empty() ? text : text + " That leaves only " + listed(others) + ".";
}

// A clue that has come down to one unknown is finished in the same step.
std::string last_unknown(Knowledge& known, Inference& inference) {
  const Clue* clue = inference.clue;
  if (clue == nullptr || known.emptied != none || inference.step.contradiction ||
      inference.step.role != proof::Step::Role::deduce || clue->kind == Clue::Kind::condition ||
      clue->equation().kind != Equation::Kind::zero)
    return {};
  const Equation equation = known.reduced(clue->equation());
  const std::vector<int> open = variables_in(equation.terms);
  if (open.size() != 1 || !is_linear(equation.terms) ||
      (clue->is_working && (known.setup().is_skeleton() || known.setup().is_carry(open[0]))))
    return {};
  Values left = meet(solutions_of(known.setup(), equation, open[0]), known[open[0]]);
  if (known.setup().is_number(open[0])) left = fitted_to_digits(known, open[0], left);
  if (left.empty()) return {};
  const std::string claim = inference.claim(open[0], left);
  inference.step.gives.push_back({open[0], left});
  known.narrow(open[0], left, inference.step.follows);
  return " Then " + claim + ".";
}

// A column that has come down to two letters is put into words, so that later steps can cite it.
std::string new_relation(Knowledge& known, int id) {
  const Clue* clue = known.clue(id);
  if (clue == nullptr || clue->kind != Clue::Kind::column || known.stated_at(id) != none ||
      known.refuted)
    return {};
  const Unknowns left(known, clue->equation());
  if (!left.linear || left.count() != 2 || left.symbols.size() != 2 ||
      !std::ranges::all_of(left.symbols,
                           [&](int symbol) { return known.setup().is_letter(symbol); }))
    return {};
  known.state(id);
  return Inference(known, none).formula(left.equation);
}

}  // namespace

bool Player::play(Move& move) {
  if (move.rule == &suppose_rule) return refute(move);
  if (move.target.clue != none && known.clue(move.target.clue) == nullptr) return false;
  Inference inference(known, move.target.clue);
  move.rule->find(inference, move.target);
  work += 8 + inference.work;
  if (!inference.tells_anything()) return false;
  work += 50 + (15 * inference.step.cases.rows.size()) + known.values().size();
  take(inference, *move.rule);
  return true;
}

bool Player::play(const Move& move) {
  if (move.rule == &suppose_rule) return refute(move);
  Move copy = move;
  return play(copy);
}

bool Player::play(std::span<const Move> moves, const Goal& goal) {
  for (const Move& move : moves) {
    if (goal.is_reached(known)) return true;
    play(move);
  }
  return goal.is_reached(known);
}

void Player::take(Inference& inference, const Rule& rule) {
  proof::Step& step = inference.step;
  const std::optional<Knowledge> before = steps_ == nullptr ? std::nullopt : std::optional(known);
  const bool settles_carry = std::ranges::any_of(
      step.gives, [&](const Fact& fact) { return known.setup().is_carry(fact.variable); });
  for (const Fact& fact : step.gives) known.narrow(fact.variable, fact.values, step.follows);
  if (!step.gives.empty() && !inference.derived) step.text += last_unknown(known, inference);
  (step.table.rows.empty() ? step.text : step.after_table) += aftermath(known, step);
  step.contradiction = step.contradiction || known.emptied != none;
  known.refuted = step.contradiction;
  known.listed = known.listed || inference.lists_solutions;
  for (const int id : inference.stated) known.state(id);
  if (inference.derived) {
    step.gives.push_back({.equation = inference.derived->second.equation()});
    known.derive(inference.derived->first, inference.derived->second);
  }
  if (const std::string relation =
          inference.clue != nullptr && settles_carry ? new_relation(known, inference.clues[0]) : "";
      !relation.empty()) {
    step.text += " Now " + relation + ".";
    step.facts.push_back(relation);
  }
  step.rule = rule.name;
  cost += cost_of(step);
  if (before) record(inference, *before);
  ++known.step;
}

namespace {

// This names the givens, the variables and the earlier steps that a step rests on.
void cite_premises(Inference& inference, const Knowledge& before) {
  const Setup& setup = before.setup();
  proof::Step& step = inference.step;
  Polynomial all;
  const auto add = [&](int variable) {
    all.push_back(term_of(1, variable));
    for (const model::Cell cell : setup.variables[variable].cells)
      all.push_back(cell.is_symbol() ? term_of(1, cell.symbol()) : Term());
  };
  for (const int id : inference.clues) {
    const bool is_given = id < size_of(setup.clues);
    (is_given ? step.givens : step.equations).push_back(is_given ? id : before.stated_at(id));
    if (before.stated_at(id) != none) step.uses.push_back(before.stated_at(id));
    for (const int variable : (is_given ? setup.clues[id] : *before.clue(id)).variables)
      add(variable);
  }
  for (const int variable : step.variables) add(variable);
  for (const std::vector<Fact>* facts : {&step.gives, &step.follows}) {
    for (const Fact& fact : *facts) {
      if (fact.variable != none) add(fact.variable);
    }
  }
  step.variables = variables_in(all);
  for (const int variable : step.variables) {
    if (before.changed_at[variable] >= 0) step.uses.push_back(before.changed_at[variable]);
  }
  std::ranges::sort(step.uses);
  step.uses.erase(std::ranges::unique(step.uses).begin(), step.uses.end());
}

}  // namespace

void Player::record(Inference& inference, const Knowledge& before) {
  cite_premises(inference, before);
  const Setup& setup = known.setup();
  proof::Step& step = inference.step;
  const Inference words(before, none);
  for (const Fact& fact : step.gives) {
    if (fact.variable == none || !fact.values.empty())
      step.facts.push_back(
          fact.variable == none
              ? words.formula(inference.derived.value_or(std::pair<int, Clue>()).second)
              : words.claim(fact.variable, fact.values));
  }
  for (const int id : inference.stated) step.facts.push_back(words.formula(setup.clues[id]));
  if (inference.clue != nullptr && step.where.empty()) step.where = inference.clue->label;
  if (inference.clue != nullptr && step.cells.empty()) step.cells = inference.clue->cells;
  if (step.where.empty() && !step.variables.empty())
    step.where =
        words.name(step.gives.empty() || step.gives[0].variable == none ? step.variables[0]
                                                                        : step.gives[0].variable);
  step.depth = depth_;
  step.candidates = known.values();
  steps_->push_back(std::move(step));
}

bool Player::suppose(const Move& move) {
  const int variable = move.target.variable;
  Inference inference(known, move.target.clue);
  const auto split =
      inference.clue == nullptr ? std::nullopt : prime_split_of(known, *inference.clue);
  if (!inference.narrows(variable, move.supposed) ||
      !inference.narrows(move.instead.variable, move.instead.values) ||
      (move.target.clue != none && !split))
    return false;
  const Values left = meet(known[variable], move.supposed);
  if (left.empty()) return false;
  inference.step.role = proof::Step::Role::suppose;
  inference.step.gives.push_back({variable, move.supposed});
  inference.finish((split ? prime_reason(inference, *split) + " " : "") + "Suppose " +
                   Inference(known, none).claim(variable, left.single() ? left : move.supposed) +
                   ".");
  ++depth_;
  take(inference, suppose_rule);
  return true;
}

bool Player::refute(const Move& move) {
  Player inside = *this;
  const std::size_t written = steps_ == nullptr ? 0 : steps_->size();
  const bool refuted = inside.suppose(move) && inside.play(move.refutation, {});
  work = inside.work + (known.values().size() / 8);
  if (!refuted) {
    if (steps_ != nullptr) steps_->resize(written);
    return false;
  }
  cost = inside.cost;
  known.step = inside.known.step;
  Inference inference(known, none);
  if (move.target.clue != none) inference.clues.push_back(move.target.clue);
  const Values left = meet(known[move.instead.variable], move.instead.values);
  inference.step.role = proof::Step::Role::resolve;
  inference.step.variables = {move.target.variable};
  inference.step.gives.push_back({move.instead.variable, left});
  inference.finish("So " +
                   inference.claim(move.instead.variable, !left.empty() && left.count() <= 2
                                                              ? left
                                                              : move.instead.values) +
                   ".");
  take(inference, cases_rule);
  return true;
}

}  // namespace sendmore::explaining
