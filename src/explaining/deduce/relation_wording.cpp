// The words for the rules on whole relations, and on the digits that are left.

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "core/model/spelling.hpp"
#include "explaining/deduce/wording.hpp"

namespace sendmore::deduce {
namespace {

using model::none;
using proof::Rule;

class RelationWriter {
 public:
  RelationWriter(const Board& board, const State& state, const Move& move, const Finding& finding)
      : board_(board),
        state_(state),
        finding_(finding),
        write_(board),
        index_(move.at),
        relation_(board.puzzle.relations[move.at]),
        calculator_(board.puzzle),
        digits_(board.puzzle.symbols.size()) {
    set_all(true);
  }

  Argument tried() {
    const std::string where = write_.relation(index_);
    const auto chosen = std::span(finding_.unknowns).first(finding_.first_unknowns);
    if (board_.statements[index_].symbols.size() == 1 && !finding_.contradiction) {
      const bool outright = relation_.test == model::Test::equal &&
                            relation_.last() == relation_.first + 1 &&
                            finding_.values[0].set.single();
      const std::string source =
          relation_.row == none ? "The puzzle says " : "The layout shows that ";
      return {Rule::given, where, source + where + ".", {}, outright};
    }
    if (chosen.empty()) {
      const std::string with = with_known(board_, state_, board_.statements[index_].symbols);
      std::string text =
          fmt::format("Look at {}. {}{}", where, with.empty() ? "It reads " : with + ", it reads ",
                      worked_out());
      if (finding_.contradiction)
        text += finding_.unknowns.empty() ? ", which is false"
                                          : ", which does not fit" + since(finding_.unknowns);
      return {Rule::arithmetic, where, text + "."};
    }
    Words fitting;
    for (std::size_t at = 0; at < finding_.ways.size(); at += finding_.unknowns.size()) {
      for (std::size_t i = 0; i < finding_.unknowns.size(); ++i)
        digits_[finding_.unknowns[i]] = finding_.ways[at + i];
      const bool property = relation_.right == none;
      fitting.push_back(property ? spell_expression(board_.puzzle, relation_.left, digits_)
                                 : write_.relation(index_, digits_));
    }
    const std::string with = with_known(board_, state_, board_.statements[index_].symbols);
    const std::string start = fmt::format("Look at {}. {} each possible {}{}:", where,
                                          with.empty() ? "Try" : with + ", try",
                                          write_.tuple(chosen), since(finding_.unknowns));
    return {Rule::trial, where,
            start + (fitting.empty() ? " none fits."
                                     : fmt::format(" {} {}.",
                                                   fitting.size() == 1 ? "the only fit is"
                                                                       : "the only fits are",
                                                   fmt::join(fitting, "; ")))};
  }

  // Shows the digit that misses by least; the others that are ruled out miss by more.
  Argument sized(bool left) {
    const int symbol = finding_.unknowns[0];
    const DigitSet out =
        finding_.contradiction ? state_[symbol] : state_[symbol] - finding_.values[0].set;
    const auto extreme = [&](bool least, int digit) {
      set_all(least);
      digits_[symbol] = static_cast<Digit>(digit);
      return calculator_.small_value(side_of(relation_, least == left), digits_)->above;
    };
    int nearest = out.lowest();
    for (const int digit : out) {
      if (extreme(true, digit) - extreme(false, digit) <
          extreme(true, nearest) - extreme(false, nearest))
        nearest = digit;
    }
    const auto describe = [&](bool least) {
      extreme(least, nearest);
      const model::Expression side = side_of(relation_, least == left);
      const std::string numbers = with_value(side);
      const std::string typed = spell_expression(board_.puzzle, side.root);
      return typed == numbers
                 ? "the other side is " + typed
                 : fmt::format("{} is at {} {}", typed, least ? "least" : "most", numbers);
    };
    const std::string low = describe(true);
    const std::string where = write_.relation(index_);
    const DigitSet others = out - DigitSet::of(nearest);
    return {Rule::size, where,
            fmt::format("Look at the sizes in {}. If {} = {}, then {}, while {}.{}", where,
                        write_.name(symbol), nearest, low, describe(false),
                        others.empty() ? ""
                                       : fmt::format(" With {} it is no better.",
                                                     write_.set(symbol, others)))};
  }

  Argument last_digits() {
    const std::string where = write_.relation(index_);
    const std::string places =
        finding_.number == 1 ? "last digit" : fmt::format("last {} digits", finding_.number);
    const std::string with = with_known(board_, state_, board_.statements[index_].symbols);
    const std::string result =
        finding_.ways.empty()
            ? "No choice makes them agree."
            : "They agree only for " + write_.ways(finding_.unknowns, finding_.ways) + ".";
    return {
        Rule::last_digit, where,
        fmt::format("The two sides of {} must have the same {}. {} that depends only on {}{}. {}",
                    where, places, with.empty() ? "Here" : with + ",",
                    write_.tuple(finding_.unknowns), since(finding_.unknowns), result)};
  }

 private:
  void set_all(bool least) {
    for (const int symbol : board_.statements[index_].symbols) {
      digits_[symbol] =
          static_cast<Digit>(least ? state_[symbol].lowest() : state_[symbol].highest());
    }
  }

  [[nodiscard]] std::string since(std::span<const int> variables) const {
    const std::string known = recall(board_, state_, variables);
    return known.empty() ? "" : ", where " + known;
  }

  // "124 * 8 = 992", in the puzzle's base.
  std::string with_value(model::Expression side) {
    std::string text = spell_expression(board_.puzzle, side.root, digits_);
    const auto value = calculator_.small_value(side, digits_);
    if (board_.puzzle.nodes[side.root].op == model::Op::word || !value || value->below != 1)
      return text;
    return text + " = " + spell_number(board_.puzzle, value->above);
  }

  std::string worked_out() {
    if (relation_.test != model::Test::equal) return write_.relation(index_, digits_);
    const int result = result_side(board_.puzzle, relation_, state_);
    if (result == none)
      return with_value(relation_.left_side()) + " = " +
             spell_expression(board_.puzzle, relation_.right, digits_);
    return spell_expression(board_.puzzle, result) + " = " +
           with_value(side_of(relation_, result != relation_.left));
  }

  const Board& board_;
  const State& state_;
  const Finding& finding_;
  Notation write_;
  int index_;
  const model::Relation& relation_;
  lower::Calculator calculator_;
  Assignment digits_;
};

Argument pairs(const Board& board, const Finding& finding) {
  const Notation write(board);
  const std::string letters = write.names(finding.unknowns);
  const std::string digits = write.set(none, finding.digits);
  if (!finding.contradiction)
    return {Rule::pairs, "the digits left",
            fmt::format("{} can each only be {}, so between them they use those digits up.",
                        letters, digits)};
  return {
      Rule::pairs, "the digits left",
      fmt::format("The {} letters {} must all differ, but they can only be {}: that is {} digits.",
                  finding.unknowns.size(), letters, digits, finding.digits.size())};
}

}  // namespace

Argument argue_otherwise(const Board& board, const State& state, const Move& move,
                         const Finding& finding) {
  switch (move.method) {
    case Method::last_place:
      return {Rule::last_place, "the digits left",
              fmt::format("Every digit is used, and {} can still be {}.",
                          finding.contradiction ? "no letter" : "only one letter", finding.number)};
    case Method::pairs: return pairs(board, finding);
    case Method::left_least:
    case Method::right_least:
      return RelationWriter(board, state, move, finding).sized(move.method == Method::left_least);
    case Method::last_digits: return RelationWriter(board, state, move, finding).last_digits();
    default: return RelationWriter(board, state, move, finding).tried();
  }
}

}  // namespace sendmore::deduce
