// Cases are set out as a table. Some values are tried, and clues give the others, until few rows
// fit.
#include "explaining/cases/table.hpp"
#include "explaining/cases/case_tree.hpp"
#include "explaining/rules/rules.hpp"
#include "explaining/setup/names.hpp"

namespace sendmore::explaining {
namespace {

// Once a single row is left, the rest of a long form is plainer in steps than in more columns.
bool ends_sooner(CaseSetting& setting, const CaseTree& tree) {
  int last = 0;
  for (const CaseTree::Node& node : tree.nodes())
    last = node.fault == CaseTree::Fault::nothing ? last : std::max(last, node.action);
  if (tree.live() != 1 || setting.known.setup().puzzle.relations.size() == 1 ||
      last + 1 >= size_of(tree.actions()))
    return false;
  setting.most_actions = last + 1;
  return true;
}

// Blanks that no later clue reads are worked out only to be thrown away, so a second run skips
// them.
std::optional<CaseTree> grown_tree(CaseSetting& setting, const std::vector<int>& tried) {
  std::optional<CaseTree> tree;
  do {
    tree.emplace(setting, true);
    for (const int variable : tried) {
      if (tree->live() > 0 && size_of(tree->actions()) < setting.most_actions &&
          !tree->is_set(variable) && !tree->try_values(variable))
        return std::nullopt;
    }
  } while (tree->drop_idle_clues() || ends_sooner(setting, *tree));
  return tree;
}

void find_table(Inference& inference, Target& target) {
  constexpr std::size_t most_named = 4;
  CaseSetting setting(inference.known);
  if (target.most_rows != none) setting.most_rows = target.most_rows;
  const std::optional<CaseTree> tree = grown_tree(setting, target.tried);
  inference.work = setting.work;
  if (!tree || tree->actions().empty()) return;
  // A step that saves more rows than this is worth its words, so trimming need not look further.
  constexpr int spare_rows = 20;
  if (target.most_rows == none) target.most_rows = (3 * tree->leaves() / 2) + spare_rows;
  std::vector<std::string> claims;
  for (const Fact& fact : tree->what_is_left()) {
    if (!fact.values.single() || !inference.narrows(fact.variable, fact.values)) continue;
    inference.step.gives.push_back(fact);
    if (inference.setup.is_symbol(fact.variable))
      claims.push_back(inference.claim(fact.variable, fact.values));
  }
  inference.step.contradiction = tree->live() == 0;
  inference.lists_solutions = tree->live() > 0 && tree->is_complete();
  if (!inference.tells_anything()) return;
  write_table(inference, *tree);
  std::string& after = inference.step.after_table;
  if (tree->live() == 0) {
    after = "No row fits.";
  } else if (tree->live() > 1) {
    after = claims.empty() ? "Those that fit are all the ways."
                           : "In every row that fits, " + listed(claims) + ".";
  } else {
    const bool is_brief =
        claims.size() <= most_named && !claims.empty() && !inference.setup.puzzle.has_blanks();
    after = is_brief ? "So " + listed(claims) + "." : "Only one row fits, so those are the digits.";
  }
}

}  // namespace

const Rule table_rule{"table", 5,
                      "No single rule applies now. Try each digit that is left for one letter, and "
                      "follow it through.",
                      Rule::Reach::planned, find_table};

}  // namespace sendmore::explaining
