#include "reading/english/atoms.hpp"

#include <algorithm>

#include "reading/english/formulas.hpp"
#include "reading/english/vocabulary.hpp"

namespace sendmore::reading {
namespace {

using AtomKind = Atom::Kind;

bool is_english_in_formula(const Token& token) {
  return token.is_word() && token.glyphs.size() > 1 &&
         letter_case(token.glyphs) > LetterCase::upper && !has(token.glyphs, GlyphKind::digit) &&
         !token.is_among("mod") && (!names_function(token) || (&token)[1].sign != '(');
}

class AtomCutter {
 public:
  explicit AtomCutter(Glyphs sentence) : tokens_(tokenize(sentence)) {}

  Atoms run() && {
    while (tokens_[at_].kind != TokenKind::end) {
      if (!take_range() && !take_formula()) take_token();
    }
    return std::move(atoms_);
  }

 private:
  void add_word(std::string name, Glyphs glyphs) {
    atoms_.push_back({AtomKind::word, std::move(name), copy_of(glyphs)});
  }

  // "0-9" is no subtraction. This gives its last token, or 0.
  [[nodiscard]] std::size_t range_end(std::size_t at) const {
    const auto is_number = [](const Token& token) {
      return token.is_word() && std::ranges::all_of(token.glyphs, is_digit);
    };
    if (!is_number(tokens_[at]) || !tokens_[at + 1].is_one_of(U"-.─")) return 0;
    const std::size_t last = at + (tokens_[at + 2].sign == '.' ? 3 : 2);
    if (!is_number(tokens_[last])) return 0;
    const Token& next = tokens_[last + (tokens_[last + 1].sign == ')' ? 2 : 1)];
    return next.is_one_of(U"+-*/=") ? 0 : last;
  }

  bool take_range() {
    const std::size_t last = range_end(at_);
    if (last == 0) return false;
    add_word(lowered(tokens_[at_].glyphs), tokens_[at_].glyphs);
    add_word("to", tokens_[at_ + 1].glyphs);
    add_word(lowered(tokens_[last].glyphs), tokens_[last].glyphs);
    at_ = last + 1;
    return true;
  }

  bool take_formula() {
    const Token& first = tokens_[at_];
    const bool after_word = at_ > 0 && tokens_[at_ - 1].is_word();
    const bool dash = first.sign == '-' && after_word &&
                      (!first.touches(tokens_[at_ + 1]) || tokens_[at_ - 1].touches(first));
    const bool names_value = is_english_in_formula(first) &&
                             is_subject_word(lowered(first.glyphs)) && tokens_[at_ + 1].sign == '=';
    const bool range = first.is_one_of(U"([") && range_end(at_ + 1) > 0;
    if (dash || names_value || range) return false;
    const FormulaRun run = formula_at(tokens_, at_);
    const auto inside = Tokens(tokens_).subspan(at_, run.end - at_);
    if (inside.size() < 2 || (first.is_one_of(U"([") && !run.operates && !run.compares))
      return false;
    // Hyphens and slashes also join words: "two-digit", "and/or".
    const bool only_joins = std::ranges::all_of(
        inside, [](const Token& token) { return token.is_word() || token.is_one_of(U"-/()!"); });
    if (!run.compares && only_joins && std::ranges::any_of(inside, is_english_in_formula))
      return false;
    const Glyphs glyphs(first.glyphs.data(), &inside.back().glyphs.back() + 1);
    atoms_.push_back({run.compares ? AtomKind::relation : AtomKind::value,
                      {},
                      copy_of(glyphs),
                      copy_of(glyphs)});
    atoms_.back().compound = run.operates;
    at_ = run.end;
    return true;
  }

  void take_token() {
    const Token& token = tokens_[at_++];
    const std::string name = lowered(token.glyphs);
    if (token.kind == TokenKind::constant) {
      atoms_.push_back({AtomKind::value, {}, copy_of(token.glyphs), copy_of(token.glyphs)});
    } else if (token.is_word()) {
      take_word(name, token.glyphs);
    } else if (token.sign == '=') {
      add_word("is", token.glyphs);
    } else if (token.sign == '*' || token.sign == '_') {
      while (tokens_[at_].sign == '_') ++at_;
      add_word("blank", token.glyphs);
    } else if (token.sign != '-' || !token.touches(tokens_[at_])) {
      const bool plain = token.sign != 0 && token.sign < 0x80;
      atoms_.push_back({AtomKind::mark, plain ? std::string(1, static_cast<char>(token.sign)) : "~",
                        copy_of(token.glyphs)});
    }
  }

  void take_word(const std::string& name, Glyphs glyphs) {
    if (name == "cannot" || name.ends_with("n't")) {
      add_word(name.starts_with("can") ? "can" : name.substr(0, name.size() - 3), glyphs);
      add_word("not", glyphs);
    } else if (name.ends_with("'s")) {
      add_word(name.substr(0, name.size() - 2), glyphs.first(glyphs.size() - 2));
      if (is_among(name, "what's|it's|that's|here's")) add_word("is", glyphs);
    } else {
      add_word(name, glyphs);
    }
  }

  std::vector<Token> tokens_;
  std::size_t at_ = 0;
  Atoms atoms_;
};

// "A" and "I" are English when a noun or a verb of English follows.
bool is_article(const Atoms& atoms, std::size_t at, bool case_tells, const PuzzleWords& puzzle) {
  if (!atoms[at].is("a|i") || at + 1 == atoms.size() || atoms[at + 1].kind == AtomKind::mark)
    return false;
  const bool capital = letter_case(atoms[at].glyphs) == LetterCase::upper;
  if (!capital && !puzzle.has_small_letters()) return true;
  if (atoms[at].name == "a" && capital && case_tells && at > 0 &&
      atoms[at - 1].kind == AtomKind::word)
    return false;
  return !atoms[at + 1].is(
      "is|are|and|or|must|can|may|has|equals|represents|represent|stands|stand|denotes|be|"
      "times|plus|minus|if|in|when|from|to|by|so|such|where|given|does|divides|take|for");
}

void classify_word(Atoms& atoms, std::size_t at, bool has_small, const PuzzleWords& puzzle) {
  Atom& atom = atoms[at];
  const LetterCase own_case = letter_case(atom.glyphs);
  const Passage* const known = puzzle.find(atom.glyphs);
  const bool has_letters = has(atom.glyphs, GlyphKind::letter);
  const bool in_capitals = own_case == LetterCase::upper && has_small;
  const bool english = is_harmless_word(atom.name) || is_restricting_word(atom.name) ||
                       is_turning_word(atom.name) || number_named(atom.name);
  const bool stands_out = in_capitals || own_case == LetterCase::none || atom.glyphs.size() == 1 ||
                          has(atom.glyphs, GlyphKind::digit);
  const bool same_case = (own_case == LetterCase::upper) != puzzle.has_small_letters();
  if (const auto number = number_named(atom.name); number && (known == nullptr || !same_case)) {
    for (const char digit : std::to_string(*number))
      atom.value.push_back(stand_in(digit, atom.glyphs[0].offset));
  } else if (known != nullptr && (same_case || !english || stands_out)) {
    atom.value = has(*known, GlyphKind::blank) ? *known : atom.glyphs;
    const bool before_verb = at + 1 < atoms.size() && atoms[at + 1].is("is|are|must|has");
    atom.mention =
        (has_letters || has(*known, GlyphKind::blank)) &&
        (stands_out || (same_case && !english) || (before_verb && !is_subject_word(atom.name)));
  } else if (!has(atom.glyphs, GlyphKind::blank) && (!english || atom.glyphs.size() == 1) &&
             (stands_out || puzzle.has_letters_of(atom.glyphs))) {
    const bool of_puzzle = puzzle.has_letters_of(atom.glyphs);
    if (stands_out || same_case) atom.value = atom.glyphs;
    atom.mention = has_letters && stands_out && of_puzzle;
  } else {
    atom.mention = has(atom.glyphs, GlyphKind::blank) && has(atom.glyphs, GlyphKind::digit);
  }
}

}  // namespace

// Five digits at most are taken, so that `number` cannot overflow.
bool Atom::is_number() const {
  return !value.empty() && value.size() < 6 && std::ranges::all_of(value, is_digit);
}

int Atom::number() const {
  int number = 0;
  for (const Glyph& digit : value) number = (number * 10) + static_cast<int>(digit.code);
  return number;
}

Passage Atom::operand() const {
  return compound ? filled_in(U"($)", {value}, value[0].offset) : value;
}

Atoms atoms_of(Glyphs sentence) { return AtomCutter(sentence).run(); }

void find_values(Atoms& atoms, const PuzzleWords& puzzle) {
  const bool has_small = std::ranges::any_of(atoms, [](const Atom& atom) {
    return atom.kind == AtomKind::word && atom.glyphs.size() > 1 &&
           letter_case(atom.glyphs) > LetterCase::upper;
  });
  for (std::size_t at = 0; at < atoms.size(); ++at) {
    Atom& atom = atoms[at];
    if (atom.kind == AtomKind::word && std::ranges::all_of(atom.glyphs, is_blank)) {
      // A mark alone names a blank, which is a value only if there is no other.
      if (puzzle.blanks().size() == 1 && puzzle.blanks()[0].code == atom.glyphs[0].code)
        atom.value = puzzle.blanks();
      atom.name = "blank";
    } else if (atom.kind == AtomKind::word && atom.glyphs[0].is_cell() && atom.name != "not" &&
               !is_article(atoms, at, has_small, puzzle)) {
      classify_word(atoms, at, has_small, puzzle);
    }
    if (atoms[at].kind == AtomKind::value) {
      Passage letters = atoms[at].glyphs;
      std::erase_if(letters, [](const Glyph& glyph) { return !is_letter(glyph); });
      atoms[at].mention = std::ranges::any_of(
          letters, [&puzzle](const Glyph& letter) { return puzzle.has_letters_of({&letter, 1}); });
    }
  }
}

}  // namespace sendmore::reading
