// Two letters on opposite sides would be equal unless something else in the column adds to one.
#include "explaining/rules/rules.hpp"

namespace sendmore::explaining {
namespace {

void find_letters_differ(Inference& inference, Target& /*target*/) {
  const Clue& clue = *inference.clue;
  const Setup& setup = inference.setup;
  if (clue.kind == Clue::Kind::condition || clue.equation().kind == Equation::Kind::not_negative)
    return;
  const Equation equation = last_digit_of(inference.known, clue);
  const std::vector<int> open = variables_in(equation.terms);
  if (open.size() < 2 || open.size() > 3 || !is_linear(equation.terms) ||
      (equation.kind == Equation::Kind::multiple && equation.modulus < setup.base()))
    return;
  for (const auto& [i, j] : {std::pair<std::size_t, std::size_t>{0, 1}, {0, 2}, {1, 2}}) {
    if (j >= open.size() || !setup.must_differ(open[i], open[j]) ||
        coefficient_of(equation.terms, open[i]) * coefficient_of(equation.terms, open[j]) != -1)
      continue;
    const std::string equal = setup.name(open[i]) + " = " + setup.name(open[j]);
    Equation rest = equation;
    std::erase_if(rest.terms, [&](const Term& term) {
      return term.factors[0] == open[i] || term.factors[0] == open[j];
    });
    if (open.size() == 2) {
      inference.step.contradiction =
          allows(rest, {constant_of(rest.terms), constant_of(rest.terms)});
      if (inference.step.contradiction)
        inference.finish(inference.opening() + ", which would make " + equal + ".");
      return;
    }
    const int third = open[3 - i - j];
    const Values& now = inference.known[third];
    const Values barred = meet(solutions_of(setup, rest, third), now);
    if (barred.empty() || now.low < 0 || now.high >= max_base) continue;
    const Values left = Values::of(now.digits() - barred.digits());
    const std::string supposed = setup.is_carry(third) && barred == Values::of(0)
                                     ? "Without a carry " + equal
                                     : "If " + inference.claim(third, barred) + ", then " + equal;
    inference.step.gives.push_back({third, left});
    inference.step.contradiction = left.empty();
    const std::string outcome = left.single()
                                    ? inference.claim(third, left)
                                    : inference.name(third) + " is not " + values_text(barred);
    inference.finish(inference.opening() + ". " + supposed +
                     (left.empty() ? ", and nothing else is left." : ", so " + outcome + "."));
    return;
  }
}

}  // namespace

const Rule letters_differ_rule{
    "letters-differ", 2, "Two different letters would be equal unless something is added to one.",
    Rule::Reach::clue, find_letters_differ};

}  // namespace sendmore::explaining
