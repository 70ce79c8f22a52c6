#include <fmt/format.h>
#include <fmt/ranges.h>

#include "explaining/deduce/wording.hpp"

namespace sendmore::deduce {
namespace {

using model::none;
using proof::Rule;
using proof::Term;

std::string capitalised(std::string text) {
  if (text.starts_with("column")) text[0] = 'C';
  return text;
}

// With the unknowns on the left, if one side is a number.
proof::Equation unknowns_first(const Line& line) {
  proof::Equation sides = line.sides();
  if (sides.left.empty() || sides.left[0].variable == none) std::swap(sides.left, sides.right);
  return sides;
}

class ColumnWriter {
 public:
  ColumnWriter(const Board& board, const State& state, const Move& move, const Finding& finding)
      : board_(board),
        state_(state),
        move_(move),
        finding_(finding),
        write_(board),
        sides_(finding.line.sides()) {}

  Argument write() && {
    if (move_.method == Method::casting_out) {
      casting_out();
      return std::move(argument_);
    }
    argument_.where = write_.column(move_.at);
    argument_.text = capitalised(introduce(move_.at));
    if (move_.other != none) {
      argument_.where += " and " + write_.column(move_.other);
      say(capitalised(introduce(move_.other)));
    }
    const bool substitution = move_.method == Method::substitution;
    const Method method = substitution ? finding_.method : move_.method;
    if (substitution)
      say(fmt::format("Putting {} from the first into the second leaves {}.",
                      write_.name(move_.detail), tidy(finding_.line)));
    switch (method) {
      case Method::add_up: add_up(); break;
      case Method::left_limit:
      case Method::right_limit: limit(method == Method::left_limit); break;
      case Method::differ: differ(); break;
      case Method::multiples: multiples(); break;
      case Method::two_columns: two_columns(); break;
      default: few_ways();
    }
    if (substitution) argument_.rule = Rule::substitution;
    return std::move(argument_);
  }

 private:
  void say(const std::string& sentence) { argument_.text += " " + sentence; }

  [[nodiscard]] int cancelled_letter(int column) const {
    const proof::Equation& equation = board_.equation(column);
    Line line;
    line.add(board_, state_, equation);
    for (const Term& term : equation.left) {
      if (term.variable != none && term.factor == none && !state_.known(term.variable) &&
          line.coefficient(term.variable) == 0)
        return term.variable;
    }
    return none;
  }

  [[nodiscard]] std::string tidy(const Line& line) const {
    return write_.equation(unknowns_first(line));
  }

  // "column 4 says S + M + c3 = O + 10×c4. With M = 1 and c4 = 1, that is S + c3 = O + 9."
  [[nodiscard]] std::string introduce(int column) const {
    Line line;
    line.add(board_, state_, board_.equation(column));
    const std::string typed = write_.equation(board_.equation(column));
    std::string now = tidy(line);
    if (line.terms().empty())
      now = write_.equation(board_.equation(column), [&](int variable) {
        return board_.value(variable, state_[variable].lowest());
      });
    std::string with = with_known(board_, state_, board_.columns[column].variables);
    if (const int letter = cancelled_letter(column); letter != none) {
      with += (with.empty() ? "As " : ", and as ") + write_.name(letter) + " cancels";
      now = tidy(line);
    }
    const std::string text = write_.column(column) + " says " + typed;
    if (with.empty()) return text + (now == typed ? "." : ", that is " + now + ".");
    return text + ". " + with + ", that is " + now + ".";
  }

  void add_up() {
    argument_.rule = board_.columns[move_.at].leading ? Rule::leading_digit : Rule::arithmetic;
    if (cancelled_letter(move_.at) != none) argument_.rule = Rule::cancelling;
    if (finding_.unknowns.empty()) {
      say("The two sides are not equal.");
    } else if (finding_.contradiction && finding_.unknowns.size() == 1 &&
               board_.is_symbol(finding_.unknowns[0])) {
      say("But " + write_.is(finding_.unknowns[0], state_[finding_.unknowns[0]]) + ".");
    } else if (finding_.contradiction || !is_plain()) {
      list_ways();
    } else {
      argument_.has_conclusion =
          finding_.unknowns.size() == 1 && std::abs(finding_.line.terms()[0].coefficient) == 1;
    }
  }

  // Whether the unknowns can be read off without knowing what they can still be: 12 = Y + 10×c1.
  [[nodiscard]] bool is_plain() const {
    return finding_.line.terms().size() == 1 ||
           std::ranges::all_of(finding_.line.terms(), [this](const Term& term) {
             return term.factor == none &&
                    std::abs(term.coefficient) ==
                        (board_.is_symbol(term.variable) ? 1 : board_.base());
           });
  }

  void limit(bool left) {
    const Column& column = board_.columns[move_.at];
    const bool only_carries = std::ranges::none_of(
        finding_.values,
        [this](const proof::Values& values) { return board_.is_symbol(values.variable); });
    argument_.rule =
        only_carries && !finding_.contradiction ? Rule::carry_bound : Rule::column_range;
    if (column.leading) argument_.rule = Rule::leading_digit;
    if (cancelled_letter(move_.at) != none) argument_.rule = Rule::cancelling;

    const std::vector<Term>& high = left ? sides_.left : sides_.right;
    const std::vector<Term>& low = left ? sides_.right : sides_.left;
    Words bounds;
    const std::int64_t most = bound(high, true, bounds);
    const std::int64_t least = bound(low, false, bounds);
    // A side that is one letter is bounded by the other, and needs no bound of its own.
    const auto is_concluded = [this](const std::vector<Term>& side) {
      return std::ranges::any_of(finding_.values, [&](const proof::Values& values) {
        return std::ranges::any_of(side, [&](const Term& term) {
          return term.variable == values.variable || term.factor == values.variable;
        });
      });
    };
    if (!finding_.contradiction && bounds.size() == 2) {
      if (!is_concluded(high) && low.size() == 1) bounds.pop_back();
      if (!is_concluded(low) && high.size() == 1) bounds.erase(bounds.begin());
    }
    if (!bounds.empty()) say(listed(bounds, finding_.contradiction ? ", but " : ", and ") + ".");
    if (!finding_.contradiction && most > least) link_two_letters(high, least);
  }

  // Adds "S + c3 is at most 9 + 1 = 10", unless the side is a number.
  std::int64_t bound(const std::vector<Term>& side, bool highest, Words& bounds) const {
    const auto end = [&](int variable) {
      return variable == none ? 1
                              : board_.value(variable, highest ? state_[variable].highest()
                                                               : state_[variable].lowest());
    };
    std::int64_t total = 0;
    for (const Term& term : side) total += term.coefficient * end(term.variable) * end(term.factor);
    if (side.empty() || side[0].variable == none) return total;
    const std::string sum = write_.side(side, end);
    bounds.push_back(fmt::format("{} is at {} {}{}", write_.side(side), highest ? "most" : "least",
                                 sum,
                                 sum == std::to_string(total) ? "" : fmt::format(" = {}", total)));
    return total;
  }

  void link_two_letters(const std::vector<Term>& side, std::int64_t least) {
    const auto is_letter = [this](const Term& term) {
      return term.variable != none && term.coefficient == 1 && term.factor == none &&
             board_.is_symbol(term.variable);
    };
    const bool other_is_number =
        std::ranges::all_of(&side == &sides_.left ? sides_.right : sides_.left,
                            [](const Term& term) { return term.variable == none; });
    if (side.size() != 2 || !std::ranges::all_of(side, is_letter) || other_is_number ||
        least < board_.base())
      return;
    argument_.links.push_back({{side, {{least}}}, true});
    say("That makes " + write_.link(argument_.links.back()) + ".");
  }

  void differ() {
    argument_.rule = Rule::letters_differ;
    const std::string pair = write_.names(std::span(finding_.unknowns).first(2));
    const int third = finding_.unknowns[2];
    say(third == none ? pair + " would be equal, but they must differ."
                      : fmt::format("{} = {} would make {} equal, but they must differ.",
                                    write_.name(third), finding_.number, pair));
  }

  void multiples() {
    const int variable = finding_.unknowns[0];
    const std::int64_t modulus = finding_.number;
    argument_.rule = modulus == 2 ? Rule::parity : Rule::last_digit;
    const std::int64_t coefficient = finding_.line.coefficient(variable);
    const std::int64_t needed =
        floor_mod(coefficient > 0 ? -finding_.line.constant() : finding_.line.constant(), modulus);
    Words others;
    for (const Term& term : finding_.line.terms()) {
      const Term positive{std::abs(term.coefficient), term.variable, term.factor};
      if (term.variable != variable || term.factor != none)
        others.push_back(write_.side({&positive, 1}));
    }
    const Term own{std::abs(coefficient), variable};
    const bool one = others.size() == 1;
    std::string is_so = fmt::format("{} of {}", one ? "is a multiple" : "are multiples", modulus);
    std::string must = needed == 0 ? fmt::format("be a multiple of {}", modulus)
                                   : fmt::format("leave {} when divided by {}", needed, modulus);
    if (modulus == 10) must = fmt::format("end in {}", needed);
    if (modulus == 2) {
      is_so = one ? "is even" : "are even";
      must = needed == 0 ? "be even" : "be odd";
    }
    say(fmt::format("{} {}, so {} must {}.", listed(others), is_so, write_.side({&own, 1}), must));
    const std::string known = recall(board_, state_, finding_.unknowns);
    if (!known.empty() && std::abs(coefficient) % modulus != 0)
      say((finding_.contradiction ? "But " : "We have that ") + known + ".");
  }

  void few_ways() {
    argument_.rule = board_.columns[move_.at].has_product ? Rule::last_digit : Rule::few_ways;
    if (cancelled_letter(move_.at) != none) argument_.rule = Rule::cancelling;
    list_ways();
  }

  void list_ways() {
    constexpr std::size_t most_written_out = 4;
    const std::vector<int>& unknowns = finding_.unknowns;
    const std::string known = recall(board_, state_, unknowns);
    const std::string start = known.empty() ? "It" : "As " + known + ", it";
    if (finding_.ways.empty()) {
      say(start + (unknowns.size() > 1 && shares_digits() ? " cannot be met with different digits."
                                                          : " cannot be met."));
    } else if (finding_.way_count() > most_written_out) {
      say(start + " holds only if " +
          (finding_.line.linear()
               ? write_.tuple(unknowns) + " is " + write_.ways(unknowns, finding_.ways)
               : by_factor()) +
          ".");
    } else {
      Words ways;
      for (std::size_t at = 0; at < finding_.ways.size(); at += unknowns.size()) {
        ways.push_back(write_.equation(unknowns_first(finding_.line), [&](int variable) {
          return board_.value(
              variable,
              finding_.ways[at + (std::ranges::find(unknowns, variable) - unknowns.begin())]);
        }));
      }
      say(start + " can only be " + listed(ways, ", or ") + ".");
    }
  }

  [[nodiscard]] bool shares_digits() const {
    return std::ranges::count_if(finding_.unknowns, [this](int variable) {
             return board_.is_symbol(variable) && board_.puzzle.distinct(variable);
           }) > 1;
  }

  // "D = 1 and A is 2 to 9, or D = 6 and A is 2, 4 or 8"
  [[nodiscard]] std::string by_factor() const {
    const std::vector<int>& unknowns = finding_.unknowns;
    const Term product = *std::ranges::find_if(
        finding_.line.terms(), [](const Term& term) { return term.factor != none; });
    const auto index = [&](int variable) {
      return std::ranges::find(unknowns, variable) - unknowns.begin();
    };
    Words cases;
    for (const int factor : state_[product.factor]) {
      DigitSet digits;
      for (std::size_t at = 0; at < finding_.ways.size(); at += unknowns.size()) {
        if (finding_.ways[at + index(product.factor)] == factor)
          digits |= DigitSet::of(finding_.ways[at + index(product.variable)]);
      }
      if (digits.empty()) continue;
      cases.push_back(write_.is(product.factor, DigitSet::of(factor)) +
                      (product.factor == product.variable
                           ? ""
                           : " and " + write_.is(product.variable, digits)));
    }
    return fmt::format("{}", fmt::join(cases, "; or "));
  }

  void two_columns() {
    argument_.rule = Rule::two_columns;
    const std::span<const int> unknowns = finding_.unknowns;
    const auto first = unknowns.first(finding_.first_unknowns);
    const std::string known = recall(board_, state_, unknowns);
    if (!known.empty()) say("We have that " + known + ".");
    say(fmt::format("The first allows {} to be {}.", write_.tuple(first),
                    write_.ways(first, finding_.first_ways)));
    say(finding_.ways.empty()
            ? "None of these lets the second add up with digits that are still free."
            : fmt::format("Trying each in the second leaves only {} = {}.", write_.tuple(unknowns),
                          write_.ways(unknowns, finding_.ways)));
  }

  void casting_out() {
    const int modulus = move_.detail;
    argument_ = {Rule::casting_out, "the digit sums",
                 fmt::format("A number and its digit sum leave the same remainder when divided by "
                             "{}, and so must the two sides of {}.",
                             modulus, write_.relation(board_.chains[move_.at].relation))};
    const std::string with =
        with_known(board_, state_, board_.statements[board_.chains[move_.at].relation].symbols);
    const proof::Equation sums = finding_.second_line.sides();
    say(fmt::format("{} that compares {} with {}.", with.empty() ? "Letter by letter," : with + ",",
                    write_.side(sums.left), write_.side(sums.right)));
    if (finding_.number != 0) {
      int total = 0;
      for (const int digit : board_.puzzle.allowed_digits()) total += digit;
      const std::string times =
          finding_.number == 1 ? "" : fmt::format(" {} times", finding_.number);
      say(
          fmt::format("Every digit is used, so all the letters add up to {0}: take all the letters "
                      "off the first sum{1}, and {0} off the second{1}.",
                      total, times));
    }
    say(fmt::format("Without multiples of {}, that leaves {} against {}.", modulus,
                    write_.side(sides_.left), write_.side(sides_.right)));
    const std::string known = recall(board_, state_, finding_.unknowns);
    const std::string start = known.empty() ? "That" : "As " + known + ", that";
    say(finding_.ways.empty()
            ? start + " cannot give equal remainders."
            : fmt::format("{} allows only {} = {}.", start, write_.tuple(finding_.unknowns),
                          write_.ways(finding_.unknowns, finding_.ways)));
  }

  const Board& board_;
  const State& state_;
  const Move& move_;
  const Finding& finding_;
  Notation write_;
  proof::Equation sides_;
  Argument argument_;
};

}  // namespace

Argument argue_on_columns(const Board& board, const State& state, const Move& move,
                          const Finding& finding) {
  return ColumnWriter(board, state, move, finding).write();
}

}  // namespace sendmore::deduce
