#include "explaining/deduce/notation.hpp"

#include "core/model/spelling.hpp"

namespace sendmore::deduce {

using model::none;

std::string listed(const Words& items, std::string_view last) {
  std::string text;
  for (std::size_t i = 0; i < items.size(); ++i) {
    if (i > 0) text += i + 1 == items.size() ? last : ", ";
    text += items[i];
  }
  return text;
}

std::string Notation::names(std::span<const int> variables) const {
  Words words;
  for (const int variable : variables) words.push_back(name(variable));
  return listed(words);
}

std::string Notation::side(std::span<const proof::Term> terms, const ValueOf& value_of) const {
  // A letter that stands three or more times in a column is written once, with its count.
  std::vector<proof::Term> gathered;
  for (const proof::Term& term : terms) {
    const auto alike = [&](const proof::Term& other) {
      return other.variable == term.variable && other.factor == term.factor;
    };
    const auto earlier = std::ranges::find_if(gathered, alike);
    if (earlier != gathered.end() && std::ranges::count_if(terms, alike) > 2) {
      earlier->coefficient += term.coefficient;
    } else {
      gathered.push_back(term);
    }
  }
  std::string text;
  for (const proof::Term& term : gathered) {
    std::string product =
        term.coefficient != 1 || term.variable == none ? std::to_string(term.coefficient) : "";
    for (const int variable : {term.variable, term.factor}) {
      if (variable == none) continue;
      const int value = value_of ? value_of(variable) : 0;
      const std::string number =
          value < 0 ? "(" + std::to_string(value) + ")" : std::to_string(value);
      product += (product.empty() ? "" : "×") + (value_of ? number : name(variable));
    }
    text += (text.empty() ? "" : " + ") + product;
  }
  return text.empty() ? "0" : text;
}

std::string Notation::equation(const proof::Equation& equation, const ValueOf& value_of) const {
  return side(equation.left, value_of) + " = " + side(equation.right, value_of);
}

std::string Notation::link(const proof::Link& link) const {
  return side(link.sides.left) + (link.at_least ? " ≥ " : " = ") + side(link.sides.right);
}

std::string Notation::set(int variable, DigitSet values) const {
  const auto number = [&](int bit) {
    return std::to_string(variable == none ? bit : board_.value(variable, bit));
  };
  Words words;
  while (!values.empty()) {
    const int first = values.lowest();
    const int run = std::countr_one(values.bits() >> first);
    const int length = run > 3 ? run : 1;
    words.push_back(length == 1 ? number(first)
                                : number(first) + " to " + number(first + length - 1));
    values -= DigitSet::below(first + length);
  }
  return listed(words, " or ");
}

std::string Notation::is(int variable, DigitSet values) const {
  return name(variable) + (values.single() ? " = " : " is ") + set(variable, values);
}

std::string Notation::ways(std::span<const int> variables, std::span<const Digit> bits) const {
  Words ways;
  for (std::size_t at = 0; at < bits.size(); at += variables.size()) {
    Words numbers;
    for (std::size_t i = 0; i < variables.size(); ++i)
      numbers.push_back(std::to_string(board_.value(variables[i], bits[at + i])));
    ways.push_back(numbers.size() == 1 ? numbers[0] : "(" + listed(numbers, ", ") + ")");
  }
  return listed(ways, " or ");
}

std::string Notation::tuple(std::span<const int> variables) const {
  Words words;
  for (const int variable : variables) words.push_back(name(variable));
  return words.size() == 1 ? words[0] : "(" + listed(words, ", ") + ")";
}

std::string Notation::column(int column) const {
  const Column& place = board_.columns[column];
  std::string text = "column " + std::to_string(place.number + 1);
  if (board_.chains.size() == 1) return text;
  const int index = board_.chains[place.chain].relation;
  const model::Layout& layout = board_.puzzle.layout;
  const int row = board_.puzzle.relations[index].row;
  // Spelled out, the sum of the partial products fills half a line of every step.
  const bool adds_partials = layout.form == model::Form::multiplication && row != none &&
                             layout.rows[row].role == model::Role::total;
  return text + " of " + (adds_partials ? "the addition" : relation(index));
}

std::string Notation::relation(int relation, AssignmentView digits) const {
  return spell_relation(board_.puzzle, board_.puzzle.relations[relation], digits);
}

}  // namespace sendmore::deduce
