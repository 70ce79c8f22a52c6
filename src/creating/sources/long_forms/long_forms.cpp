// The puzzles are in the letters of a keyword or of a phrase, or are skeletons. A unit is one
// choice of operands, and gives one puzzle or none. No puzzle comes from two units: a line has one
// solution, and that solution holds the operands.

#include "creating/sources/long_forms/long_forms.hpp"

#include <algorithm>

#include "core/model/puzzle.hpp"
#include "core/random.hpp"
#include "core/text/source.hpp"
#include "creating/sources/long_forms/keyword.hpp"
#include "creating/sources/long_forms/long_operands.hpp"
#include "creating/sources/long_forms/long_trial.hpp"
#include "creating/sources/long_forms/skeleton.hpp"
#include "creating/sources/sources.hpp"
#include "creating/words/phrase.hpp"
#include "sendmore/error.hpp"

namespace sendmore::creating {
namespace {

model::Form long_form_of(Recipe::Form form) {
  if (form == Recipe::Form::long_division) return model::Form::division;
  return form == Recipe::Form::square_root ? model::Form::root : model::Form::multiplication;
}

// It gives the letter of each digit, or nothing for a skeleton.
using KeyMaker = std::function<std::vector<std::string>(std::uint64_t seed)>;

class LongFormSource final : public Source {
 public:
  LongFormSource(const Ingredients& from, KeyMaker key)
      : recipe_(from.recipe),
        seed_(from.seed.value_or(0)),
        key_(std::move(key)),
        allowed_(model::allowed_digits(recipe_.rules)),
        all_digits_(recipe_.all_digits || !recipe_.skeleton),
        operands_({recipe_.rules, long_form_of(recipe_.form), recipe_.size, recipe_.skeleton},
                  all_digits_ ? allowed_.size() : 0) {}

  [[nodiscard]] std::uint64_t units() const override { return operands_.choices(); }

  [[nodiscard]] Searcher new_searcher(const Budget& budget) const override {
    return [this, budget](std::uint64_t unit, const Emit& emit) {
      const std::optional<Working> working = operands_.work_out(unit);
      if (!working || !has_right_digits(*working)) return;
      const std::uint64_t seed = mixed_seed(seed_, unit);
      const std::optional<std::string> line = recipe_.skeleton
                                                  ? make_skeleton(*working, recipe_, seed, budget)
                                                  : in_letters(*working, key_(seed), budget);
      if (line && reading_is_settled(*line, recipe_.rules)) emit(*line);
    };
  }

 private:
  [[nodiscard]] bool has_right_digits(const Working& working) const {
    const DigitSet used = working.digits_used();
    return all_digits_ ? used == allowed_ : (used - allowed_).empty();
  }

  [[nodiscard]] std::optional<std::string> in_letters(const Working& working,
                                                      const std::vector<std::string>& letters,
                                                      const Budget& budget) const {
    std::vector<std::string_view> marks;
    marks.reserve(working.digits().size());
    for (const Digit digit : working.digits()) marks.emplace_back(letters[digit]);
    std::string line = working.line(marks);
    if (!try_line(line, working, recipe_.rules, budget).unique) return std::nullopt;
    return line;
  }

  Recipe recipe_;
  std::uint64_t seed_;
  KeyMaker key_;
  DigitSet allowed_;
  bool all_digits_;
  Operands operands_;
};

// A --blank must not turn part of every line into blanks.
void check_long_form_blank(const Recipe& recipe, const std::vector<std::string>& letters) {
  const model::Form form = long_form_of(recipe.form);
  std::string written = letters.empty() ? "0123456789" : "";
  for (const std::string& letter : letters) written += letter + " ";
  if (form == model::Form::multiplication) written += "* + =";
  if (form == model::Form::division) written += "/ ; - =";
  if (form == model::Form::root) written += "' gives root ; - =";
  const text::Source source(written, recipe.rules);
  const auto blank = std::ranges::find(source.glyphs(), text::GlyphKind::blank, &text::Glyph::kind);
  if (blank != source.glyphs().end()) {
    throw InputError(Message::option("blank") + " cannot be " + source.quoted({&*blank, 1}) +
                     ", because these puzzles are written with it");
  }
}

KeyMaker key_maker(const Recipe& recipe) {
  if (recipe.skeleton && recipe.rules.digits_as_letters) {
    throw InputError("the clues of " + Message::option("skeleton") +
                     " are digits, so it cannot go with " + Message::option("digits_as_letters"));
  }
  if (recipe.skeleton) return [](std::uint64_t) { return std::vector<std::string>(); };
  if (!recipe.keyword) return std::bind_front(random_key, recipe.phrase, recipe.rules);
  const std::vector<std::string> letters =
      letters_by_digit(*recipe.keyword, recipe.key.empty() ? "0-9" : recipe.key, recipe.rules);
  const std::string missing =
      recipe.phrase.empty()
          ? ""
          : words::Phrase(recipe.phrase, recipe.rules).letter_missing_from(*recipe.keyword);
  if (!missing.empty())
    throw InputError("the keyword lacks the letter " + missing + " of the phrase");
  return [key = letters](std::uint64_t) { return key; };
}

}  // namespace

std::unique_ptr<Source> long_form_source(Ingredients& from) {
  if (from.recipe.rules.plain)
    throw InputError(Message::option("plain") + " reads no long forms, so it cannot go with " +
                     Message::option("keyword") + " or " + Message::option("skeleton"));
  KeyMaker key = key_maker(from.recipe);
  check_long_form_blank(from.recipe, key(0));
  return std::make_unique<LongFormSource>(from, std::move(key));
}

}  // namespace sendmore::creating
