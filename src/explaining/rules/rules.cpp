#include "explaining/rules/rules.hpp"

#include "explaining/setup/names.hpp"

namespace sendmore::explaining {

const Rule& rule_called(std::string_view name) {
  return **std::ranges::find(rules, name, &Rule::name);
}

Unknowns::Unknowns(const Knowledge& known, const Equation& full)
    : equation(known.reduced(full)), linear(is_linear(equation.terms)) {
  for (const int variable : variables_in(equation.terms)) {
    if (known.setup().is_symbol(variable)) {
      symbols.push_back(variable);
    } else {
      (known.setup().is_carry(variable) ? carries : others).push_back(variable);
    }
  }
}

std::string joined_claims(std::vector<std::string> claims) {
  std::erase(claims, "");
  return listed(claims);
}

std::string limits_text(const Inference& inference, const std::vector<Limit>& limits) {
  const auto extent = [](const Limit& limit) {
    return (limit.is_upper ? "at most " : "at least ") + number_text(limit.end);
  };
  const bool are_alike = limits.size() > 1 && std::ranges::all_of(limits, [&](const Limit& limit) {
                           return extent(limit) == extent(limits[0]);
                         });
  std::vector<std::string> parts;
  parts.reserve(limits.size());
  for (const Limit& limit : limits)
    parts.push_back(inference.name(limit.variable) +
                    (are_alike ? "" : (parts.empty() ? " is " : " ") + extent(limit)));
  return listed(parts) + (are_alike ? " are " + extent(limits[0]) : "");
}

Values solutions_of(const Setup& setup, const Equation& equation, int variable) {
  const Wide factor = coefficient_of(equation.terms, variable);
  const Wide rest = -constant_of(equation.terms);
  if (equation.kind == Equation::Kind::zero)
    return rest % factor == 0 ? meet(at_least(rest / factor), at_most(rest / factor)) : Values();
  if (equation.kind == Equation::Kind::not_negative)
    return factor > 0 ? at_least(quotient_above(rest, factor))
                      : at_most(quotient_below(rest, factor));
  const auto step =
      static_cast<std::int64_t>(equation.modulus / common_divisor(factor, equation.modulus));
  constexpr std::int64_t most_tried = 100'000;
  if (step > most_tried) return at_least(0);
  for (std::int64_t value = 0; value < step; ++value) {
    if (residue((factor * value) - rest, equation.modulus) != 0) continue;
    const Values all = with_residue(value, step);
    return setup.is_symbol(variable) && step > 2 ? meet(all, {0, setup.base() - 1}) : all;
  }
  return {};
}

Equation last_digit_of(const Knowledge& known, const Clue& clue) {
  const bool loses_carry = clue.carry_out != none && !known.knows(clue.carry_out);
  return loses_carry ? modulo(known.reduced(clue.equation()), known.setup().base())
                     : known.reduced(clue.equation());
}

int cancelled_in(const Knowledge& known, const Clue& clue) {
  const auto found = std::ranges::find_if(clue.right, [&](const Term& term) {
    return !is_constant(term) && !known.knows(term.factors[0]) &&
           std::ranges::count(clue.left, term) > 0;
  });
  return found == clue.right.end() ? none : found->factors[0];
}

void bring_out(Inference& inference, Target& target, std::string_view rule) {
  const Knowledge& known = inference.known;
  for (int id = 0; id < size_of(inference.setup.clues); ++id) {
    const Clue& clue = inference.setup.clues[id];
    if (clue.rule != rule || known.clue(id) != nullptr || !target.takes_other(id) ||
        !known.is_open(clue))
      continue;
    target.other = id;
    inference.clues.push_back(id);
    inference.stated.push_back(id);
    inference.step.cells = clue.cells;
    inference.step.where = clue.label;
    std::string text = clue.saying.empty()
                           ? "Clearing the fractions, " + inference.formula(clue) + "."
                           : clue.saying;
    const Equation equation = known.reduced(clue.equation());
    const std::vector<int> unknowns = variables_in(equation.terms);
    if (unknowns.size() == 1 && is_linear(equation.terms)) {
      const Values values = solutions_of(inference.setup, equation, unknowns[0]);
      const std::string claim = values.empty() ? "" : inference.conclude(unknowns[0], values);
      if (!claim.empty() && !text.ends_with(claim + ".")) text += " So " + claim + ".";
    }
    inference.finish(text);
    return;
  }
}

}  // namespace sendmore::explaining
