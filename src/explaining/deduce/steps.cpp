#include "explaining/deduce/steps.hpp"

#include "explaining/deduce/ladder.hpp"
#include "explaining/deduce/wording.hpp"

namespace sendmore::deduce {
namespace {

using model::none;
using proof::Ground;
using proof::Rule;
using proof::Step;

class Scribe {
 public:
  explicit Scribe(const Board& board) : board_(board), write_(board), reasoner_(board) {}

  void write(const Script& script, Position& position, int depth) {
    for (const Act& act : script) {
      if (position.refuted) return;
      if (act.is_split()) {
        write_cases(act, position, depth);
      } else if (reasoner_.apply(act.move, position.state)) {
        write_move(act.move, position, depth);
      }
    }
  }

  // The rules on digits leave nothing for some symbol before any reasoning.
  void write_false_start(const Position& start) {
    Step step{.rule = Rule::given, .contradiction = true, .where = "the rules"};
    step.text = "Once the digits that are taken or ruled out are struck, none is left for " +
                write_.name(start.state.emptied()) + ".";
    for (int symbol = 0; symbol < size_of(board_.puzzle.symbols); ++symbol)
      step.premises.push_back({symbol, board_.variables[symbol].start});
    step.candidates = start.state.domains();
    steps.push_back(std::move(step));
  }

  // A symbol that the entries leave only one digit for, which is the easiest step of all.
  void write_last_digit(const Position& start, int symbol) {
    const proof::Values values{symbol, start.state[symbol]};
    finish({.rule = Rule::last_place,
            .premises = {values},
            .values = {values},
            .where = "the digits left",
            .text = "All its other digits are taken or ruled out, so " +
                    write_.is(symbol, values.set) + "."},
           start.state, start);
  }

  std::vector<Step> steps;

 private:
  [[nodiscard]] std::vector<Ground> grounds_of(const Move& move, const Finding& finding) const {
    const auto column = [this](int index) {
      return Ground{Ground::Kind::column, board_.columns[index].chain,
                    board_.columns[index].number};
    };
    std::int64_t modulus = 1;
    switch (move.method) {
      case Method::last_place:
      case Method::pairs: return {};
      case Method::casting_out:
        return {{Ground::Kind::remainders, board_.chains[move.at].relation, move.detail}};
      case Method::last_digits:
        for (int place = 0; place < finding.number; ++place) modulus *= board_.base();
        return {{Ground::Kind::remainders, move.at, modulus}};
      default: break;
    }
    if (move.method >= Method::compute) return {{Ground::Kind::relation, move.at}};
    return move.other == none ? std::vector{column(move.at)}
                              : std::vector{column(move.at), column(move.other)};
  }

  // A column that the step leaves with just two letters ties them together: N = E + 1.
  [[nodiscard]] std::optional<proof::Link> new_link(const Move& move,
                                                    const Finding& finding) const {
    if (move.method >= Method::two_columns || move.other != none ||
        finding.line.terms().size() < 3 || !finding.line.linear())
      return std::nullopt;
    Line line;
    line.add({finding.line.constant()});
    for (const proof::Term& term : finding.line.terms()) {
      const auto found = std::ranges::find(finding.values, term.variable, &proof::Values::variable);
      const bool known = found != finding.values.end() && found->set.single();
      line.add(
          known ? proof::Term{term.coefficient * board_.value(term.variable, found->set.lowest())}
                : term);
    }
    const auto is_letter = [this](const proof::Term& term) {
      return board_.is_symbol(term.variable);
    };
    if (line.terms().size() != 2 || !std::ranges::all_of(line.terms(), is_letter))
      return std::nullopt;
    proof::Link link{line.sides()};
    if (link.sides.right.size() == 1 && link.sides.right[0].variable != none)
      std::swap(link.sides.left, link.sides.right);
    return link;
  }

  // "S is 8 or 9", or "S ≤ 7" or "S is not 3" where that is what was shown, and shorter.
  [[nodiscard]] std::string conclusion(const proof::Values& values, DigitSet before) const {
    constexpr int few = 3;
    const DigitSet out = before - values.set;
    if (values.set.size() <= few) return write_.is(values.variable, values.set);
    const std::string& name = write_.name(values.variable);
    if (out.lowest() > values.set.highest())
      return name + " ≤ " + write_.set(values.variable, DigitSet::of(values.set.highest()));
    if (out.highest() < values.set.lowest())
      return name + " ≥ " + write_.set(values.variable, DigitSet::of(values.set.lowest()));
    return out.size() < values.set.size() ? name + " is not " + write_.set(values.variable, out)
                                          : write_.is(values.variable, values.set);
  }

  // What striking out the digits of found letters adds.
  [[nodiscard]] std::string consequences(const State& before, const State& after,
                                         const std::vector<proof::Values>& said) const {
    Words found;
    for (int symbol = 0; symbol < size_of(board_.puzzle.symbols); ++symbol) {
      const auto told = [&](const proof::Values& values) {
        return values.variable == symbol && values.set.single();
      };
      if (after.known(symbol) && !before.known(symbol) && std::ranges::none_of(said, told))
        found.push_back(write_.is(symbol, after[symbol]));
    }
    std::string text =
        found.empty() ? "" : " With the digits now taken, that leaves only " + listed(found) + ".";
    if (const int emptied = after.emptied(); emptied != none) {
      const auto told = std::ranges::find(said, emptied, &proof::Values::variable);
      text += " But " + write_.name(emptied) + " could only be " +
              write_.set(emptied, told == said.end() ? before[emptied] : told->set) +
              ", which is now taken.";
    }
    return text;
  }

  void finish(Step step, const State& before, const Position& after) {
    step.text += consequences(before, after.state, step.values);
    for (const proof::Values& values : step.values) {
      if (!values.set.empty()) step.facts.push_back(write_.is(values.variable, values.set));
    }
    for (const proof::Link& link : step.links) step.facts.push_back(write_.link(link));
    step.contradiction = after.refuted;
    if (after.refuted)
      step.text += step.depth > 0 ? " This case fails." : " That is a contradiction.";
    step.candidates = after.state.domains();
    steps.push_back(std::move(step));
  }

  void write_move(const Move& move, Position& position, int depth) {
    const Finding& finding = reasoner_.finding();
    const State before = position.state;
    Argument argument = move.method < Method::last_place
                            ? argue_on_columns(board_, before, move, finding)
                            : argue_otherwise(board_, before, move, finding);
    Step step{.rule = argument.rule,
              .depth = depth,
              .grounds = grounds_of(move, finding),
              .values = finding.values,
              .links = std::move(argument.links),
              .where = std::move(argument.where),
              .text = std::move(argument.text)};
    for (const int variable : variables_of(board_, move))
      step.premises.push_back({variable, before[variable]});
    const auto outside = [&](const proof::Values& values) {
      return std::ranges::count(finding.unknowns, values.variable) == 0;
    };
    if (!finding.ways.empty() && std::ranges::any_of(finding.values, outside)) {
      Words digits;
      for (const int digit : finding.digits) digits.push_back(std::to_string(digit));
      step.text += " Each way uses " + listed(digits) + ", which no other letter can then have.";
    }
    for (const proof::Values& values : finding.values) {
      if (std::ranges::count(step.premises, values.variable, &proof::Values::variable) == 0)
        step.premises.push_back({values.variable, before[values.variable]});
    }
    Words conclusions;
    for (const proof::Values& values : finding.values)
      conclusions.push_back(conclusion(values, before[values.variable]));
    position.take(finding);
    if (const auto link = position.refuted ? std::nullopt : new_link(move, finding)) {
      step.links.push_back(*link);
      conclusions.push_back(write_.link(*link));
    }
    if (!conclusions.empty() && !argument.has_conclusion)
      step.text += " So " + listed(conclusions) + ".";
    finish(std::move(step), before, position);
  }

  void write_cases(const Act& act, Position& position, int depth) {
    const State before = position.state;
    DigitSet keep = before[act.variable];
    for (const Case& each : act.cases) {
      Position supposed = position.supposing(act.variable, each.bit);
      Position end = supposed;
      play(reasoner_, each.script, end);
      if (!keep.has(each.bit) || !end.refuted) continue;
      const proof::Values value{act.variable, DigitSet::of(each.bit)};
      const std::string question = keep == before[act.variable]
                                       ? write_.is(act.variable, keep) + ". Suppose "
                                       : "Suppose instead ";
      finish({.rule = Rule::suppose,
              .depth = depth + 1,
              .values = {value},
              .where = write_.name(act.variable),
              .text = question + write_.is(value.variable, value.set) + "."},
             before, supposed);
      write(each.script, supposed, depth + 1);
      keep -= value.set;
    }
    if (keep == before[act.variable]) return;
    position.narrow(act.variable, keep);
    Step step{.rule = Rule::cases,
              .depth = depth,
              .values = {{act.variable, keep}},
              .where = write_.name(act.variable)};
    if (keep.empty()) {
      step.text = "No value is left for " + write_.name(act.variable) + ".";
      finish(std::move(step), before, {before, true});
      return;
    }
    step.text = "So " + write_.is(act.variable, keep) + ".";
    finish(std::move(step), before, position);
  }

  const Board& board_;
  Notation write_;
  Reasoner reasoner_;
};

}  // namespace

std::vector<Step> write_last_digit(const Board& board, const Position& start, int symbol) {
  Scribe scribe(board);
  scribe.write_last_digit(start, symbol);
  return std::move(scribe.steps);
}

std::vector<Step> write_steps(const Board& board, const Position& start, const Script& script) {
  Scribe scribe(board);
  if (start.refuted) scribe.write_false_start(start);
  Position position = start;
  scribe.write(script, position, 0);
  return std::move(scribe.steps);
}

}  // namespace sendmore::deduce
