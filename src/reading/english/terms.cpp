#include "reading/english/terms.hpp"

#include <algorithm>
#include <array>

#include "reading/english/patterns.hpp"

namespace sendmore::reading {
namespace {

struct Wording {
  std::string_view pattern;
  std::string_view word;  // It is empty for a phrase that adds nothing.
};

constexpr auto wordings = std::to_array<Wording>({
    {"do|does not have|need to be?", "neednot"},
    {"need|needs not be?", "neednot"},
    {"is|are? not necessarily be?", "neednot"},
    {"may|might or may|might not be?", "neednot"},
    {"must|can|may|should|will not be", "is not"},
    {"do|does not equal|represent", "is not"},
    {"do|does not stand for", "is not"},
    {"can|could|might", "may"},
    {"must|should|will|would|shall always? be|represent|equal", "is"},
    {"must|should|will stand for", "is"},
    {"has|have|needs to be", "is"},
    {"stands|stand for", "is"},
    {"are|represents|represent|denotes|denote|equals|be", "is"},
    {"has|have|takes the? value of?", "is"},
    {"is equal to", "is"},
    {"is known|given to is", "is"},
    {"forbidden|prohibited|banned|disallowed", "not allowed"},
    {"one to one mapping|correspondence? between?", "different"},
    {"initial zero|zeros|zeroes", "leading zero"},
    {"non zero", "nonzero"},
    {"zeros|zeroes|0s", "zero"},
    {"what may? is", "find"},
    {"digit sum", "sum digits"},
    {"work|figure|find out", "find"},
    {"solve for", "find"},
    {"determine|compute|calculate|evaluate|give|state|identify|obtain", "find"},
    {"maximize|maximise", "find largest"},
    {"minimize|minimise", "find smallest"},
    {"greatest|maximum|max|biggest|highest|maximal", "largest"},
    {"minimum|min|lowest|minimal", "smallest"},
    {"more|larger|bigger|higher than", "greater than"},
    {"smaller|fewer|lower than", "less than"},
    {"distinct|unique|separate|unequal", "different"},
    {"exactly|completely|evenly|perfectly|strictly|numerical|numeric", ""},
});

struct TermForm {
  std::string_view pattern;
  std::u32string_view form;  // Each $ is the next capture.
  bool as_operands = true;   // Without this the captures are put in with no brackets.
  bool swapped = false;
};

constexpr auto tight_terms = std::to_array<TermForm>({
    {"$ squared", U"$^2"},
    {"$ cubed", U"$^3"},
    {"the? square root of $", U"√$"},
    {"the square of $", U"$^2"},
    {"the cube of $", U"$^3"},
    {"twice|double of? $", U"2 * $"},
    {"thrice|triple $", U"3 * $"},
    {"half of? $", U"$ / 2"},
    {"the? positive|absolute? difference between|of $ and $", U"abs($ - $)"},
    {"the? remainder when $ is divided by $", U"$ % $"},
});

// These keep the precedence that the signs have.
constexpr auto infix_terms = std::to_array<TermForm>({
    {"@ times @", U"$ * $", false},
    {"@ multiplied by @", U"$ * $", false},
    {"@ divided by @", U"$ / $", false},
    {"@ plus @", U"$ + $", false},
    {"@ minus @", U"$ - $", false},
    {"$ added to $", U"$ + $"},
    {"$ subtracted from $", U"$ - $", true, true},
    {"# greater than $", U"$ + $", true, true},
    {"# less than $", U"$ - $", true, true},
});

Atom value_atom(Passage value, bool compound, bool mention = true) {
  return {.kind = Atom::Kind::value,
          .name = {},
          .glyphs = {},
          .value = std::move(value),
          .mention = mention,
          .compound = compound};
}

bool apply_form(Atoms& atoms, std::size_t at, const TermForm& term) {
  const auto found = match_at(atoms, at, term.pattern);
  if (!found) return false;
  const Atom& first = (*found)[term.swapped ? 1 : 0];
  const Atom& last = (*found)[term.swapped ? 0 : found->captures.size() - 1];
  const Passage left = term.as_operands ? first.operand() : first.value;
  const Passage right = term.as_operands ? last.operand() : last.value;
  Atom atom = value_atom(filled_in(term.form, {left, right}, left[0].offset), true,
                         first.mention || last.mention);
  if (first.kind == Atom::Kind::relation || last.kind == Atom::Kind::relation)
    atom.kind = Atom::Kind::relation;
  merge(atoms, *found, std::move(atom));
  return true;
}

Passage joined_by(const Lines& operands, bool product) {
  Passage joined;
  for (const Passage& operand : operands) {
    if (!joined.empty()) append(joined, product ? U" * " : U" + ", operand[0].offset);
    append(joined, operand);
  }
  return joined;
}

Lines places_of_word(Glyphs word) {
  Lines places;
  for (const Glyph& glyph : word) {
    if (glyph.is_cell()) places.push_back({glyph});
  }
  return places;
}

// This shortens "the letter A", "the three-digit number ABC" and "the value of E".
bool drop_description(Atoms& atoms, std::size_t at) {
  for (const std::string_view pattern :
       {"the|a? # digit number|numbers|integer|integers|numeral $",
        "the? number|numbers|integer|integers|numeral $",
        "the|a|an? letter|letters|digit|digits|word|symbol|symbols|shape|expression $",
        "the? value|values|code of|for $",
        "the? digit|digits|number|value represented|denoted by $"}) {
    const auto found = match_at(atoms, at, pattern);
    if (!found || found->captures.back()[0].is_number()) continue;
    // In "three-digit number ABC" the description starts at its number.
    if (at > 0 && atoms[at - 1].is("digit") && found->captures.size() == 1) continue;
    merge(atoms, *found, found->captures.back()[0]);
    return true;
  }
  return false;
}

// "the sum of A, B and C", "the product of the digits of ABC", "the sum of the missing digits"
bool gather_total(Atoms& atoms, std::size_t at, const PuzzleWords& puzzle) {
  const auto gather = [&](const PatternMatch& found, const Lines& operands) {
    if (operands.size() < 2) return false;
    const bool product = atoms[at].is("product") || atoms[at + 1].is("product");
    merge(atoms, found, value_atom(joined_by(operands, product), true));
    return true;
  };
  if (const auto found =
          match_at(atoms, at, "the? sum|total|product of? all? the? digits|letters of|in $"))
    return !(*found)[0].compound && gather(*found, places_of_word((*found)[0].value));
  if (const auto found = match_at(
          atoms, at,
          "the? sum|total|product of all? the? two|three|four|five? missing|hidden digits"))
    return gather(*found, places_of_word(puzzle.blanks()));
  if (const auto found = match_at(atoms, at, "the? sum|total|product of the? $$")) {
    Lines operands;
    for (const Atom& atom : found->captures[0]) operands.push_back(atom.operand());
    if (gather(*found, operands)) return true;
  }
  // "the sum A + B"
  const auto found = match_at(atoms, at, "the sum|total|product of? $");
  if (!found || !(*found)[0].compound) return false;
  merge(atoms, *found, (*found)[0]);
  return true;
}

// "the tens digit of ABC"
bool pick_place(Atoms& atoms, std::size_t at) {
  const auto found = match_at(
      atoms, at, "the first|leading|last|units|unit|ones|tens|hundreds|thousands digit of $");
  if (!found || (*found)[0].compound) return false;
  const Lines places = places_of_word((*found)[0].value);
  const Atom& which = atoms[at + 1];
  std::size_t from_right = which.is("first|leading") ? places.size() - 1 : 0;
  if (which.is("tens|hundreds|thousands"))
    from_right = which.is("tens") ? 1 : 2 + static_cast<std::size_t>(which.is("thousands"));
  if (from_right >= places.size()) return false;
  merge(atoms, *found, value_atom(places[places.size() - 1 - from_right], false));
  return true;
}

// "The total" and "the missing digit" name parts. "This sum" is the puzzle itself.
void name_parts(Atoms& atoms, const PuzzleWords& puzzle) {
  for (std::size_t at = 0; at < atoms.size(); ++at) {
    auto blank = match_at(atoms, at, "the missing digit");
    if (!blank) blank = match_at(atoms, at, "the star|asterisk|box|blank");
    if (blank && puzzle.blanks().size() == 1)
      merge(atoms, *blank, value_atom(puzzle.blanks(), false, false));
    const Passage* const part = puzzle.part(atoms[at].name);
    const bool described =
        at + 1 < atoms.size() &&
        (atoms[at + 1].is("of|between|below|above|shown|to") || !atoms[at + 1].value.empty());
    const bool definite = at == 0 || atoms[at - 1].is("the|possible|largest|smallest|least|final");
    if (part == nullptr || described || !definite || atoms[at].used || !atoms[at].value.empty())
      continue;
    atoms[at].value = *part;
    if (at > 0 && atoms[at - 1].is("the")) {
      --at;
      merge(atoms, {at, at + 2, {}}, atoms[at + 1]);
    }
  }
}

}  // namespace

void unify_wording(Atoms& atoms) {
  for (const Wording& wording : wordings) {
    for (std::size_t at = 0; at < atoms.size(); ++at) {
      const auto found = match_at(atoms, at, wording.pattern);
      if (!found) continue;
      const std::size_t space = wording.word.find(' ');
      merge(atoms, *found, {.name = std::string(wording.word.substr(0, space)), .glyphs = {}});
      const auto merged = atoms.begin() + static_cast<std::ptrdiff_t>(at);
      if (wording.word.empty()) atoms.erase(merged);
      if (space != std::string_view::npos)
        atoms.insert(merged + 1, {.name = std::string(wording.word.substr(space + 1)),
                                  .glyphs = merged->glyphs});
    }
  }
}

void gather_terms(Atoms& atoms, const PuzzleWords& puzzle) {
  name_parts(atoms, puzzle);
  // Going from the right gathers a phrase before the one that holds it.
  for (std::size_t at = atoms.size(); at-- > 0;) {
    const auto applies = [&](const TermForm& term) { return apply_form(atoms, at, term); };
    const bool article_before =
        at > 0 && atoms[at - 1].is("the|positive|absolute") && !atoms[at - 1].used;
    if (article_before && (atoms[at].value.empty() || atoms[at].is_number())) continue;
    while (pick_place(atoms, at) || gather_total(atoms, at, puzzle) ||
           drop_description(atoms, at) || std::ranges::any_of(tight_terms, applies)) {
    }
  }
  for (std::size_t at = 0; at < atoms.size(); ++at) {
    while (std::ranges::any_of(infix_terms,
                               [&](const TermForm& term) { return apply_form(atoms, at, term); })) {
    }
  }
}

}  // namespace sendmore::reading
