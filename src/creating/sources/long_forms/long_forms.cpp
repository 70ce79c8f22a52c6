// No puzzle comes from two units: a line has one solution, and that solution holds the operands.

#include "creating/sources/long_forms/long_forms.hpp"

#include <algorithm>

#include "core/model/puzzle.hpp"
#include "core/text/source.hpp"
#include "creating/sources/long_forms/keyword.hpp"
#include "creating/sources/long_forms/long_operands.hpp"
#include "creating/sources/long_forms/long_trial.hpp"
#include "creating/sources/long_forms/skeleton.hpp"
#include "reading/read.hpp"
#include "sendmore/error.hpp"

namespace sendmore::creating {
namespace {

class LongFormSource final : public Source {
 public:
  // `letters` has one for each digit, or is empty for skeletons.
  LongFormSource(const LongFormRecipe& recipe, std::vector<std::string> letters)
      : rules_(recipe.rules),
        seed_(recipe.seed),
        letters_(std::move(letters)),
        allowed_(allowed_by(rules_)),
        all_digits_(recipe.all_digits || !letters_.empty()),
        operands_(recipe, all_digits_ ? allowed_.size() : 0) {}

  [[nodiscard]] std::uint64_t units() const override { return operands_.choices(); }

  [[nodiscard]] Searcher new_searcher(const Budget& budget) const override {
    return [this, budget](std::uint64_t unit, const Emit& emit) {
      const std::optional<Working> working = operands_.work_out(unit);
      if (!working || !has_right_digits(*working)) return;
      const std::optional<std::string> line =
          letters_.empty() ? make_skeleton(*working, rules_, seed_of(unit), budget)
                           : in_letters(*working, budget);
      if (line && reading_is_settled(*line, rules_)) emit(*line);
    };
  }

 private:
  static DigitSet allowed_by(const Rules& rules) {
    model::Puzzle puzzle;
    puzzle.rules = rules;
    return puzzle.allowed_digits();
  }

  [[nodiscard]] bool has_right_digits(const Working& working) const {
    const DigitSet used = working.digits_used();
    return all_digits_ ? used == allowed_ : (used - allowed_).empty();
  }

  // The odd factor, 2^64 times the golden section, spreads the seeds, so that seed 1 does not
  // repeat seed 0 one unit further on.
  [[nodiscard]] std::uint64_t seed_of(std::uint64_t unit) const {
    return (seed_ * 0x9E3779B97F4A7C15U) + unit;
  }

  [[nodiscard]] std::optional<std::string> in_letters(const Working& working,
                                                      const Budget& budget) const {
    std::vector<std::string_view> marks;
    marks.reserve(working.digits().size());
    for (const Digit digit : working.digits()) marks.emplace_back(letters_[digit]);
    std::string line = working.line(marks);
    if (!try_line(line, working, rules_, budget).unique) return std::nullopt;
    return line;
  }

  Rules rules_;
  std::uint64_t seed_;
  std::vector<std::string> letters_;
  DigitSet allowed_;
  bool all_digits_;
  Operands operands_;
};

// A --blank must not turn part of every line into blanks.
void check_long_form_blank(const LongFormRecipe& recipe, const std::vector<std::string>& letters) {
  std::string written = letters.empty() ? "0123456789" : "";
  for (const std::string& letter : letters) written += letter + " ";
  if (recipe.form == model::Form::multiplication) written += "* + =";
  if (recipe.form == model::Form::division) written += "/ ; - =";
  if (recipe.form == model::Form::root) written += "' gives root ; - =";
  const text::Source source(written, recipe.rules);
  const auto blank = std::ranges::find(source.glyphs(), text::GlyphKind::blank, &text::Glyph::kind);
  if (blank != source.glyphs().end()) {
    throw InputError(Message::option("blank") + " cannot be " + source.quoted({&*blank, 1}) +
                     ", because these puzzles are written with it");
  }
}

}  // namespace

std::unique_ptr<Source> long_form_source(const LongFormRecipe& recipe) {
  reading::check_rules(recipe.rules);
  if (recipe.rules.plain)
    throw InputError(Message::option("plain") + " reads no long forms, so it cannot go with " +
                     Message::option("keyword") + " or " + Message::option("skeleton"));
  std::vector<std::string> letters;
  if (!recipe.keyword.empty()) {
    letters = letters_by_digit(recipe.keyword, recipe.key_order, recipe.rules);
  } else if (recipe.rules.digits_as_letters) {
    throw InputError("the clues of " + Message::option("skeleton") +
                     " are digits, so it cannot go with " + Message::option("digits_as_letters"));
  }
  check_long_form_blank(recipe, letters);
  return std::make_unique<LongFormSource>(recipe, std::move(letters));
}

}  // namespace sendmore::creating
