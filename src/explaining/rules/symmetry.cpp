// Two letters that can change places are dealt with once.
#include "explaining/rules/rules.hpp"

namespace sendmore::explaining {
namespace {

// A term is compared by the symbols and digits in each of its factors, whatever their order.
using SpelledTerm = std::pair<Wide, std::vector<std::vector<int>>>;

std::vector<SpelledTerm> spelled_terms(const Setup& setup, const Clue& clue, int a, int b) {
  const auto swapped = [&](int variable) {
    return variable == a || variable == b ? a + b - variable : variable;
  };
  std::vector<SpelledTerm> terms;
  for (const Term& term : clue.equation().terms) {
    auto& factors = terms.emplace_back(term.coefficient, std::vector<std::vector<int>>()).second;
    for (const int factor : term.factors) {
      if (factor == none) break;
      std::vector<int>& places = factors.emplace_back();
      if (!setup.is_number(factor)) places.push_back(swapped(factor));
      for (const model::Cell cell : setup.variables[factor].cells)
        places.push_back(cell.is_symbol() ? swapped(cell.symbol()) : ~cell.digit());
    }
    std::ranges::sort(factors);
  }
  std::ranges::sort(terms);
  return terms;
}

bool are_twins(const Setup& setup, int a, int b) {
  if (setup.variables[a].start != setup.variables[b].start) return false;
  return std::ranges::all_of(setup.clues, [&](const Clue& clue) {
    if (clue.is_plain_sum || !clue.rule.empty() ||
        (!std::ranges::binary_search(clue.leaves, a) &&
         !std::ranges::binary_search(clue.leaves, b)))
      return true;
    return clue.kind != Clue::Kind::condition && !clue.is_working &&
           spelled_terms(setup, clue, a, b) == spelled_terms(setup, clue, none, none);
  });
}

// The target has the two letters. With a clue, its prime settles which is which.
void find_symmetry(Inference& inference, Target& target) {
  const int a = target.variable;
  const int b = target.other;
  const std::string twins =
      inference.name(a) + " and " + inference.name(b) + " can change places, so say that ";
  inference.step.role = proof::Step::Role::symmetry;
  inference.step.swapped = {a, b};
  inference.step.variables = {a, b};
  if (target.clue == none) {
    Clue order{.kind = Clue::Kind::digits, .left = {term_of(1, b)}, .right = {term_of(1, a)}};
    order.given.equation = {collected({term_of(1, b), term_of(-1, a), {-1}}),
                            Equation::Kind::not_negative};
    inference.step.where = inference.name(a) + " and " + inference.name(b);
    inference.finish(twins + inference.formula(order) + ".");
    inference.derived = {derived_id(none - a, b), std::move(order)};
  } else if (const auto split = prime_split_of(inference.known, *inference.clue)) {
    const auto holds = [&](int number, int letter) {
      return std::ranges::count(inference.setup.variables[number].cells,
                                model::Cell::of_symbol(letter)) > 0;
    };
    if (!(holds(split->first, a) && holds(split->second, b)) &&
        !(holds(split->first, b) && holds(split->second, a)))
      return;
    inference.finish(prime_reason(inference, *split) + " " + twins +
                     inference.conclude(split->first, with_residue(0, split->prime)) + ".");
  }
}

}  // namespace

std::vector<std::array<int, 2>> twin_letters(const Setup& setup) {
  std::vector<std::array<int, 2>> twins;
  std::vector<bool> paired(setup.symbols());
  for (const int a : setup.letters) {
    for (const int b : setup.letters) {
      if (a >= b || paired[a] || paired[b] || setup.numbers_with[a].empty() ||
          !are_twins(setup, a, b))
        continue;
      twins.push_back({a, b});
      paired[a] = paired[b] = true;
    }
  }
  return twins;
}

const Rule symmetry_rule{
    "symmetry", 2, "Two letters can change places, so it is enough to find one of the two ways.",
    Rule::Reach::planned, find_symmetry};

}  // namespace sendmore::explaining
