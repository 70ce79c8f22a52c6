#include "creating/generator.hpp"

#include "creating/recipes.hpp"
#include "creating/sources/long_forms/long_forms.hpp"
#include "creating/sources/word_sums/word_source.hpp"
#include "creating/words/numbers.hpp"
#include "reading/read.hpp"
#include "sendmore/error.hpp"
#include "solving/first_solutions.hpp"

#include "solving/readings.hpp"

namespace sendmore::creating {
namespace {

std::optional<std::uint64_t> seed_of(const Recipe& recipe) {
  return recipe.limit ? recipe.seed.value_or(1) : recipe.seed;
}

std::optional<words::Phrase> phrase_of(const Recipe& recipe) {
  if (recipe.phrase.empty()) return std::nullopt;
  return words::Phrase(recipe.phrase, recipe.rules);
}

model::Form long_form_of(Recipe::Form form) {
  if (form == Recipe::Form::long_division) return model::Form::division;
  return form == Recipe::Form::square_root ? model::Form::root : model::Form::multiplication;
}

std::vector<std::string> words_as_listed(const WordPool& pool) {
  std::vector<const WordPool::Word*> order;
  order.reserve(pool.words.size());
  for (const WordPool::Word& word : pool.words) order.push_back(&word);
  std::ranges::sort(order, {}, &WordPool::Word::listed);
  std::vector<std::string> texts;
  texts.reserve(order.size());
  for (const WordPool::Word* word : order) texts.push_back(word->text);
  return texts;
}

bool uses_every_digit(const Made& made) {
  DigitSet unused = made.puzzle.allowed_digits();
  for (const model::Cell cell : made.puzzle.cells)
    unused -= DigitSet::of(cell.digit_in(made.solution));
  return unused.empty();
}

}  // namespace

Generator::Generator(const Recipe& recipe, const std::vector<std::string>& saved_words)
    : recipe_(complete_recipe(recipe)),
      seed_(seed_of(recipe_)),
      phrase_(phrase_of(recipe_)),
      source_(make_source(saved_words)),
      route_(*source_, seed_, recipe_.shard, recipe_.shards) {}

std::unique_ptr<Source> Generator::make_source(const std::vector<std::string>& saved_words) {
  if (!recipe_.keyword && !recipe_.skeleton) {
    if (recipe_.numbers) {
      number_names_ = words::number_names(*recipe_.numbers, recipe_.max.value_or(usual_max));
      if (!saved_words.empty() && saved_words.size() != number_names_.size())
        throw InputError("the saved words are not the numbers up to " + Message::option("max"));
      if (!saved_words.empty()) number_names_ = saved_words;
    }
    WordPool pool = make_word_pool(recipe_, recipe_.numbers ? number_names_ : saved_words);
    left_out_ = pool.left_out;
    words_ = words_as_listed(pool);
    return word_source(std::move(pool), seed_);
  }
  auto source = long_form_source({.rules = recipe_.rules,
                                  .form = long_form_of(recipe_.form),
                                  .sizes = recipe_.size,
                                  .keyword = recipe_.keyword.value_or(""),
                                  .key_order = recipe_.key.empty() ? "0-9" : recipe_.key,
                                  .all_digits = recipe_.all_digits,
                                  .seed = seed_.value_or(0)});
  const std::string missing = phrase_ ? phrase_->letter_missing_from(*recipe_.keyword) : "";
  if (!missing.empty())
    throw InputError("the keyword lacks the letter " + missing + " of the phrase");
  return source;
}

// This works out as much as is wanted, and says whether the puzzle passes the filters that need it.
bool Generator::complete(Made& made, Detail detail, const Budget& budget) const {
  // Without shared digits, the sources can tell from the letters that all digits are used.
  const bool count_digits = recipe_.all_digits && recipe_.rules.repeat_digits;
  if (recipe_.difficulty) detail = std::max(detail, Detail::grade);
  if (detail == Detail::text && !phrase_ && !count_digits) return true;

  made.puzzle = solving::choose_reading(reading::read_literally(made.text, recipe_.rules));
  if (phrase_ && !phrase_->letter_missing_from(made.puzzle).empty()) return false;
  solving::FirstSolutions first = solving::first_solutions(made.puzzle, 1, budget);
  if (first.found.empty()) return false;  // The budget is spent.
  made.solution = std::move(first.found[0]);
  if (count_digits && !uses_every_digit(made)) return false;
  if (phrase_) made.phrase_digits = phrase_->in_digits(made.puzzle, made.solution);
  if (detail >= Detail::grade)
    made.difficulty = explaining::grade(made.puzzle, budget,
                                        recipe_.difficulty.value_or(Recipe::Range{1, 5}).most);
  const int level = made.difficulty.level;
  if (recipe_.difficulty && (level < recipe_.difficulty->least || level > recipe_.difficulty->most))
    return false;
  if (detail == Detail::explanation) made.explanation = explaining::explain(made.puzzle, budget);
  return true;
}

bool Generator::finished(const Position& position) const {
  return position.mark.place >= route_.places() ||
         position.puzzles >= recipe_.limit.value_or(UINT64_MAX);
}

double Generator::fraction_done(const Position& position) const {
  if (finished(position)) return 1;
  const auto part = [](std::uint64_t done, std::uint64_t all) {
    return static_cast<double>(done) / static_cast<double>(all);
  };
  // An earlier round only glances at each unit, which says nothing of how long the last will take.
  const std::uint64_t start = route_.start_of_last_round();
  return std::max(part(std::max(position.mark.place, start) - start, route_.places() - start),
                  part(position.puzzles, recipe_.limit.value_or(UINT64_MAX)));
}

}  // namespace sendmore::creating
