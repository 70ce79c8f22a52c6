// Two equations that share letters are added or subtracted, if that leaves fewer letters.
#include <numeric>

#include "explaining/rules/rules.hpp"

namespace sendmore::explaining {
namespace {

bool is_about_digits(const Clue& clue) {
  return (clue.kind == Clue::Kind::column || clue.kind == Clue::Kind::digits ||
          !clue.rule.empty() || clue.leaves == clue.variables) &&
         clue.equation().kind != Equation::Kind::not_negative && clue.kind != Clue::Kind::condition;
}

// A formula can speak of only one carry. Multiples of the base are dropped to get rid of others.
std::optional<Unknowns> combined(const Knowledge& known, const Unknowns& a, const Unknowns& b,
                                 Wide factor) {
  const int base = known.setup().base();
  const std::int64_t modulus = std::gcd(a.equation.modulus, b.equation.modulus);
  Equation sum{plus(a.equation.terms, b.equation.terms, factor)};
  const bool has_carry_out = std::ranges::any_of(sum.terms, [&](const Term& term) {
    return !is_constant(term) && known.setup().is_carry(term.factors[0]) &&
           term.coefficient % base == 0;
  });
  if (modulus != 0 || has_carry_out) sum = modulo(std::move(sum), modulus == 0 ? base : modulus);
  Unknowns result(known, sum);
  // A step can ask for a small multiple of an equation, but for none of one about last digits.
  constexpr int most_times = 4;
  if (modulus == 1 || magnitude(factor) > (sum.modulus == 0 ? most_times : 1) ||
      result.carries.size() > 1 || result.equation.terms.empty())
    return std::nullopt;
  return result;
}

bool is_known_already(const Knowledge& known, const Equation& equation) {
  return std::ranges::any_of(known.clue_ids(), [&](int id) {
    const Clue& clue = *known.clue(id);
    if (!is_about_digits(clue)) return false;
    Equation other = known.reduced(clue.equation());
    if (equation.kind == Equation::Kind::multiple && other.modulus % equation.modulus == 0)
      other = modulo(other, equation.modulus);
    return other.kind == equation.kind && variables_in(other.terms) == variables_in(equation.terms);
  });
}

void say_combination(Inference& inference, int id, const Unknowns& result, Wide factor) {
  const Knowledge& known = inference.known;
  Clue clue = clue_from(result.equation);
  clue.cells = inference.clue->cells;
  clue.cells.insert(clue.cells.end(), known.clue(id)->cells.begin(), known.clue(id)->cells.end());
  const Inference other(known, id);
  const std::string formula = inference.formula(result.equation);
  const bool was_stated = known.stated_at(id) != none;
  std::string text = inference.opening() + ". " +
                     (was_stated ? "By " + inference.label(id) + ", "
                                 : other.opening() + (factor == 1 ? ". Adding them, "
                                                                  : ". Putting these together, ")) +
                     formula;
  const bool carry_is_plain =
      result.carries.empty() ||
      (result.carries[0] == inference.clue->carry_in &&
       (was_stated || known.clue(id)->carry_in == none || known.knows(known.clue(id)->carry_in)));
  if (!carry_is_plain) text += ", with " + Inference(known, none).name(result.carries[0]);
  if (result.count() == 1) {
    const int variable = variables_in(result.equation.terms)[0];
    const Values values = solutions_of(inference.setup, result.equation, variable);
    const std::string claim = values.empty() ? "" : inference.conclude(variable, values);
    if (formula.starts_with("carry = ") && carry_is_plain && !claim.empty()) {
      text.replace(text.size() - formula.size(), formula.size(), claim);
    } else if (!claim.empty() && claim != formula) {
      text += ", so " + claim;
    }
  }
  inference.finish(text + ".");
  inference.clues.push_back(id);
  inference.step.cells = clue.cells;
  clue.label = inference.step.where = inference.clue->label + " and " + known.clue(id)->label;
  inference.derived = {derived_id(inference.clues[0], id), std::move(clue)};
}

void find_substitution(Inference& inference, Target& target) {
  constexpr std::size_t most_derived = 16;
  constexpr std::size_t most_letters = 2;
  const Knowledge& known = inference.known;
  if (!is_about_digits(*inference.clue) || known.derived().size() >= most_derived) return;
  const Unknowns own(known, inference.clue->equation());
  if (!own.linear || own.symbols.size() < 2 || !own.others.empty()) return;
  for (const int id : known.clue_ids()) {
    const Clue& clue = *known.clue(id);
    if (id == target.clue || !target.takes_other(id) || !is_about_digits(clue) ||
        known.clue(derived_id(target.clue, id)) != nullptr)
      continue;
    // The equation with more letters is the one in focus, and the two must share two.
    const auto shared = std::ranges::count_if(own.symbols, [&](int symbol) {
      return std::ranges::binary_search(clue.variables, symbol);
    });
    if (shared < 2) continue;
    const Unknowns other(known, clue.equation());
    if (!other.linear || !other.others.empty() || other.symbols.size() > own.symbols.size())
      continue;
    for (const int symbol : other.symbols) {
      const Wide above = coefficient_of(own.equation.terms, symbol);
      const Wide below = coefficient_of(other.equation.terms, symbol);
      if (above == 0 || above % below != 0) continue;
      const std::optional<Unknowns> result = combined(known, own, other, -above / below);
      if (!result || result->symbols.size() >= own.symbols.size() ||
          result->symbols.size() > most_letters || is_known_already(known, result->equation))
        continue;
      say_combination(inference, id, *result, -above / below);
      target.other = id;
      return;
    }
  }
}

}  // namespace

const Rule substitution_rule{"substitution", 6,
                             "Two columns share letters: put one into the other.",
                             Rule::Reach::beyond, find_substitution};

}  // namespace sendmore::explaining
