// The rules that work on one or two columns.

#include <numeric>

#include "explaining/deduce/rules.hpp"
#include "solving/lower/columns.hpp"

namespace sendmore::deduce {

using model::none;
using proof::Term;

void Reasoner::substitution(const Move& move) {
  // It has to make things simpler to be worth a person's while.
  constexpr std::size_t most_unknowns = 4;
  if (state_->known(move.detail)) return;
  Line& first = finding_.second_line;
  Line& line = finding_.line;
  first.clear();
  first.add(board_, *state_, board_.equation(move.at));
  const std::int64_t here = first.coefficient(move.detail);
  if (first.overfull() || std::abs(here) != 1 || !first.linear()) return;
  line.clear();
  line.add(board_, *state_, board_.equation(move.other));
  const std::int64_t there = line.coefficient(move.detail);
  if (there == 0 || !line.linear()) return;
  const std::size_t before = std::max(line.terms().size(), first.terms().size());
  line.add(board_, *state_, board_.equation(move.at), -there * here);
  if (line.terms().size() > std::min(before, most_unknowns)) return;
  for (const Method method : {Method::add_up, Method::left_limit, Method::right_limit,
                              Method::differ, Method::multiples, Method::few_ways}) {
    on_line(method, board_.base());
    if (finding_.contradiction || !finding_.values.empty()) return;
  }
}

std::int64_t Reasoner::value_of(const Line& line) const {
  std::int64_t total = line.constant();
  for (const Term& term : line.terms()) {
    total += term.coefficient * board_.value(term.variable, bits_[term.variable]) *
             (term.factor == none ? 1 : bits_[term.factor]);
  }
  return total;
}

// As `enumerate`, for the ways to make a line 0. Most time goes here, so a linear line is given up
// as soon as the remaining unknowns cannot make up the rest.
bool Reasoner::solve(const Line& line, std::size_t first, std::size_t most) {
  const std::vector<int>& unknowns = finding_.unknowns;
  constexpr std::size_t most_unknowns = 16;
  if (!line.linear() || unknowns.size() > most_unknowns)
    return enumerate(first, unknowns.size(), most, [&] { return value_of(line) == 0; });
  std::array<std::int64_t, most_unknowns> coefficients{};
  std::array<lower::Range, most_unknowns + 1> reach{};
  std::int64_t total = line.constant();
  for (std::size_t i = unknowns.size(); i-- > 0;) {
    coefficients[i] = line.coefficient(unknowns[i]);
    total += coefficients[i] * board_.value(unknowns[i], i < first ? bits_[unknowns[i]] : 0);
    const lower::Range own = lower::range_of(coefficients[i], (*state_)[unknowns[i]]);
    reach[i] = {reach[i + 1].low + own.low, reach[i + 1].high + own.high};
  }
  const auto from = [&](const auto& self, std::size_t depth, std::int64_t so_far) -> bool {
    if (depth == unknowns.size()) return enumerate(depth, depth, most, [&] { return so_far == 0; });
    work_ += 20;
    for (const int bit : (*state_)[unknowns[depth]]) {
      const std::int64_t next = so_far + (coefficients[depth] * bit);
      if (!reach[depth + 1].has(-next)) continue;
      bits_[unknowns[depth]] = static_cast<Digit>(bit);
      if (!clashes(unknowns, depth) && !self(self, depth + 1, next)) return false;
    }
    return true;
  };
  return from(from, first, total);
}

// The trials that a person needs: one digit and the carry out follow from the others.
std::uint64_t Reasoner::effort_of(const Line& line, std::span<const int> unknowns) const {
  std::uint64_t follows = 1;
  std::uint64_t carry_out = 1;
  for (const int variable : unknowns) {
    const std::uint64_t size = (*state_)[variable].size();
    const bool is_carry_out =
        !board_.is_symbol(variable) && std::abs(line.coefficient(variable)) >= board_.base();
    std::uint64_t& largest = is_carry_out ? carry_out : follows;
    largest = std::max(largest, size);
  }
  return combinations(unknowns) / follows / carry_out;
}

void Reasoner::on_line(Method method, int effort) {
  if (finding_.line.overfull()) return;
  finding_.method = method;
  finding_.unknowns.clear();
  finding_.ways.clear();
  finding_.line.list_unknowns(finding_.unknowns);
  if (finding_.unknowns.empty()) {
    finding_.contradiction = method == Method::add_up && finding_.line.constant() != 0;
    return;
  }
  constexpr std::size_t most_listed = 4;
  switch (method) {
    case Method::add_up: few_ways(1, 1); break;
    case Method::left_limit: limit(1); break;
    case Method::right_limit: limit(-1); break;
    case Method::differ: differ(); break;
    case Method::multiples: multiples(); break;
    default:
      few_ways(effort, effort <= board_.base() ? std::max<std::size_t>(effort, 2) : most_listed);
  }
}

// With every term pulling one way as far as it can, the line is `slack` past 0. No single term can
// fall back by more than that.
void Reasoner::limit(std::int64_t sign) {
  const State& state = *state_;
  const auto reach = [&](const Term& term, int fixed, int bit) {
    const auto end = [&](int variable) -> std::int64_t {
      if (variable == none) return 1;
      if (variable == fixed) return board_.value(variable, bit);
      return board_.value(variable, sign * term.coefficient > 0 ? state[variable].highest()
                                                                : state[variable].lowest());
    };
    return sign * term.coefficient * end(term.variable) * end(term.factor);
  };
  const auto terms = finding_.line.terms();
  std::int64_t slack = sign * finding_.line.constant();
  for (const Term& term : terms) slack += reach(term, none, 0);
  finding_.number = slack;
  finding_.contradiction = slack < 0;
  for (const int variable : finding_.unknowns) {
    DigitSet keep = state[variable];
    for (const Term& term : terms) {
      if (term.variable != variable && term.factor != variable) continue;
      const std::int64_t best = reach(term, none, 0);
      for (const int bit : state[variable]) {
        if (best - reach(term, variable, bit) > slack) keep -= DigitSet::of(bit);
      }
    }
    conclude(variable, keep);
  }
  work_ += 60 * finding_.unknowns.size();
}

void Reasoner::differ() {
  const Line& line = finding_.line;
  std::array<Term, 3> terms{};
  if (!line.linear() || line.terms().size() < 2 || line.terms().size() > terms.size()) return;
  std::ranges::copy(line.terms(), terms.begin());
  std::ranges::sort(std::span(terms).first(line.terms().size()), {}, &Term::variable);
  const auto [a, b, carry] = terms;
  if (!board_.must_differ(a.variable, b.variable) || a.coefficient != -b.coefficient) return;
  finding_.unknowns = {a.variable, b.variable, carry.variable};
  if (carry.variable == none) {
    finding_.contradiction = line.constant() == 0;
    return;
  }
  for (const int bit : (*state_)[carry.variable]) {
    const int value = board_.value(carry.variable, bit);
    if (line.constant() + (carry.coefficient * value) != 0) continue;
    finding_.number = value;
    conclude(carry.variable, (*state_)[carry.variable] - DigitSet::of(bit));
  }
}

void Reasoner::multiples() {
  const Line& line = finding_.line;
  for (const Term& odd_one : line.terms()) {
    std::int64_t modulus = 0;
    for (const Term& term : line.terms())
      modulus = &term == &odd_one ? modulus : std::gcd(modulus, term.coefficient);
    if (modulus < 2 || odd_one.factor != none) continue;
    DigitSet keep;
    for (const int bit : (*state_)[odd_one.variable]) {
      if ((line.constant() + (odd_one.coefficient * board_.value(odd_one.variable, bit))) %
              modulus ==
          0)
        keep |= DigitSet::of(bit);
    }
    conclude(odd_one.variable, keep);
    if (!finding_.contradiction && finding_.values.empty()) continue;
    finding_.unknowns = {odd_one.variable};
    finding_.number = modulus;
    return;
  }
}

void Reasoner::few_ways(std::uint64_t effort, std::size_t most) {
  const Line& line = finding_.line;
  const std::vector<int>& unknowns = finding_.unknowns;
  // A product of two unknown digits is looked up in the times table, not worked out.
  const bool times_table =
      effort > static_cast<std::uint64_t>(board_.base()) && !line.linear() && unknowns.size() <= 4;
  if (times_table) {
    effort = static_cast<std::uint64_t>(board_.base()) * board_.base();
    // That a product ends in its own factor is common lore, so any number of ways will do.
    const bool ends_in_factor =
        unknowns.size() == 3 && line.terms().size() == 3 && line.constant() == 0;
    most = ends_in_factor ? 3 * board_.base() : 2 * most;
  }
  constexpr std::uint64_t most_combinations = 20'000;
  if (combinations(unknowns) > most_combinations || effort_of(line, unknowns) > effort) return;
  if (solve(line, 0, most)) conclude_from_ways();
}

void Reasoner::two_columns(const Move& move) {
  constexpr std::size_t most_first_ways = 8;
  constexpr std::uint64_t most_first_effort = 30;
  constexpr std::uint64_t most_trials = 48;
  constexpr std::size_t most_listed = 4;
  Line& first = finding_.line;
  Line& second = finding_.second_line;
  std::vector<int>& unknowns = finding_.unknowns;
  first.clear();
  first.add(board_, *state_, board_.equation(move.at));
  first.list_unknowns(unknowns);
  if (first.overfull() || unknowns.size() < 2 || unknowns.size() > 5 ||
      effort_of(first, unknowns) > most_first_effort)
    return;
  second.clear();
  second.add(board_, *state_, board_.equation(move.other));
  const std::size_t width = unknowns.size();
  second.list_unknowns(unknowns);
  const std::vector<int> later(unknowns.begin() + static_cast<int>(width), unknowns.end());
  const std::uint64_t later_effort = effort_of(second, later);
  if (second.overfull() || second.terms().empty() || later.size() > 4 || later_effort > most_trials)
    return;

  unknowns.resize(width);
  if (!solve(first, 0, most_first_ways)) return;
  // With only one way, the first column is a step of its own.
  if (finding_.way_count() < 2 || finding_.way_count() * later_effort > most_trials) return;
  finding_.first_unknowns = width;
  finding_.first_ways.swap(finding_.ways);
  finding_.ways.clear();
  unknowns.insert(unknowns.end(), later.begin(), later.end());
  for (std::size_t at = 0; at < finding_.first_ways.size(); at += width) {
    for (std::size_t i = 0; i < width; ++i) bits_[unknowns[i]] = finding_.first_ways[at + i];
    if (!solve(second, width, most_listed)) return;
  }
  conclude_from_ways();
}

// Adding all columns makes each carry count base - 1 times, so modulo that the carries drop out.
// If every digit is used, some multiple of the total of all letters can be taken away as well.
void Reasoner::casting_out(int chain, std::int64_t modulus) {
  Line& all = finding_.second_line;
  all.clear();
  for (proof::Equation column : board_.chains[chain].columns) {
    for (std::vector<Term>* side : {&column.left, &column.right}) {
      std::erase_if(*side, [&](const Term& term) { return !board_.is_symbol(term.variable); });
    }
    all.add(board_, *state_, column);
  }
  work_ += 200 * board_.chains[chain].columns.size();
  if (all.overfull() || !all.linear()) return;

  for (std::int64_t times = 0; times < (board_.all_digits_used ? modulus : 1); ++times) {
    Line rest = all;
    for (const int letter : board_.letters) {
      rest.add(state_->known(letter) ? Term{-times * (*state_)[letter].lowest()}
                                     : Term{-times, letter});
    }
    for (const int digit : board_.puzzle.allowed_digits()) rest.add({times * digit});
    finding_.line.clear();
    const auto nearest = [&](std::int64_t number) {
      return floor_mod(number + (modulus / 2), modulus) - (modulus / 2);
    };
    for (const Term& term : rest.terms())
      finding_.line.add({nearest(term.coefficient), term.variable});
    finding_.line.add({nearest(rest.constant())});
    finding_.unknowns.clear();
    finding_.ways.clear();
    finding_.line.list_unknowns(finding_.unknowns);
    finding_.number = times;
    if (rest.overfull() || finding_.unknowns.size() > 2) continue;
    finding_.contradiction = finding_.unknowns.empty() && finding_.line.constant() != 0;
    constexpr std::size_t most_listed = 6;
    if (enumerate(0, finding_.unknowns.size(), most_listed,
                  [&] { return value_of(finding_.line) % modulus == 0; }))
      conclude_from_ways();
    if (finding_.contradiction || !finding_.values.empty()) return;
  }
}

}  // namespace sendmore::deduce
