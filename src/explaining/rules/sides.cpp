// This compares the two sides of an equation between digits. If one side is as large as it can
// be and the other as small, what is left between them is all the room that any unknown has.
#include "explaining/rules/rules.hpp"
#include "explaining/setup/names.hpp"

namespace sendmore::explaining {
namespace {

struct Extreme {
  Wide total = 0;
  bool needs_difference = false;  // It is as it is because two letters cannot have one digit.
};

// This gives the most that the terms can add, leaving one variable out.
Extreme most_of(const Knowledge& known, const Polynomial& terms, int without) {
  Extreme most;
  for (const int sign : {1, -1}) {
    DigitSet pool;
    std::vector<Wide> weights;
    Wide alone = 0;
    for (const Term& term : terms) {
      if ((term.coefficient > 0) != (sign > 0) || (without != none && power_in(term, without) > 0))
        continue;
      const int variable = term.factors[0];
      const bool is_letter = is_linear(term) && known.setup().is_symbol(variable) &&
                             known.setup().puzzle.distinct(variable);
      (is_letter ? alone : most.total) += span_of(term, known.values()).high;
      if (!is_letter) continue;
      pool |= known[variable].digits();
      weights.push_back(magnitude(term.coefficient));
    }
    std::ranges::sort(weights, std::greater());
    Wide together = size_of(weights) > pool.size() ? alone : 0;
    for (std::size_t i = 0, usable = size_of(weights) > pool.size() ? 0 : weights.size();
         i < usable; ++i) {
      const int digit = sign > 0 ? pool.highest() : pool.lowest();
      pool -= DigitSet::of(digit);
      together += sign * weights[i] * digit;
    }
    most.total += std::min(alone, together);
    most.needs_difference = most.needs_difference || together < alone;
  }
  return most;
}

// The terms must add up to at least 0. This gives what that leaves to one variable.
std::optional<Values> room_for(const Knowledge& known, const Polynomial& terms, int variable) {
  const auto holds_it = [&](const Term& term) { return power_in(term, variable) > 0; };
  const Term& own = *std::ranges::find_if(terms, holds_it);
  if (std::ranges::count_if(terms, holds_it) > 1 || power_in(own, variable) > 1)
    return std::nullopt;
  Term beside = own;
  *std::ranges::find(beside.factors, variable) = none;
  std::ranges::sort(beside.factors, std::greater());
  const Wide factor = span_of(beside, known.values()).high;
  const Wide needed = -most_of(known, terms, variable).total;
  if (factor == 0) return std::nullopt;
  return factor > 0 ? at_least(quotient_above(needed, factor))
                    : at_most(quotient_below(needed, factor));
}

// This says how far each other unknown can go in helping, where that is less far than usual.
std::string limits_of(const Inference& inference, const Polynomial& terms, int without,
                      bool& differ) {
  std::vector<Limit> limits;
  for (const Term& term : terms) {
    for (const int variable : variables_in({term})) {
      const Values& values = inference.known[variable];
      const Values usual = inference.setup.is_symbol(variable)
                               ? Values{0, inference.setup.base() - 1}
                               : Values{0, 1};
      const std::int64_t end = term.coefficient > 0 ? values.high : values.low;
      if (variable == without || variable == inference.clue->carry_out ||
          end == (term.coefficient > 0 ? usual.high : usual.low))
        continue;
      limits.push_back({variable, term.coefficient > 0, end});
    }
  }
  differ = most_of(inference.known, terms, without).needs_difference;
  return limits_text(inference, limits);
}

// With nothing but ordinary digits, the most that they make together says most.
std::string total_of_others(const Inference& inference, const Polynomial& terms, int variable) {
  Polynomial others = sides_of(terms).first;
  std::erase_if(others, [&](const Term& term) {
    return is_constant(term) || (variable != none && power_in(term, variable) > 0);
  });
  if (others.empty() || (others.size() == 1 && others[0].coefficient == 1)) return {};
  return inference.sum_text(others) + " is at most " +
         number_text(most_of(inference.known, others, none).total);
}

// This gives the reason: how far the side without the variable can go, and then any other limits.
std::string reason_for(const Inference& inference, const Polynomial& terms, int variable) {
  const Clue& clue = *inference.clue;
  bool differ = false;
  std::string reason = limits_of(inference, terms, variable, differ);
  const bool is_column =
      clue.kind == Clue::Kind::column && inference.known.stated_at(inference.clues[0]) == none;
  const int cancelled = is_column ? cancelled_in(inference.known, clue) : none;
  if (reason.empty() && (!is_column || cancelled != none))
    reason = total_of_others(inference, terms, variable);
  if (differ) reason += reason.empty() ? "The letters differ" : ", and the letters differ";
  if (cancelled != none)
    return inference.name(cancelled) + " cancels" +
           (reason.empty() ? "" : ". " + capitalised(reason));
  if (!reason.empty() || !is_column) return capitalised(reason);
  Polynomial added = clue.left;
  if (clue.carry_in != none) added.push_back(term_of(1, clue.carry_in));
  if (std::ranges::count(variables_in(added), variable) > 0) return {};
  const bool upper = terms == inference.known.reduced(clue.equation()).terms;
  const Wide end =
      most_of(inference.known, scaled(inference.known.reduced({added}).terms, upper ? 1 : -1), none)
          .total;
  return upper ? "The total is at most " + number_text(end)
               : "The total is at least " + number_text(-end);
}

bool bound_one(Inference& inference, const Polynomial& terms, int variable, bool must_settle) {
  const std::optional<Values> room = room_for(inference.known, terms, variable);
  if (!room || !inference.narrows(variable, *room) ||
      (must_settle && meet(*room, inference.known[variable]).count() > 1))
    return false;
  std::vector<std::string> claims{inference.conclude(variable, *room)};
  // What is settled by the same extreme comes with it.
  for (const int other : variables_in(terms)) {
    const std::optional<Values> more = other == variable || inference.step.contradiction
                                           ? std::nullopt
                                           : room_for(inference.known, terms, other);
    if (more && meet(*more, inference.known[other]).single())
      claims.push_back(inference.conclude(other, meet(*more, inference.known[other])));
  }
  const std::string reason = reason_for(inference, terms, variable);
  inference.finish(inference.opening() + (reason.empty() ? ", so " : ". " + reason + ", so ") +
                   joined_claims(claims) + ".");
  return true;
}

bool bound_any(Inference& inference, const Polynomial& terms, Target& target, bool must_settle) {
  // Carries come first, and they have the higher numbers.
  std::vector<int> unknowns = variables_in(terms);
  std::ranges::reverse(unknowns);
  for (const int variable : unknowns) {
    if (!target.takes(variable) || !bound_one(inference, terms, variable, must_settle)) continue;
    target.variable = variable;
    return true;
  }
  return false;
}

bool refute_by_size(Inference& inference, const Polynomial& terms, bool falls_short) {
  if (most_of(inference.known, terms, none).total >= 0) return false;
  const std::string reason = reason_for(inference, terms, none);
  const std::string miss = falls_short ? "it falls short." : "it goes over.";
  inference.step.contradiction = true;
  inference.finish(inference.opening() + (reason.empty() ? ", but " : ". " + reason + ", so ") +
                   (inference.clue->kind == Clue::Kind::column ? miss : "that cannot be."));
  return true;
}

}  // namespace

void compare_sides(Inference& inference, Target& target, bool must_settle) {
  const Clue& clue = *inference.clue;
  if (clue.kind == Clue::Kind::condition || clue.equation().kind == Equation::Kind::multiple)
    return;
  // The total of the digits bounds a letter only where some digit has no other place.
  if (clue.given.origin == proof::Given::Origin::all_digits) return;
  if (std::ranges::any_of(clue.variables, [&](int variable) {
        return !inference.setup.is_symbol(variable) && !inference.setup.is_carry(variable);
      }))
    return;
  const Polynomial reduced = inference.known.reduced(clue.equation()).terms;

  for (int side = 0; side < (clue.equation().kind == Equation::Kind::zero ? 2 : 1); ++side) {
    const Polynomial terms = scaled(reduced, side == 0 ? 1 : -1);
    // No variable can be narrowed while the slack is as large as all that it can change.
    Wide widest = 0;
    for (const Term& term : terms)
      widest = std::max(widest, span_of(term, inference.known.values()).high -
                                    span_of(term, inference.known.values()).low);
    if (!target.takes_other(side) || most_of(inference.known, terms, none).total >= widest)
      continue;
    if (!refute_by_size(inference, terms, side == 0) &&
        !bound_any(inference, terms, target, must_settle))
      continue;
    target.other = side;
    return;
  }
}

}  // namespace sendmore::explaining
