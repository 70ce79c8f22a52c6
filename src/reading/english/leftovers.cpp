#include "reading/english/leftovers.hpp"

#include <algorithm>

#include "reading/english/vocabulary.hpp"

namespace sendmore::reading {
namespace {

bool is_relation(const Atom& atom) { return atom.kind == Atom::Kind::relation; }
bool is_leftover(const Atom& atom) { return !atom.used && !is_relation(atom); }
bool is_leftover_word(const Atom& atom) {
  return is_leftover(atom) && atom.kind == Atom::Kind::word && !atom.mention;
}
bool is_stated(const Atom& atom) { return is_relation(atom) || !atom.statements.empty(); }

template <class Test>
const Atom* first_that(std::span<const Atom> atoms, const Test& test) {
  const auto found = std::ranges::find_if(atoms, test);
  return found == atoms.end() ? nullptr : &*found;
}

// What touches an equation and looks like it may be a mistyped part: SEND + MORE = MON EY.
const Atom* beside_relation(const Atoms& atoms) {
  for (std::size_t at = 0; at < atoms.size(); ++at) {
    if (!is_relation(atoms[at])) continue;
    const auto is_sign = [](const Atom& atom) { return is_leftover(atom) && atom.is("+|^|<|>"); };
    if (const Atom* const sign = first_that(atoms, is_sign); sign != nullptr) return sign;
    for (const std::size_t side : {at - 1, at + 1}) {
      if (side >= atoms.size() || !is_leftover(atoms[side])) continue;
      const Atom& atom = atoms[side];
      if (atom.kind == Atom::Kind::mark && !atom.is(",|;|:|(|)|[|]|-|.|&|!|~")) return &atom;
      const LetterCase own = letter_case(atom.glyphs);
      const bool alike = own == LetterCase::none || own == letter_case(atoms[at].glyphs);
      if (atom.kind != Atom::Kind::mark &&
          (atom.mention || (alike && !is_harmless_word(atom.name))))
        return &atom;
    }
  }
  return nullptr;
}

// A comma may join more to a statement than was read: "A = 1, 2" or "A, B = 3".
const Atom* rest_of_list(const Atoms& atoms) {
  for (std::size_t at = 0; at + 2 < atoms.size(); ++at) {
    if (!atoms[at + 1].is(",|and|&")) continue;
    const Atom& before = atoms[at];
    const Atom& after = atoms[at + 2];
    const bool ends = at + 3 == atoms.size() || atoms[at + 3].is(",|and");
    if (!is_leftover(before) && is_leftover(after) && after.is_number() && ends) return &after;
    if (is_leftover(before) && before.mention && before.glyphs.size() == 1 && is_relation(after) &&
        !has_sign(after.value, U"+-×*/"))
      return &before;
  }
  return nullptr;
}

// "I think T = 9", "Is T = 9?" and "Show that T = 9" give no clue. Only the puzzle itself, which
// has an operator, may stand among words that are not known.
const Atom* hedge(const Atoms& atoms, bool has_equations) {
  const bool clue = std::ranges::any_of(atoms, [has_equations](const Atom& atom) {
    return is_relation(atom) ? !atom.used && !has_sign(atom.value, U"+-×*/^√") &&
                                   std::ranges::none_of(atom.value, is_x)
                             : has_equations && !atom.statements.empty();
  });
  if (!clue) return nullptr;
  if (is_leftover_word(atoms[0]) && atoms[0].is("is|does|do|may|would|will")) return atoms.data();
  return first_that(atoms, [](const Atom& atom) {
    return is_leftover_word(atom) && !atom.is_number() &&
           (!is_harmless_word(atom.name) || atom.is("show|try|how"));
  });
}

// "If A is even, B is odd" states neither. Before a question, "if" gives what is so.
const Atom* conditional(const Atoms& atoms, bool asks) {
  const Atom* const condition = first_that(
      atoms, [](const Atom& atom) { return is_leftover(atom) && atom.is("if|when|whenever"); });
  if (condition == nullptr) return nullptr;
  const std::span<const Atom> after(condition, atoms.data() + atoms.size());
  const Atom* const then = first_that(after, [](const Atom& atom) { return atom.is("then"); });
  const auto is_clue = [](const Atom& atom) {
    return is_stated(atom) && !(is_relation(atom) && is_blank(atom.value.back()));
  };
  if (then != nullptr && std::any_of(then, atoms.data() + atoms.size(), is_clue)) return then;
  const bool comma = std::ranges::any_of(
      after, [](const Atom& atom) { return is_leftover(atom) && atom.is(","); });
  const bool stated_before = std::any_of(atoms.data(), condition, is_clue);
  return !asks && std::ranges::count_if(atoms, is_clue) > 1 && (comma || stated_before) ? condition
                                                                                        : nullptr;
}

// Harmless words can still say what a letter is: "A is below B", "W is the number of words".
bool identifies(const Atoms& atoms, const Atom& mention) {
  const Atom* const end = atoms.data() + atoms.size();
  const Atom* const verb = &mention + 1;
  if (end - verb < 2 || !is_leftover(*verb) || !verb->is("is")) return false;
  const Atom* const stop = std::find_if(verb, end, [](const Atom& atom) {
    return !is_leftover(atom) || atom.kind == Atom::Kind::mark ||
           atom.is("and|in|find|what|which|such|if");
  });
  return std::any_of(verb, stop, [](const Atom& atom) {
    return atom.mention || atom.is("of|answer|solution|other");
  });
}

// A sentence that names letters may say only harmless things of them, unless it is a title.
const Atom* claim_about_letters(const Atoms& atoms, bool closed) {
  const Atom* const mention =
      first_that(atoms, [](const Atom& atom) { return is_leftover(atom) && atom.mention; });
  if (mention == nullptr) return nullptr;
  const bool states = std::ranges::any_of(
      atoms, [](const Atom& atom) { return is_leftover(atom) && atom.is("is|has|have|find|may"); });
  const bool title = !closed && !states && std::ranges::none_of(atoms, [](const Atom& atom) {
    return (atom.mention && atom.glyphs.size() == 1) ||
           (is_leftover_word(atom) && !is_function_word(atom.name) &&
            letter_case(atom.glyphs) == LetterCase::lower);
  });
  const Atom* const telling = first_that(atoms, [&](const Atom& atom) {
    if (!is_leftover(atom) || atom.kind == Atom::Kind::mark)
      return is_leftover(atom) && atom.is("<|>|+|/|%|^");
    if (atom.mention) return atom.compound && (states || atoms.size() == 1);
    if (!atom.is_number())
      return !is_harmless_word(atom.name) && (!title || is_restricting_word(atom.name));
    // "three different digits" only counts the letters.
    const bool counts = number_named(atom.name) && &atom != &atoms.back() &&
                        (&atom)[1].kind == Atom::Kind::word && !(&atom)[1].is("of") &&
                        !(&atom)[1].mention;
    const bool year = title && atom.value.size() == 4;
    return !counts && !year && !atom.is("one");
  });
  return telling != nullptr || identifies(atoms, *mention) ? mention : nullptr;
}

// "The digits are consecutive" names no letter, but restricts them all the same.
const Atom* claim_about_parts(const Atoms& atoms) {
  const Atom* const subject = first_that(
      atoms, [](const Atom& atom) { return is_leftover_word(atom) && is_subject_word(atom.name); });
  if (subject == nullptr) return nullptr;
  const bool pronoun = std::ranges::none_of(atoms, [](const Atom& atom) {
    return is_leftover_word(atom) && is_subject_word(atom.name) &&
           !atom.is("it|they|them|both|answer");
  });
  const bool verb = std::ranges::any_of(atoms, [](const Atom& atom) {
    return atom.is(
        "is|has|have|may|must|use|uses|find|carries|borrows|contains|appears|do|does|no|add|adds");
  });
  return first_that(atoms, [&](const Atom& atom) {
    if (!is_leftover_word(atom) || !verb) return false;
    const bool after_is = &atom != atoms.data() && (&atom)[-1].is("is|be|not|digit|a|an|to");
    const bool before_noun = &atom != &atoms.back() && (&atom)[1].kind == Atom::Kind::word &&
                             !(&atom)[1].is("and|in|is|appears");
    if (atom.is_number()) return after_is && !before_noun && !atom.is("one");
    return is_restricting_word(atom.name) &&
           !(pronoun && atom.is("not|no|only|never|without|same|none|starts|ends"));
  });
}

// A numeral that counts nothing beside it is a value for something: "the mean of C and D is 5".
const Atom* stray_numeral(const Atoms& atoms) {
  const auto any_left = [&atoms](std::string_view names) {
    return std::ranges::any_of(atoms, [names](const Atom& atom) {
      return is_leftover(atom) && !atom.mention && atom.is(names);
    });
  };
  const bool names_unknown =
      any_left("digit|digits|letter|letters") || std::ranges::any_of(atoms, [](const Atom& atom) {
        return is_leftover(atom) && atom.value.size() == 1 && is_letter(atom.value[0]);
      });
  const bool restricts =
      any_left("appear|appears|occur|occurs|used|unused|allowed|excluded|forbidden|banned");
  const bool listed = std::ranges::count_if(atoms, [](const Atom& atom) {
                        return is_leftover(atom) && atom.is_number() && is_digit(atom.glyphs[0]);
                      }) > 1;
  return first_that(atoms, [&](const Atom& atom) {
    if (!is_leftover(atom) || atom.value.empty() || has(atom.value, GlyphKind::letter) ||
        atom.is("one"))
      return false;
    const Atom* const next = &atom == &atoms.back() ? nullptr : &atom + 1;
    const bool counts = next != nullptr && next->kind == Atom::Kind::word &&
                        !next->is("and|or|is|does|do|in|to|must|may|never|appears|occurs");
    const bool numbers_item =
        &atom != atoms.data() &&
        (&atom)[-1].is("puzzle|problem|question|exercise|class|grade|year|level|part|page|chapter");
    return !counts && !numbers_item &&
           (restricts ||
            (names_unknown && (any_left("is|use|using|with|from|:") || atom.compound || listed)));
  });
}

// "No sevens!" and "Repeats welcome" are rules, though they name no letter and have no verb.
const Atom* terse_rule(const Atoms& atoms) {
  const bool limits = std::ranges::any_of(atoms, [](const Atom& atom) {
    return is_leftover_word(atom) && atom.is("no|not|never|without|only|except|avoid|exclude");
  });
  return first_that(atoms, [&](const Atom& atom) {
    if (!is_leftover(atom)) return false;
    if (atom.is("repeats|duplicates|repetition|repetitions|nonzero")) return !atom.mention;
    const std::string_view name = atom.name;
    const std::string_view singular = name.substr(0, name.size() - (name == "sixes" ? 2 : 1));
    const bool is_plural = name.ends_with('s') && name != "ones" &&
                           (number_named(singular) || is_among(singular, "0|1|2|3|4|5|6|7|8|9"));
    const bool is_object = atom.is_number() && atom.value.size() == 1 && &atom != atoms.data() &&
                           (&atom)[-1].is("without|except|avoid|exclude|use|using") &&
                           (&atom == &atoms.back() || (&atom)[1].is(",|or|and|anywhere|here"));
    return limits && (is_plural || is_object || atom.is("zero"));
  });
}

}  // namespace

const Atom* first_unexplained(const Atoms& atoms, const SentenceFacts& setting) {
  const auto [closed, asks, has_equations] = setting;
  const bool says_something = asks || std::ranges::any_of(atoms, [](const Atom& atom) {
                                return atom.used || is_relation(atom);
                              });
  const Atom* const turning = first_that(
      atoms, [](const Atom& atom) { return is_leftover_word(atom) && is_turning_word(atom.name); });
  // "SEND + MORE = MONEY is even" says more than the equation.
  const Atom* const restricting = first_that(atoms, [](const Atom& atom) {
    return is_leftover_word(atom) && is_restricting_word(atom.name);
  });
  for (const Atom* const atom :
       {beside_relation(atoms), rest_of_list(atoms), hedge(atoms, has_equations),
        says_something ? turning : nullptr, says_something ? restricting : nullptr,
        conditional(atoms, asks), claim_about_letters(atoms, closed), claim_about_parts(atoms),
        stray_numeral(atoms), terse_rule(atoms)}) {
    if (atom != nullptr) return atom;
  }
  return nullptr;
}

}  // namespace sendmore::reading
