#include "reading/english/clues.hpp"

#include <algorithm>
#include <array>

#include "reading/english/patterns.hpp"

namespace sendmore::reading {
namespace {

// A predicate is what follows "… is" or "… is not". In the forms, the first $ is the subject.
struct Predicate {
  std::string_view pattern;
  std::u32string_view holds;
  std::u32string_view fails;
};

constexpr auto predicates = std::to_array<Predicate>({
    {"a|an? odd number|numbers|digit|digits|integer?", U"$ is odd", U"$ is even"},
    {"a|an? even number|numbers|digit|digits|integer?", U"$ is even", U"$ is odd"},
    {"a? prime|primes number|numbers|digit|digits?", U"$ is prime", U"$ is not prime"},
    {"a? perfect? square|squares number|numbers?", U"$ is square", U"$ is not square"},
    {"a? perfect? cube|cubes number|numbers?", U"$ is cube", U"$ is not cube"},
    {"a? triangular number|numbers?", U"$ is triangular", U"$ is not triangular"},
    {"a? fibonacci number|numbers?", U"$ is fibonacci", U"$ is not fibonacci"},
    {"a? palindrome|palindromes|palindromic number|numbers?", U"$ is palindrome",
     U"$ is not palindrome"},
    {"a? nonzero", U"$ != 0", U"$ = 0"},
    {"positive", U"$ > 0", U"$ <= 0"},
    {"divisible by both? $$", U"$ is divisible by $", U"$ is not divisible by $"},
    {"a? multiple|multiples of both? $$", U"$ is divisible by $", U"$ is not divisible by $"},
    {"greater than or equal to $", U"$ >= $", U"$ < $"},
    {"less than or equal to $", U"$ <= $", U"$ > $"},
    {"greater than $$", U"$ > $", U"$ <= $"},
    {"less than $$", U"$ < $", U"$ >= $"},
    {"at least $", U"$ >= $", U"$ < $"},
    {"at most $", U"$ <= $", U"$ > $"},
    {"no greater than $", U"$ <= $", U"$ > $"},
    {"no less than $", U"$ >= $", U"$ < $"},
    {"different from|to $", U"$ != $", U"$ = $"},
    {"equal to $", U"$ = $", U"$ != $"},
    {"the same as $", U"$ = $", U"$ != $"},
    {"the? digit|number? $", U"$ = $", U"$ != $"},
});

// A clause speaks of two or three values. `order` gives the capture for each $ of the form.
struct Clause {
  std::string_view pattern;
  std::u32string_view form;
  std::array<std::size_t, 3> order{0, 1, 1};
};

constexpr auto clauses = std::to_array<Clause>({
    {"^ $ is a factor|divisor of $ !", U"$ is divisible by $", {1, 0, 0}},
    {"^ $ divides $ !", U"$ is divisible by $", {1, 0, 0}},
    {"^ $ and $ differ by $ !", U"abs($ - $) = $", {0, 1, 2}},
    {"^ $ is either? $ or $ !", U"$ in {$, $}", {0, 1, 2}},
    {"^ $ exceeds $ by $ !", U"$ = $ + $", {0, 1, 2}},
    {"^ $ exceeds $ !", U"$ > $"},
    {"^ $ gives|makes|yields $ !", U"$ = $"},
    {"^ $ and $ add|sum up? to $ !", U"$ + $ = $", {0, 1, 2}},
    {"^ $ leaves|gives|has a? remainder of? $ when divided by $ !", U"$ % $ = $", {0, 2, 1}},
    {"^ when $ is divided by $ ,? the remainder is $ !", U"$ % $ = $", {0, 1, 2}},
    {"^ when? $ is multiplied by $ ,? the result|product|answer is $ !", U"$ * $ = $", {0, 1, 2}},
    {"^ when? $ is added to $ ,? the result|sum|answer is $ !", U"$ + $ = $", {0, 1, 2}},
});

void state_at(Atoms& atoms, const PatternMatch& found, Lines statements) {
  mark_used(atoms, found);
  atoms[found.start].statements = std::move(statements);
}

bool speaks_of_unknowns(const Atoms& values) {
  return std::ranges::any_of(values, [](const Atom& atom) {
    return has(atom.value, GlyphKind::letter) || has(atom.value, GlyphKind::blank);
  });
}

Lines statements_of(std::u32string_view form, const Atoms& subjects,
                    const PatternMatch& predicate) {
  Lines statements;
  for (const Atom& subject : subjects) {
    const int offset = subject.glyphs[0].offset;
    if (predicate.captures.empty()) statements.push_back(filled_in(form, {subject.value}, offset));
    for (const Atom& object : predicate.captures.empty() ? Atoms() : predicate.captures[0])
      statements.push_back(filled_in(form, {subject.value, object.value}, offset));
  }
  return statements;
}

// "is a three-digit number" says nothing new of a word of three letters.
std::optional<PatternMatch> length_clue(const Atoms& atoms, std::size_t at, const Atoms& subjects,
                                        Lines& statements) {
  auto found = match_at(
      atoms, at, "a|an? positive? # digit positive? whole? number|numbers|integer|integers !");
  if (!found || (*found)[0].number() == 0) return std::nullopt;
  const Passage& length = (*found)[0].value;
  for (const Atom& subject : subjects) {
    if (subject.compound ||
        std::ranges::count_if(subject.value, &Glyph::is_cell) != (*found)[0].number())
      statements.push_back(
          filled_in(U"10^($ - 1) <= $ < 10^$", {length, subject.value, length}, length[0].offset));
  }
  return found;
}

// This reads what is said of the subjects from `at` on, and returns where that ends.
std::optional<std::size_t> read_predicate(const Atoms& atoms, std::size_t at, const Atoms& subjects,
                                          Lines& statements) {
  if (const auto filler = match_at(atoms, at, "both|all|also|each|always")) at = filler->end;
  const bool negated = match_at(atoms, at, "not|never").has_value();
  if (negated) ++at;
  if (const auto found = negated ? std::nullopt : length_clue(atoms, at, subjects, statements))
    return found->end;
  if (const auto found = match_at(atoms, at, "$$ ,? respectively");
      found && !negated && found->captures[0].size() == subjects.size()) {
    for (std::size_t i = 0; i < subjects.size(); ++i)
      statements.push_back(filled_in(U"$ = $", {subjects[i].value, found->captures[0][i].value},
                                     subjects[i].glyphs[0].offset));
    return found->end;
  }
  for (const Predicate& predicate : predicates) {
    const auto found = match_at(atoms, at, std::string(predicate.pattern) + " !");
    // "A and B are 3 and 4" does not say which is which.
    if (!found || (predicate.holds == U"$ = $" && subjects.size() > 1 && !negated)) continue;
    std::ranges::move(statements_of(negated ? predicate.fails : predicate.holds, subjects, *found),
                      std::back_inserter(statements));
    return found->end;
  }
  return std::nullopt;
}

void read_is_clause(Atoms& atoms, std::size_t at) {
  auto found = match_at(atoms, at, "^ each|every|both? $$ is|for");
  if (!found || !speaks_of_unknowns(found->captures[0])) return;
  Lines statements;
  auto end = read_predicate(atoms, found->end, found->captures[0], statements);
  if (!end) return;
  // "E is even and greater than 4" goes on until a new subject comes.
  while (end) {
    found->end = *end;
    const auto joint = match_at(atoms, *end, ",? and|but it? is?");
    if (!joint || match_at(atoms, joint->end, "$")) break;
    end = read_predicate(atoms, joint->end, found->captures[0], statements);
  }
  state_at(atoms, *found, std::move(statements));
}

void read_other_clause(Atoms& atoms, std::size_t at) {
  for (const Clause& clause : clauses) {
    const auto found = match_at(atoms, at, clause.pattern);
    if (!found || std::ranges::none_of(found->captures, speaks_of_unknowns)) continue;
    const auto part = [&](std::size_t i) {
      return clause.form == U"$ = $" ? (*found)[clause.order[i]].value
                                     : (*found)[clause.order[i]].operand();
    };
    state_at(atoms, *found,
             {filled_in(clause.form, {part(0), part(1), part(2)}, atoms[at].glyphs[0].offset)});
    return;
  }
  if (const auto found = match_at(atoms, at, "^ neither $ nor $ is")) {
    Lines statements;
    const Atoms subjects{(*found)[0], (*found)[1]};
    atoms[found->end - 1].name = "not";
    if (const auto end = read_predicate(atoms, found->end - 1, subjects, statements))
      state_at(atoms, {at, *end, {}}, std::move(statements));
  }
}

}  // namespace

void read_clues(Atoms& atoms) {
  for (std::size_t at = 0; at < atoms.size(); ++at) {
    read_other_clause(atoms, at);
    read_is_clause(atoms, at);
  }
}

}  // namespace sendmore::reading
