#include "reading/english/english.hpp"

#include <algorithm>

#include "core/integers.hpp"
#include "core/limits.hpp"
#include "reading/english/choices.hpp"
#include "reading/english/clues.hpp"
#include "reading/english/formulas.hpp"
#include "reading/english/leftovers.hpp"
#include "reading/english/other_languages.hpp"
#include "reading/english/questions.hpp"
#include "reading/english/sentences.hpp"
#include "reading/english/stated_rules.hpp"
#include "reading/english/terms.hpp"
#include "reading/english/vocabulary.hpp"
#include "reading/statements/notations.hpp"

namespace sendmore::reading {
namespace {

struct SortedSentence {
  Sentence sentence;
  Atoms atoms{};  // Prose has many, and a formula is one relation.
  bool formula = false;
  std::vector<OpenEquation> open_equations{};
};

// A bare sum is three or more words in one case and nothing else: SEND MORE MONEY.
std::optional<Passage> as_bare_sum(Glyphs sentence, const Rules& rules) {
  const std::vector<Token> tokens = tokenize(sentence);
  const auto end = std::ranges::find_if_not(tokens, &Token::is_word);
  const Tokens words(tokens.begin(), end);
  if (words.size() < 3 || std::ranges::all_of(words, &Token::is_single) ||
      (end->kind != TokenKind::end && !end->is_one_of(U";,&")))
    return std::nullopt;
  const Glyphs all(words[0].glyphs.data(), &words.back().glyphs.back() + 1);
  const auto is_keyword = [](const Token& word) {
    return word.is_among("x") ||
           (word.is_among("is") &&
            (names_condition((&word)[1]) || (&word)[1].is_among("divisible|multiple|not|a|an")));
  };
  if ((!rules.case_sensitive && letter_case(all) == LetterCase::mixed) ||
      std::ranges::any_of(words, is_keyword))
    return std::nullopt;
  Passage sum;
  for (const Token& word : words) {
    if (!sum.empty()) append(sum, &word == &words.back() ? U" = " : U" + ", word.glyphs[0].offset);
    append(sum, word.glyphs);
  }
  append(sum, Glyphs(all.end(), sentence.end()));
  return sum;
}

// A statement could be a puzzle of its own if it has an operator and words of several letters.
bool is_whole_puzzle(Glyphs statement) {
  const std::vector<Token> tokens = tokenize(statement);
  return has_sign(statement, U"=") && has_sign(statement, U"+-×*/") &&
         std::ranges::count_if(tokens, [](const Token& token) {
           return token.is_word() && token.glyphs.size() > 1 &&
                  !std::ranges::all_of(token.glyphs, is_digit);
         }) > 1;
}

class TextReader {
 public:
  TextReader(Content& content, Context& context)
      : content_(content), context_(context), rules_(puzzle_, content, context) {}

  void run(Lines lines) {
    content_.choices = take_choices(lines, context_);
    std::vector<Sentence> sentences = split_sentences(lines, context_);
    if (content_.drawings.empty()) read_bare_sum(sentences);
    for (const Grid& drawing : content_.drawings) puzzle_.add(drawing);
    for (Sentence& sentence : sentences) sort(std::move(sentence));
    has_equations_ = !puzzle_.empty();
    if (!has_equations_) gather_words_of_prose();
    for (SortedSentence& sorted : sorted_) read(sorted);
    rules_.apply();
    for (const Passage& line : context_.worked_answer) refuse_other_rule(line);
    if (content_.drawings.empty() && content_.statements.empty()) keep_likeliest_statement();
  }

 private:
  void read_bare_sum(std::vector<Sentence>& sentences) {
    const bool has_equation = std::ranges::any_of(
        sentences, [](const Sentence& sentence) { return is_whole_puzzle(sentence.glyphs); });
    for (Sentence& sentence : has_equation ? std::span<Sentence>() : sentences) {
      if (auto sum = as_bare_sum(sentence.glyphs, context_.rules)) {
        sentence.glyphs = std::move(*sum);
        context_.note("There are no signs, so the words were read as a sum.");
        return;
      }
      if (has_sign(sentence.glyphs, U"=")) return;
    }
  }

  // All equations are gathered first, as the prose before one may speak of its letters.
  void sort(Sentence sentence) {
    rewrite_words(sentence.glyphs, context_);
    rewrite_operators(sentence.glyphs, context_);
    SortedSentence& sorted = sorted_.emplace_back(SortedSentence{std::move(sentence)});
    const Passage& glyphs = sorted.sentence.glyphs;
    if (glyphs.empty()) return;
    sorted.formula = is_formula(glyphs) || is_logic(context_.source, glyphs);
    if (sorted.formula) {
      sorted.atoms.push_back({Atom::Kind::relation, {}, {glyphs[0]}, glyphs});
    } else {
      refuse_long_prose(glyphs);
      sorted.atoms = atoms_of(glyphs);
    }
    for (Atom& atom : sorted.atoms) {
      if (atom.kind != Atom::Kind::relation) continue;
      Passage rest = atom.value;
      if (!context_.rules.plain)
        std::ranges::move(take_open_equations(rest), std::back_inserter(sorted.open_equations));
      puzzle_.add(rest);
      if (sorted.formula || trimmed(rest).empty()) atom.used = true;
      if (sorted.formula && std::ranges::any_of(rest, [](const Glyph& glyph) {
            return !is_space(glyph) && !is_sign_in(glyph, U";,&");
          }))
        atom.statements = {rest};
    }
  }

  // A puzzle may be all in words: "AB is four times the sum of its digits".
  void gather_words_of_prose() {
    const PuzzleWords none;
    for (const SortedSentence& sorted : sorted_) {
      Atoms atoms = sorted.atoms;
      find_values(atoms, none);
      for (const Atom& atom : atoms) {
        if (atom.kind != Atom::Kind::relation && has(atom.value, GlyphKind::letter))
          puzzle_.add(atom.value);
        if (atom.value.empty() && atom.mention) puzzle_.add(atom.glyphs);
      }
    }
  }

  void refuse_long_prose(const Passage& glyphs) {
    const int words = size_of(tokenize(glyphs));
    if (words > limits::sentence_words && has_prose(glyphs))
      context_.fail(glyphs[0], "this sentence has more than the limit of 300 words and signs");
    if (words > limits::sentence_words)
      context_.fail(glyphs[0], "expected a statement with '=' here");
    count_prose(glyphs, words);
  }

  void count_prose(const Passage& glyphs, int words) {
    prose_words_ += words;
    if (prose_words_ > limits::prose_words)
      context_.fail(glyphs[0],
                    "the text around the puzzle has more than the limit of 5,000 words and signs");
  }

  void read(SortedSentence& sorted) {
    std::vector<AskedQuestion> questions;
    const std::size_t statements_before = content_.statements.size();
    if (!sorted.formula) questions = read_prose(sorted);
    for (Atom& atom : sorted.atoms) {
      if (atom.kind == Atom::Kind::relation && !atom.used) atom.statements = {atom.value};
      std::ranges::move(atom.statements, std::back_inserter(content_.statements));
    }
    for (OpenEquation& equation : sorted.open_equations) {
      if (is_question(equation)) {
        questions.push_back({model::Question::Kind::values, std::move(equation.expression)});
      } else {
        content_.statements.push_back(std::move(equation.statement));
      }
    }
    if (content_.statements.size() > statements_before)
      refuse_second_puzzle(sorted, content_.statements[statements_before]);
    add_questions(std::move(questions), sorted);
  }

  [[nodiscard]] bool is_question(const OpenEquation& equation) const {
    const std::vector<Token> tokens = tokenize(equation.expression);
    for (std::size_t at = 0; at + 1 < tokens.size(); ++at) {
      if (!is_keyword_at(tokens, at) && !puzzle_.has_letters_of(tokens[at].glyphs)) return false;
    }
    return !puzzle_.empty();
  }

  std::vector<AskedQuestion> read_prose(SortedSentence& sorted) {
    Atoms& atoms = sorted.atoms;
    find_values(atoms, puzzle_);
    pass_over_foreign_particles(atoms, puzzle_);
    unify_wording(atoms);
    rules_.read(atoms);
    gather_terms(atoms, puzzle_);
    read_clues(atoms);
    std::vector<AskedQuestion> questions = read_questions(atoms);
    const bool asks = !questions.empty() || !sorted.open_equations.empty();
    // With no puzzle and no prose, the parser will name the fault better.
    const bool may_be_statement =
        !has_equations_ && sorted_.size() == 1 && !has_prose(sorted.sentence.glyphs) &&
        std::ranges::all_of(atoms, [](const Atom& atom) { return atom.statements.empty(); });
    if (const Atom* const atom =
            first_unexplained(atoms, {sorted.sentence.closed, asks, has_equations_});
        atom != nullptr && !may_be_statement) {
      context_.fail(atom->glyphs[0],
                    "this sentence may bear on the puzzle, but it is not understood at " +
                        context_.source.quoted(atom->glyphs) +
                        "; reword it, as in 'A > 3' or 'Find A + B', or leave it out");
    }
    if (may_state_foreign_rule(atoms)) {
      context_.fail(sorted.sentence.glyphs[0],
                    "this sentence may state a rule or a clue, but only English is understood; "
                    "reword it, as in 'Digits may repeat' or 'A is even', or leave it out");
    }
    skip_unused(sorted);
    return questions;
  }

  // A line of a worked answer may be a rule of the puzzle, or only a step of the working.
  void refuse_other_rule(const Passage& line) {
    if (trimmed(line).empty() || has_sign(line, U"=")) return;
    count_prose(line, size_of(tokenize(line)));
    Atoms atoms = atoms_of(line);
    find_values(atoms, puzzle_);
    const auto is_reasoning = [](const Atom& atom) {
      return atom.is("if|were|would|carry|carries");
    };
    if (std::ranges::any_of(atoms, is_reasoning)) return;
    unify_wording(atoms);
    Content unused;
    StatedRules stated(puzzle_, unused, context_);
    stated.read(atoms);
    if (stated.goes_beyond(context_.rules)) {
      context_.fail(trimmed(line)[0],
                    "this line seems to state a rule, but it follows the answer; move it above the "
                    "answer, or leave it out");
    }
  }

  // Words that only join the parts that were understood are not worth a note.
  void skip_unused(const SortedSentence& sorted) {
    const auto is_read = [](const Atom& atom) {
      return atom.used || atom.kind == Atom::Kind::relation;
    };
    if (std::ranges::none_of(sorted.atoms, is_read)) {
      context_.skip(sorted.sentence.glyphs);
      return;
    }
    const auto is_notable = [](const Atom& atom) {
      if (atom.mention || atom.kind == Atom::Kind::mark || number_named(atom.name)) return false;
      return !is_harmless_word(atom.name) || atom.is("what|which");
    };
    for (auto start = sorted.atoms.begin(); start != sorted.atoms.end();) {
      const auto end = std::find_if(start, sorted.atoms.end(), is_read);
      Passage stretch;
      for (const Atom& atom : std::span(start, end)) {
        if (atom.kind != Atom::Kind::mark)
          append(stretch, filled_in(U"$ ", {atom.glyphs}, atom.glyphs[0].offset));
      }
      if (std::any_of(start, end, is_notable)) context_.skip(stretch);
      start = std::find_if_not(end, sorted.atoms.end(), is_read);
    }
  }

  void refuse_second_puzzle(const SortedSentence& sorted, const Passage& statement) {
    clue_after_question_ |= !content_.questions.empty();
    if (sorted.sentence.numbered && is_whole_puzzle(statement) && ++numbered_puzzles_ > 1)
      context_.fail(statement[0],
                    "this looks like a second puzzle; give one at a time, or leave out the numbers "
                    "if all belong together");
  }

  // A clue between two questions may be meant for the second alone.
  void add_questions(std::vector<AskedQuestion> questions, const SortedSentence& sorted) {
    if (questions.empty()) return;
    const Glyph& first = sorted.sentence.glyphs[0];
    if (clue_after_question_)
      context_.fail(first, "this question follows a new clue; ask one question at a time");
    std::ranges::move(questions, std::back_inserter(content_.questions));
    if (size_of(content_.questions) > limits::questions)
      context_.fail(first, "the text asks for more than the limit of 40 values");
  }

  // With no puzzle at all, the parser can best say what the nearest thing to one lacks.
  void keep_likeliest_statement() {
    for (const SortedSentence& sorted : sorted_) {
      const Passage& glyphs = sorted.sentence.glyphs;
      if ((has(glyphs, GlyphKind::sign) && !has_prose(glyphs)) || is_one_condition(glyphs)) {
        content_.statements.push_back(glyphs);
        return;
      }
    }
  }

  Content& content_;
  Context& context_;
  PuzzleWords puzzle_;
  StatedRules rules_;
  std::vector<SortedSentence> sorted_;
  int prose_words_ = 0;
  int numbered_puzzles_ = 0;
  bool has_equations_ = false;
  bool clue_after_question_ = false;
};

}  // namespace

void read_text(Lines lines, Content& content, Context& context) {
  TextReader(content, context).run(std::move(lines));
}

}  // namespace sendmore::reading
