#include "explaining/knowledge.hpp"

namespace sendmore::explaining {
namespace {

DigitSet digits_at(const Knowledge& known, model::Cell cell) {
  return cell.is_symbol() ? known[cell.symbol()].digits() : DigitSet::of(cell.digit());
}

std::int64_t place_value(int base, std::size_t places) {
  std::int64_t value = 1;
  while (places-- > 0) value *= base;
  return value;
}

// This gives the first value from the bound on, going up or down, that has possible digits.
std::optional<std::int64_t> nearest_value(const Knowledge& known,
                                          std::span<const model::Cell> cells, std::int64_t unit,
                                          std::int64_t bound, bool up) {
  if (cells.empty()) return 0;
  const int base = known.setup().base();
  const DigitSet digits = digits_at(known, cells[0]);
  const std::int64_t own = bound / unit;
  if (own < base && digits.has(static_cast<int>(own))) {
    if (const auto rest = nearest_value(known, cells.subspan(1), unit / base, bound % unit, up))
      return (own * unit) + *rest;
  }
  const DigitSet beyond =
      digits & (up ? DigitSet::between(own + 1, base) : DigitSet::between(0, own - 1));
  if (beyond.empty()) return std::nullopt;
  std::int64_t value = up ? beyond.lowest() : beyond.highest();
  for (const model::Cell cell : cells.subspan(1))
    value =
        (value * base) + (up ? digits_at(known, cell).lowest() : digits_at(known, cell).highest());
  return value;
}

}  // namespace

int derived_id(int first, int second) {
  // The multipliers are odd and large, which spreads the pairs. The top bit sets derived clues
  // apart.
  constexpr std::uint32_t top_bit = 1U << 30;
  const std::uint32_t mixed = (static_cast<std::uint32_t>(first) * 2'654'435'761U) ^
                              ((static_cast<std::uint32_t>(second) + 1) * 40'503U);
  return static_cast<int>(top_bit | (mixed % top_bit));
}

Values fitted_to_digits(const Knowledge& known, int number, Values values) {
  if (values.empty()) return values;
  const std::vector<model::Cell>& cells = known.setup().variables[number].cells;
  const std::int64_t unit = place_value(known.setup().base(), cells.size() - 1);
  // Going to and fro between a step and the digits would be a hidden search, so that is left to a
  // table.
  const Values& ends = values.step > 1 ? known.setup().variables[number].start : values;
  const auto low = nearest_value(known, cells, unit, ends.low, true);
  const auto high = nearest_value(known, cells, unit, ends.high, false);
  if (!low || !high) return {};

  return meet(values, {*low, *high});
}

Knowledge::Knowledge(const Setup& setup)
    : changed_at(setup.variables.size(), none),
      setup_(&setup),
      stated_at_(setup.clues.size(), none) {
  for (const proof::Variable& variable : setup.variables) {
    if (variable.start.empty()) emptied = size_of(values_);
    values_.push_back(variable.start);
  }
}

int Knowledge::taker_of(int digit, int symbol) const {
  for (int other = 0; other < setup_->symbols(); ++other) {
    if (values_[other].low == digit && knows(other) && setup_->must_differ(symbol, other))
      return other;
  }
  return none;
}

std::vector<int> Knowledge::clue_ids() const {
  std::vector<int> ids;
  // What has been put into words is the simplest to use, and so comes first.
  for (const Derived& each : derived_) ids.insert(ids.begin(), each.id);
  for (int id = 0; id < size_of(stated_at_); ++id) {
    if (stated_at_[id] != none) ids.push_back(id);
  }
  for (int id = 0; id < size_of(stated_at_); ++id) {
    if (stated_at_[id] == none && setup_->clues[id].rule.empty()) ids.push_back(id);
  }
  return ids;
}

const Clue* Knowledge::clue(int id) const {
  if (id < 0) return nullptr;
  if (id < size_of(stated_at_))
    return setup_->clues[id].rule.empty() || stated_at_[id] != none ? &setup_->clues[id] : nullptr;
  const auto found = std::ranges::find(derived_, id, &Derived::id);
  return found == derived_.end() ? nullptr : found->clue.get();
}

int Knowledge::stated_at(int id) const {
  return id < size_of(stated_at_) ? stated_at_[id]
                                  : std::ranges::find(derived_, id, &Derived::id)->step;
}

bool Knowledge::is_open(const Clue& clue) const {
  return !std::ranges::all_of(clue.leaves, [this](int leaf) { return knows(leaf); });
}

Equation Knowledge::reduced(const Equation& equation) const {
  Equation result{{}, equation.kind, equation.modulus};
  result.terms.reserve(equation.terms.size());
  for (const Term& term : equation.terms) {
    Term& kept = result.terms.emplace_back(Term{term.coefficient});
    std::size_t open = 0;
    for (const int factor : term.factors) {
      if (factor == none) break;
      if (knows(factor)) {
        kept.coefficient *= values_[factor].low;
      } else {
        kept.factors[open++] = factor;
      }
    }
  }
  result.terms = collected(std::move(result.terms));
  return equation.kind == Equation::Kind::multiple ? modulo(std::move(result), equation.modulus)
                                                   : result;
}

void Knowledge::narrow(int variable, const Values& values, std::vector<Fact>& follows) {
  std::size_t next = follows.size();
  // A symbol that the rules alone settle has yet to take its digit from the others.
  if (change(variable, values, nullptr) || (emptied == none && changed_at[variable] == none)) {
    changed_at[variable] = step;
    spread(variable, follows);
  }
  for (; next < follows.size() && emptied == none; ++next) spread(follows[next].variable, follows);
}

void Knowledge::state(int id) {
  if (id < size_of(stated_at_)) stated_at_[id] = step;
}

void Knowledge::derive(int id, Clue clue) {
  setup_->index(clue);
  derived_.push_back({id, step, std::make_shared<const Clue>(std::move(clue))});
}

bool Knowledge::change(int variable, const Values& values, std::vector<Fact>* follows) {
  if (emptied != none) return false;
  Values both = meet(values_[variable], values);
  if (setup_->is_number(variable)) both = fitted_to_digits(*this, variable, both);
  if (both == values_[variable]) return false;
  if (follows != nullptr) follows->push_back({variable, both});
  changed_at[variable] = step;
  if (both.empty()) emptied = variable;
  values_[variable] = both;
  return emptied == none;
}

void Knowledge::spread(int variable, std::vector<Fact>& follows) {
  if (setup_->is_number(variable)) spread_number(variable, follows);
  if (!setup_->is_symbol(variable)) return;
  for (int other = 0; other < setup_->symbols() && knows(variable); ++other) {
    const auto digit = static_cast<int>(values_[variable].low);
    if (values_[other].has(digit) && setup_->must_differ(variable, other))
      change(other, Values::of(values_[other].digits() - DigitSet::of(digit)), &follows);
  }
  for (const int number : setup_->numbers_with[variable]) change(number, values_[number], &follows);
}

// The ends of a number settle its leading digits, as far as the first in which they differ.
void Knowledge::spread_number(int number, std::vector<Fact>& follows) {
  const Values values = values_[number];
  const int base = setup_->base();
  const std::vector<model::Cell>& cells = setup_->variables[number].cells;
  std::int64_t unit = place_value(base, cells.size() - 1);
  for (const model::Cell cell : cells) {
    const Values digit{values.low / unit % base, values.high / unit % base};
    if (cell.is_symbol()) change(cell.symbol(), digit, &follows);
    if (!digit.single()) break;
    unit /= base;
  }
  for (const int other : setup_->same_start[number]) {
    const std::size_t length = setup_->variables[other].cells.size();
    const std::int64_t scale =
        place_value(base, std::max(length, cells.size()) - std::min(length, cells.size()));
    change(other,
           length < cells.size() ? Values{values.low / scale, values.high / scale}
                                 : Values{values.low * scale, (values.high * scale) + scale - 1},
           &follows);
  }
}

}  // namespace sendmore::explaining
