// These are the words for equations. inference.cpp has those for facts.
#include "explaining/inference.hpp"
#include "explaining/setup/names.hpp"

namespace sendmore::explaining {
namespace {

// In a puzzle with a word such as 2L, that would be no way to write twice L.
bool mixes_digits_and_letters(const model::Puzzle& puzzle) {
  return std::ranges::any_of(puzzle.words, [&](model::Word word) {
    const auto cells = std::span(puzzle.cells).subspan(word.first, word.length);
    return std::ranges::any_of(cells, &model::Cell::is_symbol) &&
           !std::ranges::all_of(cells, &model::Cell::is_symbol);
  });
}

bool is_one_item(const Polynomial& side) {
  return side.empty() || (side.size() == 1 && is_linear(side[0]) &&
                          (is_constant(side[0]) || side[0].coefficient == 1));
}

}  // namespace

std::pair<Polynomial, Polynomial> sides_of(const Polynomial& terms) {
  std::pair<Polynomial, Polynomial> sides;
  for (const Term& term : terms)
    (term.coefficient > 0 ? sides.first : sides.second)
        .push_back({magnitude(term.coefficient), term.factors});
  // Letters come in the order of the puzzle, then carries, and then the constant.
  for (Polynomial* side : {&sides.first, &sides.second})
    std::ranges::sort(*side, {},
                      [](const Term& term) { return static_cast<unsigned>(term.factors[0]); });
  return sides;
}

std::string Inference::term_text(const Term& term) const {
  std::vector<std::string> parts;
  bool whole_numbers = false;
  int numbers = 0;
  for (const int factor : {term.factors[2], term.factors[1], term.factors[0]}) {
    if (factor == none) continue;
    std::string part = setup.is_carry(factor) ? "carry" : setup.name(factor);
    const bool among_digits =
        clue != nullptr && (clue->kind == Clue::Kind::column || clue->kind == Clue::Kind::ending);
    if (setup.is_symbol(factor) && !setup.is_letter(factor) && among_digits) part = "□";
    whole_numbers = whole_numbers || !setup.is_letter(factor) || known.knows(factor);
    parts.insert(setup.is_number(factor) ? parts.begin() + numbers++ : parts.end(),
                 known.knows(factor) ? number_text(known[factor].low) : part);
  }
  if (parts.empty()) return number_text(term.coefficient);
  if (parts.size() > 1 && parts.front() == parts.back() && parts[0].starts_with("the "))
    parts = {parts[0] + (parts.size() == 2 ? " squared" : " cubed")};
  std::string text = parts[0];
  for (const std::string& part : std::span(parts).subspan(1)) text += " × " + part;
  if (term.coefficient == 1) return text;
  const bool closed_up =
      !whole_numbers && parts.size() == 1 && !mixes_digits_and_letters(setup.puzzle);
  return number_text(term.coefficient) + (closed_up ? "" : " × ") + text;
}

std::string Inference::sum_text(const Polynomial& terms) const {
  std::string text;
  for (const Term& term : terms) {
    const std::string part = term_text(term);
    const std::string added =
        part.starts_with("−") ? " − " + part.substr(std::string_view("−").size()) : " + " + part;
    text += text.empty() ? part : added;
  }
  return text.empty() ? "0" : text;
}

std::string Inference::sides_text(const Polynomial& left, const Polynomial& right,
                                  const Equation& equation) const {
  const std::string first = sum_text(left);
  const std::string second = sum_text(right);
  const bool in_words = (first + second).find("the ") != std::string::npos;
  if (equation.kind == Equation::Kind::zero) {
    const bool turned = (left.empty() || is_constant(left[0])) ||
                        (is_one_item(right) && !is_one_item(left) && !right.empty() &&
                         !is_constant(right[0]) && (in_words || left.size() == 2));
    return (turned ? second : first) + (in_words ? " is " : " = ") + (turned ? first : second);
  }
  if (equation.kind == Equation::Kind::not_negative) {
    const bool strict = constant_of(equation.terms) < constant_of(left) - constant_of(right);
    if (in_words) return second + (strict ? " is less than " : " is at most ") + first;
    return first + (strict ? " > " : " ≥ ") + second;
  }
  if (left.empty() || (is_one_item(left) && !is_one_item(right)))
    return sides_text(right, left, equation);
  std::int64_t power = equation.modulus;
  while (power % setup.base() == 0) power /= setup.base();
  if (power == 1)
    return first + (is_one_item(right) ? " ends in " : " has the same last digit as ") + second;
  if (right.empty())
    return first + (equation.modulus == 2 ? " is even"
                                          : " is divisible by " + number_text(equation.modulus));
  if (equation.modulus == 2 && is_constant(right[0])) return first + " is odd";
  return first + " and " + second + " differ by a multiple of " + number_text(equation.modulus);
}

std::string Inference::formula(const Equation& equation) const {
  Equation plain = known.reduced(equation);
  if (plain.kind == Equation::Kind::multiple && !plain.terms.empty()) {
    // The constant is best read as what the rest ends in.
    const Wide constant = constant_of(plain.terms);
    plain.terms = plus(plain.terms, {{-constant}});
    if (std::ranges::all_of(plain.terms, [](const Term& term) { return term.coefficient < 0; }) &&
        !plain.terms.empty())
      return formula(
          Equation{scaled(plus(plain.terms, {{constant}}), -1), plain.kind, plain.modulus});
    const bool one_side = sides_of(plain.terms).second.empty();
    plain.terms =
        plus(plain.terms,
             {{one_side ? -residue(-constant, plain.modulus) : residue(constant, plain.modulus)}});
  }
  const auto [left, right] = sides_of(plain.terms);
  return sides_text(left, right, plain);
}

std::string Inference::column_formula(const Clue& column) const {
  constexpr std::size_t most_in_a_row = 4;
  Polynomial left = column.left.size() > most_in_a_row
                        ? sides_of(known.reduced({column.left}).terms).first
                        : column.left;
  if (column.carry_in != none && known[column.carry_in] != Values::of(0))
    left.push_back(term_of(1, column.carry_in));
  std::string added = sum_text(left);
  if (column.left.size() == 1 && !column.written_product.empty())
    added.replace(0, added.find(' '), column.written_product);
  Polynomial right = column.right;
  if (column.carry_out != none && !known.knows(column.carry_out))
    return added + (is_one_item(right) ? " ends in " : " has the same last digit as ") +
           sum_text(right);
  const std::int64_t carried =
      column.carry_out == none ? 0 : known[column.carry_out].low * setup.base();
  if (carried > 0) right.push_back({carried});
  if (carried < 0) added += " + " + number_text(-carried);
  if (const Polynomial open = known.reduced({right}).terms; variables_in(open).empty())
    right = open;
  return added + " = " + sum_text(right);
}

std::string Inference::formula(const Clue& shown) const {
  if (shown.kind == Clue::Kind::condition) return shown.label;
  if (shown.kind == Clue::Kind::column) return column_formula(shown);
  return sides_text(shown.left, shown.right, shown.equation());
}

std::string Inference::label(int id) const {
  return known.stated_at(id) == none ? known.clue(id)->label
                                     : "step " + std::to_string(known.stated_at(id) + 1);
}

std::string Inference::heading() const {
  if (known.stated_at(id_) != none) return "By " + label(id_) + ", ";
  if (clue->kind == Clue::Kind::statement || clue->kind == Clue::Kind::condition) return {};
  return capitalised(clue->label.substr(
             clue->label.starts_with("the ") && clue->kind != Clue::Kind::digits ? 4 : 0)) +
         ": ";
}

std::string Inference::opening() const {
  if (id_ == setup.all_digits)
    return "The digits that are still free give " + formula(clue->equation());
  const bool as_stated =
      known.stated_at(id_) != none && clue->kind == Clue::Kind::column && known.is_open(*clue);
  return heading() + (as_stated ? formula(clue->equation()) : formula(*clue));
}

}  // namespace sendmore::explaining
