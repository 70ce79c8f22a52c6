#include "explaining/explain.hpp"

#include <cmath>

#include "explaining/plan/planner.hpp"
#include "explaining/setup/names.hpp"

namespace sendmore::explaining {
namespace {

using proof::Verdict;

// This is a few seconds' worth.
constexpr std::uint64_t work_for_a_proof = 60'000'000;

constexpr int longest_proof = 9000;

// The facts that hold before the first step are marked as older than any.
Knowledge starting_knowledge(const Setup& setup, const Start& start, proof::Proof& proof) {
  proof.variables = setup.variables;
  for (const Clue& clue : setup.clues) proof.givens.push_back(clue.given);
  for (const auto& [symbol, digit] : start.digits)
    proof.entries.push_back({symbol, Values::of(digit)});
  for (const auto& [column, value] : start.carries) {
    const bool exists = column < size_of(setup.clues) &&
                        setup.clues[column].given.place == column &&
                        setup.clues[column].carry_out != none;
    // In a sum that both adds and subtracts, a written 1 may be a carry or a borrow.
    if (exists && setup.variables[setup.clues[column].carry_out].start.low == 0)
      proof.entries.push_back({setup.clues[column].carry_out, Values::of(value)});
  }
  Knowledge known(setup);
  known.step = none - 1;
  for (int symbol = 0; symbol < setup.symbols(); ++symbol) {
    if (known.knows(symbol)) known.narrow(symbol, known[symbol], proof.at_once);
  }
  for (const Fact& entry : proof.entries) known.narrow(entry.variable, entry.values, proof.at_once);
  known.step = 0;
  return known;
}

// This writes a step that needs no rule, since its fact has followed at once.
void say_outright(Player& player, int variable) {
  Inference inference(player.known, none);
  const Values values = player.known[variable];
  inference.step.variables = {variable};
  inference.step.gives.push_back({variable, values});
  inference.step.contradiction = values.empty();
  inference.finish(values.empty()
                       ? "Nothing is left for " + inference.name(variable) + "."
                       : "Only one digit is left, so " + inference.claim(variable, values) + ".");
  player.take(inference, last_place_rule);
}

// There cannot be more letters than digits.
bool say_too_many_letters(Player& player) {
  const Setup& setup = player.known.setup();
  const int digits = setup.puzzle.allowed_digits().size();
  if (size_of(setup.letters) <= digits) return false;
  Inference inference(player.known, none);
  inference.step.variables = setup.letters;
  inference.step.contradiction = true;
  inference.step.where = "the number of letters";
  inference.finish("There are " + number_text(size_of(setup.letters)) +
                   " different letters, and only " + number_text(digits) + " digits for them.");
  player.take(inference, last_place_rule);
  return true;
}

double ways_to_fill_in(const Knowledge& known) {
  const Setup& setup = known.setup();
  double ways = 1;
  // Each letter takes a digit from those after it.
  auto free = setup.base() -
              std::ranges::count_if(setup.letters, [&](int letter) { return known.knows(letter); });
  for (int symbol = 0; symbol < setup.symbols(); ++symbol) {
    const std::int64_t digits = known[symbol].count();
    ways *= static_cast<double>(digits > 1 && setup.puzzle.distinct(symbol)
                                    ? std::clamp<std::int64_t>(free--, 1, digits)
                                    : digits);
  }
  return ways;
}

// Tables that run through most of all the ways are a search, however they are set out.
bool is_brute_force(const Knowledge& start, const Script& script) {
  constexpr std::size_t many_cases = 200;
  std::vector<proof::Step> steps;
  Player player(start, &steps);
  for (const Move& move : script) player.play(move);
  std::size_t cases = 0;
  for (const proof::Step& step : steps) cases += step.cases.rows.size();
  return cases > many_cases && 2 * static_cast<double>(cases) > ways_to_fill_in(start);
}

void say_search(Player& player) {
  const double size = ways_to_fill_in(player.known);
  Inference inference(player.known, none);
  inference.step.trials = static_cast<std::uint64_t>(std::min(size, proof::most_trials));
  inference.step.where = "the whole puzzle";
  inference.finish("The rest takes a search, among " +
                   (size < proof::most_trials ? "at most " + number_text(inference.step.trials)
                                              : "more than a thousand million million") +
                   " ways to fill in the open digits.");
  player.take(inference, search_rule);
}

// Without a whole proof, the steps show the digits that the rules alone can find.
Script partial_script(const Knowledge& start, const Budget& budget) {
  Effort effort{budget, work_for_a_proof / 20};
  Player player(start);
  Script script;
  apply_rules(player, {usual_order()}, {}, effort, adding_to(script));
  Goal found{player.known.refuted ? Goal::Kind::contradiction : Goal::Kind::digits};
  for (int symbol = 0; symbol < start.setup().symbols(); ++symbol) {
    if (player.known.knows(symbol)) found.wanted.push_back(symbol);
  }
  effort.work = 0;
  return trim(Player(start), script, found, effort) < longest_proof ? script : Script();
}

// If the solutions agree on all the letters of the questions, the proof needs only those.
bool narrow_to_questions(const model::Puzzle& puzzle, Goal& goal) {
  std::vector<int> asked;
  for (const model::Question& question : puzzle.questions) {
    if (question.kind == model::Question::Kind::solution_count) return false;
    const std::vector<int> own =
        symbols_of(puzzle, {.first = question.expression.first, .left = question.expression.root});
    asked.insert(asked.end(), own.begin(), own.end());
  }
  const auto is_forced = [&](int symbol) { return std::ranges::count(goal.wanted, symbol) > 0; };
  if (asked.empty() || !std::ranges::all_of(asked, is_forced) ||
      std::ranges::count(puzzle.choices, model::Choice::Kind::entries, &model::Choice::kind) > 0)
    return false;
  goal.kind = Goal::Kind::digits;
  goal.wanted = asked;
  return true;
}

// A proof may open by telling twin letters apart, by their order or by a prime.
std::vector<Script> openings_for(const Knowledge& start, const Goal& goal) {
  std::vector<Script> openings(1);
  const std::vector<std::array<int, 2>> twins =
      goal.has_all_solutions && start.setup().puzzle.questions.empty()
          ? twin_letters(start.setup())
          : std::vector<std::array<int, 2>>();
  if (twins.empty() || goal.solutions.empty()) return openings;
  Script& by_order = openings.emplace_back();
  for (const auto& [a, b] : twins)
    by_order.push_back({&symmetry_rule, {.other = b, .variable = a}});
  for (int id = 0; id < size_of(start.setup().clues); ++id) {
    const Clue& clue = start.setup().clues[id];
    if (!prime_split_of(start, clue) || (!clue.rule.empty() && clue.rule != place_value_rule.name))
      continue;
    Script& by_prime = openings.emplace_back();
    if (!clue.rule.empty()) by_prime.push_back({&place_value_rule, {.other = id}});
    by_prime.push_back({&symmetry_rule, {id, twins[0][1], twins[0][0]}});
  }
  return openings;
}

struct Plan {
  Script script{};
  Goal goal{};
  int cost = longest_proof;
};

std::optional<Plan> best_plan(const Knowledge& start, const Goal& goal, const Budget& budget) {
  std::optional<Plan> best;
  for (const Script& opening : openings_for(start, goal)) {
    Player player(start);
    if (!std::ranges::all_of(opening, [&](const Move& move) { return player.play(move); }))
      continue;
    Plan plan{opening, opening.empty() ? goal : keeping_to(goal, player.known)};
    Effort effort{budget, work_for_a_proof};
    const std::optional<Script> rest = plan_proof(player.known, plan.goal, effort);
    if (!rest || is_brute_force(player.known, *rest)) continue;
    player.play(*rest, plan.goal);
    plan.script.insert(plan.script.end(), rest->begin(), rest->end());
    // A proof that shows how the solutions arise is better than any that leaves them to a search.
    const bool leaves_search =
        plan.goal.kind == Goal::Kind::digits && plan.goal.solutions.size() > 1;
    plan.cost = leaves_search && player.cost < longest_proof ? longest_proof - 1 : player.cost;
    if (plan.cost < (best ? best->cost : longest_proof)) best = std::move(plan);
  }
  return best;
}

std::string remainder_of(const Knowledge& known, const std::vector<proof::Step>& steps) {
  const Inference words(known, none);
  std::vector<std::string> equations;
  const std::optional<std::vector<int>> clues =
      known.listed ? std::nullopt : remaining_clues(known);
  for (const int id : clues.value_or(std::vector<int>()))
    equations.push_back(words.formula(known.clue(id)->equation()));
  std::vector<std::string> swaps;
  for (const proof::Step& step : steps) {
    if (step.role == proof::Step::Role::symmetry)
      swaps.push_back(words.name(step.swapped[0]) + " with " + words.name(step.swapped[1]));
  }
  std::string text;
  if (!equations.empty()) text = "The open letters need only meet " + listed(equations) + ".";
  if (clues && clues->empty() &&
      !std::ranges::all_of(known.setup().letters, [&](int letter) { return known.knows(letter); }))
    text = "The other letters may have any digits that are free.";
  if (!swaps.empty())
    text += (text.empty() ? "Swapping " : " Swapping ") + listed(swaps, " or ") + " gives more.";
  return text;
}

// A proof that uses these words says first what they mean.
constexpr std::string_view misses_its_carry =
    "A column falls short, or goes over, if it cannot make the carry that the next one needs.";
constexpr auto glossary = std::to_array<std::pair<std::string_view, std::string_view>>({
    {" remainder", "A remainder is what a subtraction leaves, before a digit is brought down."},
    {"start of the dividend", "The start of the dividend is the part above the first row."},
    {"by its digits", "“By its digits” gives the nearest value that fits what is known of them."},
    {"fall short", misses_its_carry},
    {"go over", misses_its_carry},
});

std::vector<std::string> introduction_for(const Setup& setup,
                                          const std::vector<proof::Step>& steps) {
  std::vector<std::string> sentences;
  if (steps.empty()) return sentences;
  sentences = setup.definitions;
  if (setup.is_skeleton() && setup.puzzle.layout.rows.size() > 3)
    sentences.emplace_back("The rows of working are counted from the top.");
  if (setup.has_subtraction)
    sentences.emplace_back(
        "A subtraction is worked as the addition that checks it: what is taken away and what is "
        "left make the number above.");
  const auto says = [&](std::string_view words) {
    return std::ranges::any_of(steps, [&](const proof::Step& step) {
      return step.text.find(words) != std::string::npos ||
             std::ranges::any_of(step.table.rows,
                                 [&](const auto& row) { return row.back().ends_with(words); });
    });
  };
  for (const auto& [words, meaning] : glossary) {
    if (says(words) && std::ranges::count(sentences, meaning) == 0) sentences.emplace_back(meaning);
  }
  const auto can_be_negative = [](const proof::Variable& variable) {
    return variable.start.low < 0;
  };
  if (std::ranges::any_of(setup.variables, can_be_negative))
    sentences.emplace_back(
        "Carries go to the left side of a column, and a negative one is a borrow.");
  if (setup.base() != 10)
    sentences.push_back(
        "Columns are counted from the right. The steps write every number in decimal, and a column "
        "carries 1 for each " +
        std::to_string(setup.base()) + ".");
  return sentences;
}

Verdict verdict_of(const Knowledge& known, const Goal& whole) {
  if (known.refuted) return Verdict::impossible;
  if (std::ranges::any_of(whole.wanted, [&](int symbol) { return !known.knows(symbol); }))
    return Verdict::answered;
  return whole.solutions.size() == 1 ? Verdict::unique : Verdict::several;
}

// However many solutions there are, the rules may bring them down to an equation or two.
void sum_up_solutions(Player& player, Goal goal, const Budget& budget) {
  goal.kind = Goal::Kind::solutions;
  Effort effort{budget, work_for_a_proof / 100};
  Player draft(player.known);
  Script script;
  apply_rules(draft, {usual_order()}, goal, effort, adding_to(script));
  if (!goal.is_reached(draft.known)) return;
  trim(Player(player.known), script, goal, effort);
  player.play(script, goal);
}

void write_proof(const Setup& setup, Explanation& explanation, const Budget& budget) {
  proof::Proof& proof = explanation.proof;
  const Knowledge start = starting_knowledge(setup, {}, proof);
  Player player(start, &proof.steps);
  if (!say_too_many_letters(player) && start.emptied != none) say_outright(player, start.emptied);
  if (player.known.refuted) {
    proof.verdict = Verdict::impossible;
    return;
  }
  const std::optional<Goal> whole = goal_of(start, budget);
  Goal goal = whole.value_or(Goal());
  const bool is_narrowed = narrow_to_questions(setup.puzzle, goal);
  std::optional<Plan> plan = whole ? best_plan(start, goal, budget) : std::nullopt;
  if (!plan && goal.kind == Goal::Kind::solutions)
    plan = best_plan(start, {Goal::Kind::digits, goal.wanted, goal.solutions}, budget);
  for (const Move& move : plan ? plan->script : partial_script(start, budget)) player.play(move);
  if (player.known.refuted || (plan && whole))
    proof.verdict = verdict_of(player.known, whole.value_or(Goal()));
  if (proof.verdict == Verdict::several && is_narrowed) proof.verdict = Verdict::answered;
  const bool all_known =
      std::ranges::all_of(std::span(player.known.values()).first(setup.symbols()), &Values::single);
  if (proof.verdict == Verdict::several && !all_known && !player.known.listed &&
      !remaining_clues(player.known)) {
    sum_up_solutions(player, goal, budget);
    // Place values may still sum up the solutions, however many there are.
    for (Move move{&place_value_rule}; !remaining_clues(player.known) && player.play(move);)
      move.target = {};
    if (!remaining_clues(player.known)) say_search(player);
  }
  if (proof.verdict == Verdict::several)
    explanation.remainder = remainder_of(player.known, proof.steps);
  if (proof.verdict == Verdict::unfinished && !budget.spent()) say_search(player);
  for (int symbol = 0; symbol < setup.symbols() && proof.verdict == Verdict::unique; ++symbol)
    explanation.solution.push_back(static_cast<Digit>(player.known[symbol].low));
}

void offer_choice(Player& player, const Goal& goal, int symbol) {
  DigitSet digits;
  for (const auto& solution : goal.solutions)
    digits |= DigitSet::of(static_cast<int>(solution[symbol]));
  Inference inference(player.known, none);
  inference.step.role = proof::Step::Role::choose;
  inference.step.gives.push_back({symbol, Values::of(digits.lowest())});
  const std::string start =
      goal.solutions.size() == 1 || !goal.wanted.empty()
          ? "No short argument gives the next digit. It turns out that "
          : "No further digit is forced, so you may choose" +
                (goal.has_all_solutions
                     ? ": " + inference.name(symbol) + " can be " + values_text(Values::of(digits))
                     : "") +
                ". Say that ";
  inference.finish(start + inference.claim(symbol, Values::of(digits.lowest())) + ".");
  player.take(inference, choice_rule);
}

// Whoever has filled in a whole column has settled its carries, whether or not they are written.
void settle_carries(Knowledge& known, proof::Proof& proof) {
  const Setup& setup = known.setup();
  known.step = none - 1;
  for (int id = 0; id < size_of(setup.clues) && known.emptied == none; ++id) {
    const Clue& clue = setup.clues[id];
    const auto is_there = [&](int leaf) { return known.knows(leaf) || setup.is_carry(leaf); };
    if (clue.kind != Clue::Kind::column || !std::ranges::all_of(clue.leaves, is_there)) continue;
    Player player(known);
    for (const Rule* rule : {&arithmetic_rule, &carry_bound_rule, &arithmetic_rule}) {
      if (!player.known.refuted) player.play(Move{rule, {id}});
    }
    for (const int carry : clue.leaves) {
      if (player.known.refuted || known.knows(carry) || !player.known.knows(carry)) continue;
      proof.entries.push_back({carry, player.known[carry]});
      known.narrow(carry, player.known[carry], proof.at_once);
    }
  }
  known.step = 0;
}

void write_next_steps(const Setup& setup, const Start& from, proof::Proof& proof,
                      const Budget& budget) {
  Knowledge start = starting_knowledge(setup, from, proof);
  settle_carries(start, proof);
  Player player(start, &proof.steps);
  std::vector<int> open;
  for (int symbol = 0; symbol < setup.symbols(); ++symbol) {
    if (std::ranges::count(from.digits, symbol, &std::pair<int, int>::first) == 0)
      open.push_back(symbol);
  }
  const auto settled = std::ranges::find_if(open, [&](int symbol) { return start.knows(symbol); });
  std::optional<Goal> goal = start.emptied == none ? goal_of(start, budget) : Goal();
  if (!goal) return;
  if (start.emptied != none || (settled != open.end() && !goal->solutions.empty())) {
    say_outright(player, start.emptied != none ? start.emptied : *settled);
  } else {
    std::erase_if(goal->wanted, [&](int symbol) { return start.knows(symbol); });
    if (!goal->solutions.empty()) goal->kind = Goal::Kind::any_digit;
    Effort effort{budget, work_for_a_proof};
    const bool can_prove = goal->solutions.empty() || !goal->wanted.empty();
    const std::optional<Script> script =
        can_prove ? plan_proof(start, *goal, effort) : std::nullopt;
    if (script) player.play(*script, *goal);
    if (!script && !goal->solutions.empty() && !open.empty() && !budget.spent())
      offer_choice(player, *goal, goal->wanted.empty() ? open[0] : goal->wanted[0]);
  }
  if (player.known.refuted) proof.verdict = Verdict::impossible;
}

}  // namespace

Explanation explain(const model::Puzzle& puzzle, const Budget& budget) {
  Explanation explanation{puzzle};
  explanation.difficulty = grade(puzzle, budget);
  if (puzzle.cells.size() > largest_puzzle) return explanation;
  const Setup setup(puzzle);
  write_proof(setup, explanation, budget);
  explanation.introduction = introduction_for(setup, explanation.proof.steps);
  explanation.timed_out = budget.spent();
  return explanation;
}

Explanation next_steps(const model::Puzzle& puzzle, const Start& start, const Budget& budget) {
  Explanation explanation{puzzle};
  // One step can still be read where a whole proof could not.
  if (puzzle.cells.size() > 10 * largest_puzzle) return explanation;
  const Setup setup(puzzle);
  write_next_steps(setup, start, explanation.proof, budget);
  explanation.introduction = introduction_for(setup, explanation.proof.steps);
  explanation.timed_out = explanation.proof.steps.empty() && budget.spent();
  return explanation;
}

std::optional<int> wrong_carry(const model::Puzzle& puzzle, const Start& start,
                               const Budget& budget) {
  if (start.carries.empty() || puzzle.cells.size() > largest_puzzle) return std::nullopt;
  const Setup setup(puzzle);
  Start so_far{start.digits};
  for (const auto& carry : start.carries) {
    so_far.carries.push_back(carry);
    proof::Proof unused;
    const Knowledge known = starting_knowledge(setup, so_far, unused);
    const std::optional<Goal> goal = known.emptied == none ? goal_of(known, budget) : Goal();
    if (goal && goal->solutions.empty()) return carry.first;
  }
  return std::nullopt;
}

int weight_of(const proof::Step& step) { return rule_called(step.rule).weight; }

std::string_view idea_of(const proof::Step& step) { return rule_called(step.rule).idea; }

}  // namespace sendmore::explaining
