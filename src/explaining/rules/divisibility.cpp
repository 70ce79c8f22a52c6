// A multiple is tested for each power of a prime in turn: by its last digits, its digit sum or its
// alternating sum, where the base has such a test.
#include "explaining/rules/rules.hpp"
#include "explaining/setup/names.hpp"

namespace sendmore::explaining {
namespace {

std::optional<Clue> test_for(Setup& setup, const Clue& statement, std::int64_t divisor) {
  const model::Relation& relation = setup.puzzle.relations[statement.given.relation];
  const model::Word run = setup.puzzle.words[setup.puzzle.nodes[relation.left].word];
  const int base = setup.base();
  int places = 1;
  for (Wide power = base; places < run.length && power % divisor != 0; power *= base) ++places;
  Clue clue{.kind = Clue::Kind::digits,
            .given = {proof::Given::Origin::relation, statement.given.relation},
            .label = statement.label,
            .cells = statement.cells,
            .rule = "divisibility"};
  const bool alternates = (base + 1) % divisor == 0 && (base - 1) % divisor != 0;
  if (places < run.length) {
    clue.kind = Clue::Kind::statement;
    clue.left = {setup.term_for({run.first + run.length - places, places}).value_or(Term())};
  } else if ((base - 1) % divisor == 0 || alternates) {
    for (int place = 0; place < run.length; ++place)
      (alternates && place % 2 != (run.length - 1) % 2 ? clue.right : clue.left)
          .push_back(setup.term_for({run.first + place, 1}).value_or(Term()));
  } else {
    return std::nullopt;
  }
  clue.given.equation = {plus(clue.left, clue.right, -1), Equation::Kind::multiple, divisor};
  const Knowledge nothing(setup);
  const Inference words(nothing, none);
  const std::string start = capitalised(setup.name(statement.variables[0])) + " is divisible by " +
                            number_text(divisor) + ", so ";
  const bool is_spelled = !setup.name(statement.variables[0]).starts_with("the ");
  if (alternates && places == run.length) {
    clue.saying = start + "its alternate digits, " + words.sum_text(clue.left) + " and " +
                  words.sum_text(clue.right) + ", differ by a multiple of it.";
  } else {
    clue.saying = start + (places < run.length ? "its ending" : "its digit sum") +
                  (is_spelled ? " " + words.sum_text(clue.left) : "") + " is too.";
  }
  return clue;
}

void prepare_divisibility(Setup& setup) {
  for (int id = 0, given = size_of(setup.clues); id < given; ++id) {
    const Clue statement = setup.clues[id];
    if (statement.kind != Clue::Kind::statement ||
        statement.equation().kind != Equation::Kind::multiple || !statement.right.empty() ||
        !setup.is_number(statement.variables[0]))
      continue;
    for (const std::int64_t prime : prime_factors(statement.equation().modulus)) {
      std::int64_t power = prime;
      while (statement.equation().modulus % (power * prime) == 0) power *= prime;
      if (std::optional<Clue> clue = test_for(setup, statement, power)) setup.add(std::move(*clue));
    }
  }
}

void find_divisibility(Inference& inference, Target& target) {
  bring_out(inference, target, "divisibility");
}

}  // namespace

const Rule divisibility_rule{
    "divisibility",
    3,
    "Use a test of divisibility: the last digits, or the sum of the digits.",
    Rule::Reach::puzzle,
    find_divisibility,
    prepare_divisibility};

}  // namespace sendmore::explaining
