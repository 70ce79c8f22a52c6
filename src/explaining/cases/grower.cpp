#include "explaining/cases/grower.hpp"

namespace sendmore::explaining {
namespace {

// These are about the words that a cell, the reason for a failure and a column's mention take. The
// reader's work on a row is counted with its reason.
constexpr int cell_cost = 1;
constexpr int failure_cost = 7;
constexpr int shared_failure_cost = 3;
constexpr int column_cost = 5;
constexpr int most_digits_tried = 10'000;

}  // namespace

CaseTree::Grower::Grower(CaseTree& tree, Action action)
    : tree_(tree),
      setting_(*tree.setting_),
      setup_(setting_.known.setup()),
      action_(std::move(action)),
      clue_(action_.clue == none ? nullptr : setting_.clues[action_.clue]) {
  for (int symbol = 0; symbol < setup_.symbols(); ++symbol) {
    if (tree_.is_set(symbol) && (setup_.is_letter(symbol) || setup_.puzzle.rules.blanks_differ))
      earlier_.push_back(symbol);
  }
  const auto set = [&](int variable) {
    if (!tree_.is_set(variable)) action_.sets.push_back(variable);
    tree_.set_[variable] = 1;
  };
  for (const int carry : action_.sets) tree_.set_[carry] = 1;
  finds_carry_ = clue_ != nullptr && clue_->carry_out != none && !tree_.is_set(clue_->carry_out);
  if (finds_carry_) set(clue_->carry_out);
  if (action_.variable != none) {
    set(action_.variable);
    for (const model::Cell cell : setup_.variables[action_.variable].cells) {
      if (cell.is_symbol()) set(cell.symbol());
    }
  }
  find_completed_numbers();
  sort_clues();
}

void CaseTree::Grower::find_completed_numbers() {
  for (const int variable : action_.sets) {
    for (const int number : setup_.numbers_with[variable]) {
      const auto is_there = [&](model::Cell cell) {
        return !cell.is_symbol() || tree_.is_set(cell.symbol());
      };
      if (tree_.is_set(number) || !std::ranges::all_of(setup_.variables[number].cells, is_there))
        continue;
      tree_.set_[number] = 1;
      numbers_.push_back(number);
    }
  }
}

void CaseTree::Grower::sort_clues() {
  if (clue_ != nullptr) tree_.used_[action_.clue] = 1;
  setting_.work += 10 + setting_.clues.size();
  for (int index = 0; index < size_of(setting_.clues); ++index) {
    const Clue& clue = *setting_.clues[index];
    if (tree_.is_used(index) ||
        std::ranges::find_first_of(clue.leaves, action_.sets) == clue.leaves.end())
      continue;
    if (std::ranges::all_of(clue.leaves, [&](int leaf) { return tree_.is_set(leaf); })) {
      finished_.push_back(index);
      tree_.used_[index] = 1;
    } else if (clue.kind != Clue::Kind::condition &&
               clue.equation().kind != Equation::Kind::multiple &&
               (clue.is_working || !tree_.action_for(index, false))) {
      // A clue that is about to give a digit shows its fault better then.
      touched_.push_back(index);
    }
  }
}

bool CaseTree::Grower::grow() {
  const std::size_t width = tree_.set_.size();
  const int variable = action_.variable;
  const bool is_number = variable != none && setup_.is_number(variable);
  // A number with a step has few values, which are quicker to run through than its digits.
  const bool by_digits = is_number && setting_.known[variable].step == 1;
  std::int64_t unit = 1;
  for (std::size_t i = 1; by_digits && i < setup_.variables[variable].cells.size(); ++i)
    unit *= setup_.base();
  if (clue_ == nullptr && !by_digits && setting_.known[variable].count() > setting_.most_rows)
    return false;
  for (int row = 0; row < tree_.live(); ++row) {
    row_.assign(tree_.rows_.begin() + static_cast<std::ptrdiff_t>(row * width),
                tree_.rows_.begin() + static_cast<std::ptrdiff_t>((row + 1) * width));
    parent_ = tree_.tips_[row];
    children_ = 0;
    if (clue_ == nullptr) {
      by_digits ? try_digits(setup_.variables[variable].cells, 0, unit) : try_range();
    } else if (clue_->kind == Clue::Kind::condition) {
      work_out_result();
    } else if (variable == none) {
      work_out_carries();
    } else {
      clue_->kind == Clue::Kind::statement ? work_out_number() : work_out_digit();
    }
    if (children_ == 0) add(no_value, {Fault::no_value});
    if (tree_.dead_ + size_of(tips_) > setting_.most_rows) return false;
  }
  tree_.cost_ += variable == none ? 0 : column_cost;
  tree_.rows_ = std::move(rows_);
  tree_.tips_ = std::move(tips_);
  tree_.actions_.push_back(std::move(action_));
  return true;
}

// Nobody tries a digit against an order such as A < B, or a number that is not of its kind.
bool CaseTree::Grower::is_worth_trying() {
  return std::ranges::all_of(finished_, [&](int index) {
    const Clue& clue = *setting_.clues[index];
    const bool is_order = clue.equation().kind == Equation::Kind::not_negative &&
                          clue.variables == clue.leaves && clue.leaves.size() == 2 &&
                          clue.left.size() + clue.right.size() == 2;
    if (clue.subject == action_.variable ? meets_condition(clue)
                                         : !is_order || total_of(clue.equation()) >= 0)
      return true;
    if (std::ranges::count(action_.orders, index) == 0) action_.orders.push_back(index);
    return false;
  });
}

void CaseTree::Grower::try_range() {
  const Values& values = setting_.known[action_.variable];
  for (std::int64_t value = values.low; value <= values.high; value += values.step) {
    if (!values.has(value) || tree_.dead_ > setting_.most_rows) continue;
    setting_.work += 1;
    // Nobody tries a digit that is taken, but whether a multiple fits is seen only by writing it
    // down.
    const Verdict verdict = place(action_.variable, value);
    if (setup_.is_number(action_.variable) ||
        (verdict.fault == Fault::nothing && is_worth_trying()))
      add(value, verdict);
  }
}

void CaseTree::Grower::try_digits(std::span<const model::Cell> cells, std::int64_t value,
                                  std::int64_t unit) {
  const Values& values = setting_.known[action_.variable];
  if (cells.empty()) {
    if (values.has(value) && place(action_.variable, value).fault == Fault::nothing &&
        is_worth_trying())
      add(value, {});
    return;
  }
  const model::Cell cell = cells[0];
  DigitSet digits =
      cell.is_symbol() ? setting_.known[cell.symbol()].digits() : DigitSet::of(cell.digit());
  const bool is_new = cell.is_symbol() && std::ranges::count(action_.sets, cell.symbol()) > 0;
  if (cell.is_symbol() && !is_new) digits = DigitSet::of(static_cast<int>(row_[cell.symbol()]));
  for (const int digit : digits) {
    const std::int64_t start = value + (digit * unit);
    setting_.work += 1;
    // Nobody runs through thousands of numbers, even if few of them get a row.
    if (++tries_ > most_digits_tried) tree_.dead_ = setting_.most_rows + 1;
    if (start + unit > values.low && start <= values.high &&
        tree_.dead_ + size_of(tips_) <= setting_.most_rows)
      try_digits(cells.subspan(1), start, unit / setup_.base());
  }
}

void CaseTree::Grower::work_out_number() {
  const int variable = action_.variable;
  const Equation& equation = clue_->equation();
  row_[variable] = 0;
  const Wide rest = -total_of(equation);
  row_[variable] = 1;
  const Wide factor = total_of(equation) + rest;
  if (factor == 0) {
    // Nothing depends on the number, so it has to be tried.
    if (rest == 0 && setting_.known[variable].count() > setting_.most_rows)
      tree_.dead_ += setting_.most_rows + 1;
    if (rest == 0 && setting_.known[variable].count() <= setting_.most_rows) try_range();
    return;
  }
  const int power =
      power_in(*std::ranges::find_if(
                   equation.terms, [&](const Term& term) { return power_in(term, variable) > 0; }),
               variable);
  const Wide value = root_below(rest / factor, power);
  if (rest % factor != 0 || value < 0 || value > INT64_MAX / 2) return;
  row_[variable] = static_cast<std::int64_t>(value);
  if (total_of(equation) == 0) add(row_[variable], place(variable, row_[variable]));
}

void CaseTree::Grower::work_out_result() {
  if (!setting_.calculator) setting_.calculator.emplace(setup_.puzzle);
  const Assignment digits(row_.begin(), row_.begin() + setup_.symbols());
  const std::optional<lower::Calculator::Fraction> value =
      setting_.calculator->small_value(clue_->source, digits);
  // No table should ask a reader to work with numbers as large as that.
  if (!value && setting_.calculator->overflowed()) tree_.dead_ += setting_.most_rows + 1;
  if (!value || value->below != 1) return;
  const Values& range = setup_.variables[action_.variable].start;
  if (value->above < range.low || value->above > range.high) {
    add(no_value, {value->above < range.low ? Fault::too_small : Fault::too_large, action_.clue});
  } else {
    add(value->above, place(action_.variable, value->above));
  }
}

// This takes the carry out of a column's total, which is without it, if it is still to be found.
bool CaseTree::Grower::settle_carry(Wide total) {
  if (!finds_carry_) return allows(clue_->equation(), {total, total});
  if (residue(total, setup_.base()) != 0) return false;
  row_[clue_->carry_out] = static_cast<std::int64_t>(total) / setup_.base();
  return true;
}

void CaseTree::Grower::work_out_digit() {
  const int carry = action_.sets[0] == clue_->carry_in ? clue_->carry_in : none;
  const Values carries = carry == none ? Values::of(0) : setting_.known[carry];
  Wide miss = 0;
  for (std::int64_t value = carries.high; value >= carries.low; --value) {
    if (carry != none) row_[carry] = value;
    if (carries.has(value)) add_fitting_digits(miss);
  }
  // A digit may give the right ending and yet not the carry that the column needs.
  if (children_ == 0 && miss != 0)
    add(no_value, {miss > 0 ? Fault::too_large : Fault::too_small, action_.clue});
}

void CaseTree::Grower::add_fitting_digits(Wide& miss) {
  const int symbol = action_.variable;
  const auto total_with = [&](int digit) {
    row_[symbol] = digit;
    if (finds_carry_) row_[clue_->carry_out] = 0;
    fill_numbers();
    return total_of(clue_->equation());
  };
  const Wide first = total_with(0);
  const Wide slope = total_with(1) - first;
  for (int digit = 0; digit < setup_.base(); ++digit) {
    const Wide total = first + (slope * digit);
    if (clue_->kind == Clue::Kind::column && residue(total, setup_.base()) == 0) miss = total;
    if (!settle_carry(total)) continue;
    Verdict verdict = place(symbol, digit);
    if (verdict.fault == Fault::nothing && finds_carry_ &&
        !setting_.known[clue_->carry_out].has(row_[clue_->carry_out]))
      verdict = {row_[clue_->carry_out] > setting_.known[clue_->carry_out].low ? Fault::too_large
                                                                               : Fault::too_small,
                 action_.clue};
    add(digit, verdict);
  }
}

void CaseTree::Grower::work_out_carries() {
  const int carry = action_.sets[0] == clue_->carry_out ? none : action_.sets[0];
  const Values values = carry == none ? Values::of(0) : setting_.known[carry];
  for (std::int64_t value = values.low; value <= values.high; ++value) {
    if (carry != none) row_[carry] = value;
    if (finds_carry_) row_[clue_->carry_out] = 0;
    if (values.has(value) && settle_carry(total_of(clue_->equation())) &&
        (!finds_carry_ || setting_.known[clue_->carry_out].has(row_[clue_->carry_out])))
      add(value, {});
  }
  if (children_ == 0) add(0, {Fault::fails, action_.clue});
}

CaseTree::Grower::Verdict CaseTree::Grower::place_digit(int symbol, int digit) {
  for (const std::vector<int>* symbols : {&earlier_, &placed_}) {
    for (const int other : *symbols) {
      if (row_[other] == digit && setup_.must_differ(symbol, other)) return {Fault::taken, digit};
    }
  }
  row_[symbol] = digit;
  return {setting_.known[symbol].has(digit) ? Fault::nothing : Fault::ruled_out, symbol};
}

CaseTree::Grower::Verdict CaseTree::Grower::place(int variable, std::int64_t value) {
  placed_.clear();
  if (setup_.is_symbol(variable))
    return value < setup_.base() ? place_digit(variable, static_cast<int>(value))
                                 : Verdict{Fault::misfit};
  row_[variable] = value;
  const std::vector<model::Cell>& cells = setup_.variables[variable].cells;
  Verdict verdict;
  std::int64_t rest = value;
  for (auto cell = cells.rbegin(); cell != cells.rend(); ++cell, rest /= setup_.base()) {
    const auto digit = static_cast<int>(rest % setup_.base());
    if (!cell->is_symbol() || std::ranges::count(action_.sets, cell->symbol()) == 0 ||
        std::ranges::count(placed_, cell->symbol()) > 0) {
      if (digit != (cell->is_symbol() ? row_[cell->symbol()] : cell->digit()))
        return {Fault::misfit};
      continue;
    }
    if (const Verdict own = place_digit(cell->symbol(), digit); verdict.fault == Fault::nothing)
      verdict = own;
    row_[cell->symbol()] = digit;
    placed_.push_back(cell->symbol());
  }
  const bool in_range =
      value >= setting_.known[variable].low && value <= setting_.known[variable].high;
  return in_range && (verdict.fault != Fault::nothing || setting_.known[variable].has(value))
             ? verdict
             : Verdict{Fault::misfit};
}

void CaseTree::Grower::fill_numbers() {
  for (const int number : numbers_) {
    row_[number] = 0;
    for (const model::Cell cell : setup_.variables[number].cells)
      row_[number] =
          (row_[number] * setup_.base()) + (cell.is_symbol() ? row_[cell.symbol()] : cell.digit());
  }
}

Wide CaseTree::Grower::total_of(const Equation& equation) const {
  Wide total = 0;
  for (const Term& term : equation.terms) {
    Wide product = term.coefficient;
    for (const int factor : term.factors) {
      if (factor == none) break;
      product *= row_[factor];
    }
    total += product;
  }
  return total;
}

Span CaseTree::Grower::span_in_row(int variable) const {
  if (tree_.is_set(variable)) return {row_[variable], row_[variable]};
  const Values& values = setting_.known[variable];
  if (!setup_.is_number(variable)) return {values.low, values.high};
  std::int64_t low = 0;
  std::int64_t high = 0;
  for (const model::Cell cell : setup_.variables[variable].cells) {
    const Span digit =
        cell.is_symbol() ? span_in_row(cell.symbol()) : Span{cell.digit(), cell.digit()};
    low = (low * setup_.base()) + static_cast<std::int64_t>(digit.low);
    high = (high * setup_.base()) + static_cast<std::int64_t>(digit.high);
  }
  return {std::max(low, std::min(values.low, high)), std::min(high, std::max(values.high, low))};
}

bool CaseTree::Grower::meets_condition(const Clue& clue) {
  if (!setting_.calculator) setting_.calculator.emplace(setup_.puzzle);
  const Assignment digits(row_.begin(), row_.begin() + setup_.symbols());
  const bool holds =
      setting_.calculator->holds(setup_.puzzle.relations[clue.given.relation], digits);
  setting_.work += 1 + (setting_.calculator->take_work() / 50);
  return holds;
}

CaseTree::Grower::Verdict CaseTree::Grower::test_clues() {
  for (const int index : finished_) {
    const Clue& clue = *setting_.clues[index];
    if (clue.kind != Clue::Kind::condition) {
      const Wide total = total_of(clue.equation());
      if (!allows(clue.equation(), {total, total})) return {Fault::fails, index};
      continue;
    }
    if (!meets_condition(clue)) return {Fault::fails, index};
  }
  for (const int index : touched_) {
    const Equation& equation = setting_.clues[index]->equation();
    Span total;
    for (const Term& term : equation.terms) {
      Span product{term.coefficient, term.coefficient};
      for (std::size_t i = 0; i < term.factors.size() && term.factors[i] != none; ++i) {
        const Span factor = span_in_row(term.factors[i]);
        product = {product.low * factor.low, product.high * factor.high};
      }
      total = {total.low + std::min(product.low, product.high),
               total.high + std::max(product.low, product.high)};
    }
    if (!allows(equation, total))
      return {total.low > 0 ? Fault::too_large : Fault::too_small, index};
  }
  return {};
}

void CaseTree::Grower::add(std::int64_t value, Verdict verdict) {
  ++children_;
  setting_.work += 2 + touched_.size() + (row_.size() / 16);
  if (verdict.fault == Fault::nothing) {
    fill_numbers();
    verdict = test_clues();
  }
  const bool is_idle = clue_ != nullptr && clue_->is_working && action_.variable != none &&
                       !setup_.is_letter(action_.sets.back());
  tree_.cost_ += action_.variable == none || is_idle ? 0 : cell_cost;
  if (tree_.keeps_nodes_)
    tree_.nodes_.push_back({parent_, size_of(tree_.actions_), value, verdict.fault, verdict.about});
  if (verdict.fault == Fault::nothing) {
    rows_.insert(rows_.end(), row_.begin(), row_.end());
    tips_.push_back(size_of(tree_.nodes_) - 1);
  } else {
    ++tree_.dead_;
    // Tries that fail alike, one after another, share a row.
    const bool shares_row =
        (clue_ == nullptr ? children_ > 1
                          : value == no_value && tree_.actions_.back().clue == none) &&
        verdict.fault == last_.fault && verdict.about == last_.about;
    tree_.cost_ += shares_row ? shared_failure_cost : failure_cost;
  }
  last_ = verdict;
}

}  // namespace sendmore::explaining
