#include "solving/kernels/loops/pass_rates.hpp"

#include <random>

#include "solving/lower/calculator.hpp"
#include "solving/lower/polynomial.hpp"

namespace sendmore::kernels {
namespace {

// A single value of such a relation can take longer than a plan may.
bool may_be_huge(const model::Puzzle& puzzle, const model::Relation& relation) {
  int powers = 0;
  for (int index = relation.first; index <= relation.last(); ++index) {
    const model::Node& node = puzzle.nodes[index];
    if (node.op == model::Op::factorial) return true;
    if (node.op == model::Op::power &&
        (++powers > 4 || lower::small_constant(puzzle, node.right).value_or(INT32_MAX) > 3))
      return true;
  }
  return false;
}

void draw_digits(const lower::Problem& problem, std::minstd_rand& random, Assignment& digits) {
  DigitSet taken;
  for (const int symbol : problem.open) {
    const bool is_distinct = problem.puzzle->distinct(symbol);
    DigitSet choices = problem.domains[symbol];
    if (is_distinct && !(choices - taken).empty()) choices -= taken;
    auto digit = choices.begin();
    for (auto skip = random() % choices.size(); skip > 0; --skip) ++digit;
    digits[symbol] = static_cast<Digit>(*digit);
    if (is_distinct) taken |= DigitSet::of(*digit);
  }
}

}  // namespace

std::vector<double> pass_rates(const lower::Problem& problem) {
  constexpr int samples = 64;
  constexpr double unseen = 0.25;  // A relation that no sample meets is credited with this many.
  const model::Puzzle& puzzle = *problem.puzzle;
  std::vector<double> rates(problem.relations.size(), unseen / samples);
  std::vector<int> sampled;
  for (int at = 0; at < size_of(rates); ++at) {
    const model::Relation& relation = puzzle.relations[problem.relations[at]];
    if (!may_be_huge(puzzle, relation)) {
      sampled.push_back(at);
    } else if (relation.test != model::Test::equal) {
      rates[at] = 0.5;
    }
  }
  lower::Calculator calculator(puzzle);
  std::minstd_rand random(problem.open.size());
  Assignment digits = problem.known;
  for (int sample = 0; sample < samples; ++sample) {
    draw_digits(problem, random, digits);
    for (const int at : sampled) {
      if (calculator.holds(puzzle.relations[problem.relations[at]], digits))
        rates[at] += (1 - (unseen / samples)) / samples;
    }
  }
  return rates;
}

}  // namespace sendmore::kernels
