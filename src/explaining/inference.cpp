// These are the words for facts. formulas.cpp has those for equations.
#include "explaining/inference.hpp"

#include <ranges>

#include "explaining/setup/names.hpp"

namespace sendmore::explaining {
namespace {

// More values than this are not listed one by one, if a range will do.
constexpr int few_values = 3;

std::string digits_text(DigitSet digits, const char* last) {
  std::vector<std::string> items;
  for (const int digit : digits) items.push_back(std::to_string(digit));
  return listed(items, last);
}

// This gives "at most 6", "even" or the like, for values that may reach past the variable's own.
std::string description(const Values& values, const Values& start) {
  const Values inside = meet(values, start);
  const bool open_below = values.low <= start.low;
  const bool open_above = values.high >= start.high;
  if (values.step > 1 && open_below && open_above) {
    const std::int64_t rest = floor_mod(values.low, values.step);
    if (values.step == 2) return rest == 0 ? "even" : "odd";
    if (rest == 0 && (inside.count() > few_values || start.high >= max_base))
      return "a multiple of " + number_text(values.step);
    if (inside.count() > few_values)
      return number_text(rest) + " more than a multiple of " + number_text(values.step);
  }
  if (inside.empty() && values.count() <= few_values) return values_text(values);
  if ((inside.count() >= few_values || inside.empty()) && values.step == 1 &&
      values.missing.empty() && open_below != open_above)
    return open_below ? "at most " + number_text(values.high)
                      : "at least " + number_text(values.low);
  const DigitSet struck = start.high < max_base ? start.digits() - inside.digits() : DigitSet();
  if (!struck.empty() && struck.size() <= 2 && inside.count() > few_values)
    return "not " + digits_text(struck, " or ");
  return values_text(inside.empty() ? values : inside);
}

}  // namespace

std::string number_text(Wide value) {
  if (value >= 0 && value <= INT64_MAX) return std::to_string(static_cast<std::int64_t>(value));
  std::string text;
  for (Wide rest = magnitude(value); rest > 0 || text.empty(); rest /= 10)
    text.insert(text.begin(), static_cast<char>('0' + (rest % 10)));
  return value < 0 ? "−" + text : text;
}

std::string values_text(const Values& values) {
  constexpr int most_listed = 9;
  const bool plain = values.step == 1 && values.missing.empty();
  if (values.count() > (plain ? few_values : most_listed) && values.missing.empty())
    return number_text(values.low) + " to " + number_text(values.high) +
           (plain ? "" : " in steps of " + number_text(values.step));
  if (values.missing.size() == 1 && values.count() > few_values + 2)
    return number_text(values.low) + " to " + number_text(values.high) + " but not " +
           digits_text(values.missing, "");
  std::vector<std::string> items;
  for (std::int64_t value = values.low; value <= values.high; value += values.step) {
    if (values.has(value)) items.push_back(number_text(value));
  }
  return listed(items, " or ");
}

Inference::Inference(const Knowledge& knowledge, int clue_id)
    : known(knowledge), setup(knowledge.setup()), clue(knowledge.clue(clue_id)), id_(clue_id) {
  if (clue != nullptr) clues.push_back(clue_id);
}

bool Inference::narrows(int variable, const Values& allowed) const {
  return meet(known[variable], allowed) != known[variable];
}

bool Inference::finds_last_digit() const {
  return !step.gives.empty() &&
         std::ranges::all_of(std::views::iota(0, setup.symbols()), [&](int symbol) {
           return known.knows(symbol) || std::ranges::any_of(step.gives, [&](const Fact& fact) {
                    return fact.variable == symbol && fact.values.single();
                  });
         });
}

std::string Inference::name(int variable) const {
  if (!setup.is_carry(variable)) return setup.name(variable);
  if (clue != nullptr && variable == clue->carry_in) return "the carry in";
  if (clue != nullptr && variable == clue->carry_out) return "the carry out";
  return "the carry from " + setup.clues[setup.carried_from[variable]].label;
}

std::string Inference::carry_claim(int carry, const Values& values) const {
  const Values start = setup.variables[carry].start;
  const Values inside = meet(values, start);
  if (!inside.single()) return name(carry) + " is " + description(values, start);
  const std::string amount = inside.low == 0 ? "nothing" : number_text(inside.low);
  if (clue != nullptr && carry == clue->carry_in && inside.low < 0)
    return number_text(-inside.low) + " has been lent";
  if (clue != nullptr && carry == clue->carry_out && inside.low < 0)
    return number_text(-inside.low) + " is borrowed";
  if (clue != nullptr && carry == clue->carry_in)
    return inside.low == 0 ? "no carry comes in" : "a carry of " + amount + " comes in";
  if (clue != nullptr && carry == clue->carry_out)
    return inside.low == 0 ? "no carry goes out" : amount + " is carried";
  const std::string& from = setup.clues[setup.carried_from[carry]].label;
  return from + (from.starts_with("column") ? " carries " : " carry ") + amount;
}

std::string Inference::claim(int variable, const Values& values) const {
  if (setup.is_carry(variable)) return carry_claim(variable, values);
  const Values start =
      setup.is_symbol(variable) ? Values{0, setup.base() - 1} : setup.variables[variable].start;
  const Values inside = meet(values, start);
  const bool is_word = !setup.name(variable).starts_with("the ");
  if (inside.single() && values.step == 1)
    return name(variable) + (is_word ? " = " : " is ") + number_text(inside.low);
  return name(variable) + " is " + description(values, start);
}

std::string Inference::explain_leftover(int symbol, DigitSet allowed) {
  const DigitSet left = allowed & known[symbol].digits();
  const DigitSet struck = allowed - left;
  if (struck.empty() || left.size() > (struck.size() <= 2 ? 2 : 1)) return {};
  // The name of a blank is too long to be said three times.
  if (!setup.is_letter(symbol) && !left.empty())
    return left.single() ? ", and so " + digits_text(left, "") : "";
  const bool taken = std::ranges::all_of(std::views::iota(0, setup.base()), [&](int digit) {
    return !struck.has(digit) || known.taker_of(digit, symbol) != none;
  });
  if (!taken && left.size() > 1) return {};
  const std::string subject = setup.is_letter(symbol) ? name(symbol) : "it";
  std::string reason = subject + " is " + description(known[symbol], {0, setup.base() - 1});
  if (struck.size() <= 2 && known[symbol].count() > 2)
    reason = subject + " cannot be " + digits_text(struck, " or ");
  if (struck == DigitSet::of(0) && !setup.variables[symbol].start.has(0))
    reason = subject + " cannot be 0";
  if (taken) reason = digits_text(struck, " and ") + (struck.single() ? " is taken" : " are taken");
  last_words_ += left.empty() ? " But " + reason + "."
                              : " As " + reason + ", " + claim(symbol, Values::of(left)) + ".";
  return {};
}

// This finds a letter of the number that cannot have its digit in the value.
std::string Inference::digit_clash(int number, std::int64_t value) const {
  const std::vector<model::Cell>& cells = setup.variables[number].cells;
  if (!setup.variables[number].start.has(value)) return {};
  for (auto cell = cells.rbegin(); cell != cells.rend(); ++cell, value /= setup.base()) {
    const auto digit = static_cast<int>(value % setup.base());
    if (!cell->is_symbol() || !setup.is_letter(cell->symbol()) || known[cell->symbol()].has(digit))
      continue;
    if (known.knows(cell->symbol())) return claim(cell->symbol(), known[cell->symbol()]);
    return known.taker_of(digit, cell->symbol()) == none
               ? name(cell->symbol()) + " cannot be " + number_text(digit)
               : number_text(digit) + " is taken";
  }
  return {};
}

std::string Inference::objection(int variable, const Values& allowed) const {
  const Values& now = known[variable];
  if (setup.is_symbol(variable)) return " But it is a single digit.";
  if (setup.is_carry(variable) && now.count() < setup.variables[variable].start.count())
    return " But " + claim(variable, now) + ".";
  if (const std::string clash = allowed.single() ? digit_clash(variable, allowed.low) : "";
      !clash.empty())
    return " But " + clash + ".";
  if (allowed.low > now.high) return " But it is at most " + number_text(now.high) + ".";
  if (allowed.high < now.low) return " But it is at least " + number_text(now.low) + ".";
  return " That does not fit its digits.";
}

std::string Inference::conclude(int variable, const Values& allowed) {
  if (!narrows(variable, allowed)) return {};
  const Values plain = meet(known[variable], allowed);
  const Values left = setup.is_number(variable) ? fitted_to_digits(known, variable, plain) : plain;
  const Values natural =
      setup.is_symbol(variable) ? meet(allowed, {0, setup.base() - 1}) : Values();
  step.gives.push_back({variable, left});
  step.contradiction = step.contradiction || left.empty();
  if (!natural.empty())
    return claim(variable, allowed) + explain_leftover(variable, natural.digits());
  const bool is_negative = allowed.high < 0 && setup.variables[variable].start.low >= 0;
  if (!allowed.empty() && is_negative) return name(variable) + " would be negative";
  if (allowed.empty() || (left.empty() && allowed.step > 1 && !setup.is_number(variable)))
    return "nothing fits for " + name(variable);
  if (left.empty()) last_words_ += objection(variable, allowed);
  if (left.single()) return claim(variable, left);
  // Later steps quote the bound that the number's digits allow, so it must not come from nowhere.
  if (left.empty() || left == plain) return claim(variable, allowed);
  return claim(variable, allowed) + ", and by its digits " +
         number_text(left.low > plain.low ? left.low : left.high);
}

// A step that goes on from the equation of the last one does not repeat it.
void Inference::finish(std::string text) {
  const std::string start =
      clue != nullptr && known.stated_at(id_) == known.step - 1 && known.step > 0 ? opening() : "";
  if (!start.empty() && text.starts_with(start + ", so "))
    text = "So " + text.substr(start.size() + std::string_view(", so ").size());
  if (!start.empty() && text.starts_with(start + ". ")) text = text.substr(start.size() + 2);
  step.text = capitalised(text) + last_words_;
}

Clue clue_from(Equation equation) {
  Clue clue{.kind = Clue::Kind::digits};
  std::tie(clue.left, clue.right) = sides_of(equation.terms);
  clue.given.equation = std::move(equation);
  return clue;
}

}  // namespace sendmore::explaining
