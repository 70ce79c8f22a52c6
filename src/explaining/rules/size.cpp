// A number is bounded by how large and how small the others in its statement can be.
#include "explaining/rules/rules.hpp"
#include "explaining/setup/names.hpp"

namespace sendmore::explaining {
namespace {

// The terms must add up to at least 0, and `own` is one of them.
std::optional<Values> size_left(const Knowledge& known, const Polynomial& terms, const Term& own,
                                int variable) {
  Wide needed = 0;
  for (const Term& term : terms) needed -= &term == &own ? 0 : span_of(term, known.values()).high;
  Term beside = own;
  std::ranges::replace(beside.factors, variable, none);
  std::ranges::sort(beside.factors, std::greater());
  const Wide factor = span_of(beside, known.values()).high;
  const int power = power_in(own, variable);
  if (factor == 0 || (factor > 0 && needed <= 0)) return std::nullopt;
  if (factor > 0) return at_least(root_below(quotient_above(needed, factor) - 1, power) + 1);
  return at_most(root_below(quotient_below(needed, factor), power));
}

// A bound that creeps by a little at a time would never end, and tells a reader nothing.
bool is_worth_saying(const Knowledge& known, int variable, const Values& allowed) {
  constexpr std::int64_t few = 40;
  const Values& now = known[variable];
  Values left = meet(now, allowed);
  if (known.setup().is_number(variable)) left = fitted_to_digits(known, variable, left);
  if (left == now) return false;
  if (now.count() <= few || left.count() <= now.count() - (now.count() / 12)) return true;
  std::int64_t unit = 1;
  while (now.low / unit / known.setup().base() != now.high / unit / known.setup().base())
    unit *= known.setup().base();
  return left.low / unit != now.low / unit || left.high / unit != now.high / unit;
}

// A row of working whose numbers are all named in the reason needs no other introduction.
std::string size_reason(const Inference& inference, const Polynomial& terms, const Term& own,
                        int variable) {
  constexpr std::size_t most_named = 3;
  std::vector<Limit> limits;
  for (const Term& term : terms) {
    for (const int other : variables_in({term})) {
      const Limit limit{
          other, term.coefficient > 0,
          term.coefficient > 0 ? inference.known[other].high : inference.known[other].low};
      if ((other != variable || &term != &own) && limit.end != 0 &&
          std::ranges::count(limits, limit) == 0)
        limits.push_back(limit);
    }
  }
  const Clue& clue = *inference.clue;
  std::string opening = inference.opening();
  if (limits.empty()) return opening;
  if (limits.size() > most_named) return opening + ". The other numbers can go only so far";
  const std::string sizes = limits_text(inference, limits);
  const bool names_all =
      limits.size() + 1 == clue.variables.size() &&
      std::ranges::none_of(clue.variables, [&](int each) { return inference.known.knows(each); }) &&
      std::ranges::all_of(terms, [](const Term& term) {
        return !is_constant(term) && magnitude(term.coefficient) == 1;
      });
  if (clue.is_working && names_all && inference.setup.is_skeleton())
    return (clue.given.origin == proof::Given::Origin::subtraction ? "in " + clue.label + ", "
                                                                   : "") +
           sizes;
  const std::string subject = inference.name(limits[0].variable) + " is ";
  if (limits.size() == 1 && opening.starts_with(subject))
    return opening + ", and " + sizes.substr(subject.size());
  const bool is_about_subject =
      opening.starts_with(inference.name(variable)) && clue.equation().kind == Equation::Kind::zero;
  if (limits.size() == 1 && !is_about_subject &&
      opening.ends_with(" " + inference.name(limits[0].variable)))
    return opening + ", which is " + sizes.substr(subject.size());
  return opening + ". " + capitalised(sizes);
}

bool bound_size(Inference& inference, const Polynomial& terms, Target& target) {
  for (const Term& term : terms) {
    for (const int variable : variables_in({term})) {
      const std::optional<Values> allowed =
          target.takes(variable) ? size_left(inference.known, terms, term, variable) : std::nullopt;
      if (!allowed || !is_worth_saying(inference.known, variable, *allowed)) continue;
      std::string claim = inference.conclude(variable, *allowed);
      const std::string reason = size_reason(inference, terms, term, variable);
      const std::string subject = inference.name(variable) + " is ";
      if (reason.starts_with(subject) && claim.starts_with(subject) &&
          reason.find('.') == std::string::npos)
        claim = "it is " + claim.substr(subject.size());
      inference.finish(reason + ", so " + claim + ".");
      target.variable = variable;
      return true;
    }
  }
  return false;
}

void find_size(Inference& inference, Target& target) {
  const Clue& clue = *inference.clue;
  if (clue.kind != Clue::Kind::statement || clue.is_plain_sum ||
      clue.equation().kind == Equation::Kind::multiple)
    return;
  if (std::ranges::all_of(clue.variables,
                          [&](int variable) { return inference.setup.is_symbol(variable); }) &&
      is_linear(clue.equation().terms))
    return;
  const Polynomial reduced = inference.known.reduced(clue.equation()).terms;
  for (int side = 0; side < (clue.equation().kind == Equation::Kind::zero ? 2 : 1); ++side) {
    if (!target.takes_other(side) ||
        !bound_size(inference, scaled(reduced, side == 0 ? 1 : -1), target))
      continue;
    target.other = side;
    return;
  }
}

}  // namespace

const Rule size_rule{"size", 3,
                     "Compare how large the numbers can be with the places that they have.",
                     Rule::Reach::clue, find_size};

}  // namespace sendmore::explaining
