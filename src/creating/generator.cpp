#include "creating/generator.hpp"

#include "core/random.hpp"
#include "core/text/unicode.hpp"
#include "creating/selections/selections.hpp"
#include "creating/shape.hpp"
#include "creating/sources/read_back.hpp"
#include "creating/sources/sources.hpp"
#include "solving/first_solutions.hpp"

namespace sendmore::creating {
namespace {

std::optional<words::Phrase> phrase_of(const Recipe& recipe) {
  if (recipe.phrase.empty()) return std::nullopt;
  return words::Phrase(recipe.phrase, recipe.rules);
}

// The text that long working is lettered from joins the seed, so that each gets other numbers.
std::optional<std::uint64_t> seed_of(const Recipe& recipe) {
  if (!recipe.limit && !recipe.seed) return std::nullopt;
  const std::uint64_t seed = recipe.seed.value_or(1);
  if (!recipe.keyword && (!is_long(recipe.form) || recipe.phrase.empty())) return seed;
  std::string letters = text::in_capitals(recipe.keyword.value_or(recipe.phrase));
  std::erase(letters, ' ');
  return mixed_seed(seed, fingerprint(letters));
}

}  // namespace

bool uses_every_digit(const Made& made) {
  DigitSet unused = made.puzzle.allowed_digits();
  for (const model::Cell cell : made.puzzle.cells)
    unused -= DigitSet::of(cell.digit_in(made.solution));
  return unused.empty();
}

std::unique_ptr<Maker> maker_for(const Recipe& recipe,
                                 const std::vector<std::string>& saved_words) {
  if (recipe.ramp) return ramp_maker(recipe, saved_words);
  if (recipe.best) return best_maker(recipe, saved_words);
  return std::make_unique<Generator>(recipe, saved_words);
}

Generator::Generator(Recipe recipe, const std::vector<std::string>& saved_words)
    : recipe_(std::move(recipe)),
      phrase_(phrase_of(recipe_)),
      ingredients_{recipe_, seed_of(recipe_), saved_words},
      source_(kind_of(recipe_).make(ingredients_)),
      route_(*source_, ingredients_.seed, recipe_.shard, recipe_.shards) {}

Generator::Fit Generator::complete(Made& made, Detail detail, const Budget& budget) const {
  if (recipe_.difficulty) detail = std::max(detail, Detail::grade);
  if (detail == Detail::text && !phrase_ && !recipe_.all_digits && !recipe_.letters &&
      !recipe_.limit)
    return Fit::yes;

  made.puzzle = read_back(made.text, recipe_.rules);
  if (phrase_ && !phrase_->letter_missing_from(made.puzzle).empty()) return Fit::no;
  if (recipe_.letters && !recipe_.letters->has(made.puzzle.letter_count())) return Fit::no;
  solving::FirstSolutions first = solving::first_solutions(made.puzzle, 1, budget);
  if (first.found.empty()) return Fit::no;  // The budget is spent.
  made.solution = std::move(first.found[0]);
  if (recipe_.all_digits && !uses_every_digit(made)) return Fit::no;
  if (phrase_) made.phrase_digits = phrase_->in_digits(made.puzzle, made.solution);
  const Recipe::Range levels =
      recipe_.difficulty.value_or(Recipe::Range{1, explaining::hardest_level});
  if (detail >= Detail::grade)
    made.difficulty = explaining::grade(made.puzzle, budget, levels.most);
  if (!levels.has(made.difficulty.level)) return Fit::other_level;
  made.shape = shape_of(made.puzzle);
  if (detail == Detail::explanation) made.explanation = explaining::explain(made.puzzle, budget);
  return Fit::yes;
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
