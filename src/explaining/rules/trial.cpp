// One clue is tried with each of a few values. The rows are left to the reader.
#include "explaining/cases/case_tree.hpp"
#include "explaining/rules/rules.hpp"
#include "explaining/setup/names.hpp"

namespace sendmore::explaining {
namespace {

// Two ways are worth naming in full, since the digits of each go together.
std::string ways_text(const Inference& inference, const proof::Cases& cases) {
  const auto ways = std::ranges::count(cases.rows, true, &proof::Cases::Row::fits);
  if (cases.variables.size() != 2 || ways != 2 ||
      !std::ranges::none_of(inference.step.gives,
                            [](const Fact& fact) { return fact.values.single(); }) ||
      !std::ranges::all_of(cases.variables,
                           [&](int each) { return inference.setup.is_letter(each); }))
    return {};
  std::vector<std::string> pairs;
  for (const proof::Cases::Row& row : cases.rows) {
    if (row.fits)
      pairs.push_back(number_text(row.values[0]) + " and " + number_text(row.values[1]));
  }
  return inference.name(cases.variables[0]) + " and " + inference.name(cases.variables[1]) +
         " are " + listed(pairs, ", or ");
}

bool try_each(Inference& inference, int clue, int variable) {
  CaseSetting setting(inference.known, {clue});
  CaseTree tree(setting, true);
  const bool is_whole = tree.try_values(variable) && !tree.has_open_clue();
  inference.work = setting.work;
  if (!is_whole) return false;
  std::vector<Fact> facts = tree.what_is_left();
  std::erase_if(facts, [&](const Fact& fact) {
    return !inference.narrows(fact.variable, fact.values) ||
           (inference.setup.is_carry(fact.variable) && !fact.values.single());
  });
  if (facts.empty() && tree.live() > 0) return false;
  inference.step.cases = tree.cases();
  inference.step.gives = facts;
  inference.step.contradiction = tree.live() == 0;
  for (proof::Cases::Row& row : inference.step.cases.rows) row.written = false;
  inference.step.trials = inference.step.cases.rows.size();
  const std::string ways = ways_text(inference, inference.step.cases);
  std::vector<std::string> claims{ways};
  for (const Fact& fact : facts) {
    if (inference.setup.is_carry(fact.variable) ? !inference.finds_last_digit() : ways.empty())
      claims.push_back(inference.claim(fact.variable, fact.values));
  }
  const std::string name = inference.setup.is_letter(variable) ? inference.name(variable) : "digit";
  const bool only_adds =
      inference.clue->kind != Clue::Kind::condition &&
      std::ranges::all_of(
          inference.known.reduced(inference.clue->equation()).terms, [&](const Term& term) {
            return is_linear(term) && (magnitude(term.coefficient) == 1 || is_constant(term) ||
                                       term.factors[0] == inference.clue->carry_out);
          });

  const std::string way = only_adds && inference.setup.is_letter(variable)
                              ? ". With the digits still free, "
                              : ". Trying each " + name + " shows that ";
  inference.finish(inference.opening() + (tree.live() == 0 ? ". No " + name + " that is left fits."
                                                           : way + joined_claims(claims) + "."));
  return true;
}

void find_trial(Inference& inference, Target& target) {
  constexpr std::int64_t most_values = 10;
  const Clue& clue = *inference.clue;
  const Setup& setup = inference.setup;
  std::vector<int> open;
  for (const int leaf : clue.leaves) {
    if (!inference.known.knows(leaf) && leaf != clue.carry_out) open.push_back(leaf);
  }
  if (clue.is_plain_sum || open.empty() ||
      open.size() > (clue.kind == Clue::Kind::condition ? 1 : 2))
    return;
  const int variable = *std::ranges::min_element(open, {}, [&](int leaf) {
    return std::pair(setup.is_carry(leaf), inference.known[leaf].count());
  });
  if (inference.known[variable].count() <= most_values) try_each(inference, target.clue, variable);
}

}  // namespace

const Rule trial_rule{"trial", 4, "Few digits are left there: try each.", Rule::Reach::clue,
                      find_trial};

}  // namespace sendmore::explaining
