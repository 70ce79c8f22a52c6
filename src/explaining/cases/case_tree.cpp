#include "explaining/cases/case_tree.hpp"

#include "explaining/cases/grower.hpp"

namespace sendmore::explaining {

namespace {

// A digit that is multiplied by itself cannot be read off a times table, and has to be tried.
bool is_squared(const Setup& setup, const Clue& clue, int symbol) {
  const auto holds_it = [&](int factor) {
    return factor == symbol || std::ranges::count(setup.numbers_with[symbol], factor) > 0;
  };
  return std::ranges::any_of(clue.equation().terms, [&](const Term& term) {
    return std::ranges::count_if(term.factors, holds_it) > 1;
  });
}

}  // namespace

CaseSetting::CaseSetting(const Knowledge& knowledge, std::vector<int> clue_ids)
    : known(knowledge), ids(std::move(clue_ids)) {
  if (ids.empty()) {
    ids = known.clue_ids();
    std::erase_if(ids, [&](int id) {
      return id == known.setup().all_digits || known.clue(id)->is_plain_sum ||
             !known.is_open(*known.clue(id));
    });
  }
  for (const int id : ids) clues.push_back(known.clue(id));
  idle.resize(ids.size());
}

CaseTree::CaseTree(CaseSetting& setting, bool keeps_nodes)
    : setting_(&setting),
      keeps_nodes_(keeps_nodes),
      used_(setting.idle.begin(), setting.idle.end()),
      tips_{none} {
  for (const Values& values : setting.known.values()) {
    set_.push_back(values.single() ? 1 : 0);
    rows_.push_back(values.low);
  }
}

bool CaseTree::try_values(int variable) {
  return Grower(*this, way_to_try(variable)).grow() && follow_clues();
}

// A digit need not be tried in full if a column lacks only it and the carry that comes in. A
// skeleton is better argued by rows.
CaseTree::Action CaseTree::way_to_try(int variable) const {
  constexpr int most_carries = 3;
  const Knowledge& known = setting_->known;
  for (int index = 0;
       index < size_of(used_) && known.setup().is_symbol(variable) && !known.setup().is_skeleton();
       ++index) {
    const Clue& clue = *setting_->clues[index];
    if (is_used(index) || clue.carry_in == none || is_set(clue.carry_in) ||
        known[clue.carry_in].count() > most_carries)
      continue;
    const auto is_there = [&](int leaf) {
      return is_set(leaf) || leaf == variable || leaf == clue.carry_in || leaf == clue.carry_out;
    };
    if (std::ranges::count(clue.leaves, variable) > 0 &&
        std::ranges::all_of(clue.leaves, is_there) && follows_from_a_try(clue) &&
        !is_squared(known.setup(), clue, variable))
      return {index, variable, {clue.carry_in}};
  }
  return {none, variable};
}

// What a clue could have given before the table is no result of a try.
bool CaseTree::follows_from_a_try(const Clue& clue) const {
  return std::ranges::any_of(
      clue.leaves, [&](int leaf) { return is_set(leaf) && !setting_->known.knows(leaf); });
}

// A whole number is worked out at once where it can be, before any of its columns.
bool CaseTree::follow_clues() {
  while (live() > 0 && size_of(actions_) < setting_->most_actions) {
    std::optional<Action> next;
    for (const bool whole_numbers : {true, false}) {
      for (int clue = 0; clue < size_of(used_) && !next; ++clue) {
        if (!is_used(clue)) next = action_for(clue, whole_numbers);
      }
    }
    if (!next) return true;
    if (!Grower(*this, std::move(*next)).grow()) return false;
  }
  return true;
}

std::optional<CaseTree::Action> CaseTree::action_for(int index, bool whole_numbers) const {
  const Clue& clue = *setting_->clues[index];
  const Setup& setup = setting_->known.setup();
  if (clue.result != none && whole_numbers && !is_set(clue.result) &&
      std::ranges::all_of(sources_of(setup, clue), [&](int symbol) { return is_set(symbol); }))
    return Action{index, clue.result};
  if (clue.kind == Clue::Kind::condition || clue.equation().kind == Equation::Kind::not_negative ||
      (clue.kind == Clue::Kind::statement) != whole_numbers)
    return std::nullopt;
  int open = none;
  for (const int variable : whole_numbers ? clue.variables : clue.leaves) {
    if (is_set(variable) || variable == clue.carry_out) continue;
    if (open != none) return std::nullopt;
    open = variable;
  }
  if (whole_numbers) {
    const auto holds_it = [&](const Term& term) { return power_in(term, open) > 0; };
    const Polynomial& terms = clue.equation().terms;
    const bool direct = open != none && clue.equation().kind == Equation::Kind::zero &&
                        std::ranges::count_if(terms, holds_it) == 1;
    return direct ? std::optional(Action{index, open}) : std::nullopt;
  }
  const bool finds_carry = clue.carry_out != none && !is_set(clue.carry_out);
  if (open == none && !finds_carry) return std::nullopt;
  // A carry has no column of its own, so it must not split a row.
  if (open != none && setup.is_carry(open))
    return setting_->known[open].count() <= setup.base()
               ? std::optional(Action{index, none, {open}})
               : std::nullopt;

  if (open != none && (is_squared(setup, clue, open) || !follows_from_a_try(clue)))
    return std::nullopt;
  return Action{index, open};
}

bool CaseTree::is_complete() const {
  return !has_open_clue() &&
         std::count(set_.begin(), set_.begin() + setting_->known.setup().symbols(), 0) == 0;
}

bool CaseTree::all_agree_on(int variable) const {
  for (std::size_t at = variable; at < rows_.size(); at += set_.size()) {
    if (rows_[at] != rows_[variable]) return false;
  }
  return is_set(variable);
}

std::vector<Fact> CaseTree::what_is_left() const {
  std::vector<Fact> facts;
  for (int variable = 0; variable < size_of(set_) && live() > 0; ++variable) {
    if (!is_set(variable) || setting_->known.knows(variable) ||
        setting_->known.setup().is_number(variable))
      continue;
    Values range = Values::of(rows_[variable]);
    DigitSet digits;
    for (std::size_t at = variable; at < rows_.size(); at += set_.size()) {
      range = {std::min(range.low, rows_[at]), std::max(range.high, rows_[at])};
      if (rows_[at] >= 0 && rows_[at] < max_base)
        digits |= DigitSet::of(static_cast<int>(rows_[at]));
    }
    facts.push_back(
        {variable, range.low >= 0 && range.high < max_base ? Values::of(digits) : range});
  }
  return facts;
}

std::vector<int> CaseTree::row_ends() const {
  std::vector<std::vector<int>> children(nodes_.size() + 1);
  for (int node = 0; node < size_of(nodes_); ++node)
    children[nodes_[node].parent + 1].push_back(node);
  std::vector<int> ends;
  for (std::vector<int> stack{none}; !stack.empty();) {
    const int node = stack.back();
    stack.pop_back();
    if (children[node + 1].empty() && node != none) ends.push_back(node);
    stack.insert(stack.end(), children[node + 1].rbegin(), children[node + 1].rend());
  }
  return ends;
}

proof::Cases CaseTree::cases() const {
  proof::Cases all;
  for (const Action& action : actions_) {
    if (action.variable == none) continue;
    all.variables.push_back(action.variable);
    all.tried.push_back(action.clue == none);
  }
  for (const int end : row_ends()) {
    proof::Cases::Row& row = all.rows.emplace_back();
    row.fits = nodes_[end].fault == Fault::nothing;
    for (int node = end; node != none; node = nodes_[node].parent) {
      if (actions_[nodes_[node].action].variable != none && nodes_[node].value != no_value)
        row.values.insert(row.values.begin(), nodes_[node].value);
    }
  }
  return all;
}

bool CaseTree::drop_idle_clues() {
  const Setup& setup = setting_->known.setup();
  std::vector<bool> needed(setting_->clues.size());
  std::vector<bool> read(set_.size());
  for (const Node& node : nodes_) {
    const int clue = node.fault >= Fault::fails ? node.about : actions_[node.action].clue;
    if (node.fault != Fault::nothing && clue != none) needed[clue] = true;
  }
  for (int clue = 0; clue < size_of(needed); ++clue) {
    for (const int leaf : needed[clue] ? setting_->clues[clue]->leaves : std::vector<int>())
      read[leaf] = true;
  }
  bool dropped = false;
  // Solutions that are to be listed need all their digits.
  for (auto action = actions_.rbegin(); action != actions_.rend() && live() <= 1; ++action) {
    if (action->clue == none) continue;
    const bool matters =
        needed[action->clue] || std::ranges::any_of(action->sets, [&](int variable) {
          return read[variable] || setup.is_letter(variable) ||
                 (setup.is_symbol(variable) && !setting_->clues[action->clue]->is_working);
        });
    for (const int leaf : matters ? setting_->clues[action->clue]->leaves : std::vector<int>())
      read[leaf] = true;
    setting_->idle[action->clue] = !matters;
    dropped = dropped || !matters;
  }
  return dropped;
}

}  // namespace sendmore::explaining
