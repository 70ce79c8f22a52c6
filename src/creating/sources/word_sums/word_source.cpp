// The tree of candidates is cut at one depth. Each stem above the cut is a unit with one candidate,
// and each deepest stem with each word is a unit with all that lies below:
//
//     | stems | deepest stem 0 × words | deepest stem 1 × words | …
//
// A long list is cut right under its totals. A short one is cut lower, to have enough units to
// share out evenly. Checkpoints count units, so the cut depends on lengths and letters alone, and a
// change to it needs a new ordering. With a seed, a first round takes only a quick sample of each
// unit, so that its puzzles differ, and a second the rest.

#include "creating/sources/sources.hpp"

#include "creating/recipes.hpp"
#include "creating/sources/word_sums/word_walk.hpp"
#include "creating/words/numbers.hpp"

namespace sendmore::creating {
namespace {

class WordSource final : public Source {
 public:
  WordSource(WordPool pool, std::optional<std::uint64_t> seed)
      : pool_(std::move(pool)), seed_(seed) {
    WordWalk walk(pool_, {});
    for (int total = 0; total < size_of(pool_.words); ++total) {
      if (pool_.total == model::none || pool_.total == total) add_stem(walk, total, {});
    }
    for (int depth = 1; depth < pool_.addends.most && wants_deeper_cut(); ++depth) {
      const std::size_t end = stems_.size();
      for (std::size_t i = deepest_; i < end; ++i) add_stems_below(walk, Stem(stems_[i]));
      deepest_ = end;
    }
  }

  [[nodiscard]] std::uint64_t units() const override {
    return stems_.size() + (std::uint64_t{stems_.size() - deepest_} * pool_.words.size());
  }
  [[nodiscard]] int rounds() const override { return seed_ ? 2 : 1; }

  [[nodiscard]] Searcher new_searcher(const Budget& budget) const override {
    return [this, walk = std::make_shared<WordWalk>(pool_, budget)](
               std::uint64_t unit, const Emit& emit) { search(*walk, unit, emit); };
  }

 private:
  [[nodiscard]] bool wants_deeper_cut() const {
    constexpr std::uint64_t enough_units = 1 << 14;
    constexpr std::uint64_t too_many_units = 1 << 22;
    // A cut one level lower multiplies the units by up to the number of words.
    return deepest_ < stems_.size() && units() < enough_units &&
           units() * pool_.words.size() < too_many_units;
  }

  void add_stem(WordWalk& walk, int total, std::vector<int> addends) {
    if (auto stem = walk.make_stem(total, std::move(addends))) stems_.push_back(std::move(*stem));
  }

  void add_stems_below(WordWalk& walk, const Stem& stem) {
    for (int word = stem.first; word < stem.end; ++word) {
      if (!walk.may_follow(stem, word)) continue;
      std::vector<int> addends = stem.addends;
      addends.push_back(word);
      add_stem(walk, stem.total, std::move(addends));
    }
  }

  void search(WordWalk& walk, std::uint64_t unit, const Emit& emit) const {
    const bool second_round = unit >= units();
    if (second_round) unit -= units();
    if (unit < stems_.size()) {
      if (!second_round && walk.start(stems_[unit], model::none)) walk.try_here(emit);
      return;
    }
    const Stem& stem = stems_[deepest_ + ((unit - stems_.size()) / pool_.words.size())];
    const auto word = static_cast<int>((unit - stems_.size()) % pool_.words.size());
    if (!walk.may_follow(stem, word) || !walk.start(stem, word)) return;
    if (!seed_) {
      if (walk.try_here(emit)) walk.try_all_below(emit);
      return;
    }
    const std::vector<std::string> sampled = walk.quick_sample((*seed_ * units()) + unit);
    if (!second_round) {
      for (const std::string& text : sampled) {
        if (!emit(text)) break;
      }
      return;
    }
    const Emit others = [&](std::string_view text) {
      return std::ranges::count(sampled, text) > 0 || emit(text);
    };
    if (walk.start(stem, word) && walk.try_here(others)) walk.try_all_below(others);
  }

  WordPool pool_;
  std::optional<std::uint64_t> seed_;
  std::vector<Stem> stems_;
  std::size_t deepest_ = 0;  // The deepest stems start here.
};

}  // namespace

std::unique_ptr<Source> word_source(Ingredients& from) {
  const Recipe& recipe = from.recipe;
  std::vector<std::string> given = from.saved_words;
  if (recipe.numbers) {
    std::vector<std::string> names =
        words::number_names(*recipe.numbers, recipe.max.value_or(usual_max));
    if (!given.empty() && given.size() != names.size())
      throw InputError("the saved words are not the numbers up to " + Message::option("max"));
    if (given.empty()) given = std::move(names);
    from.words_to_save = given;
  }
  WordPool pool = make_word_pool(recipe, given);
  from.left_out = pool.left_out;
  std::vector<WordPool::Word*> as_listed;
  as_listed.reserve(pool.words.size());
  for (WordPool::Word& word : pool.words) as_listed.push_back(&word);
  std::ranges::sort(as_listed, {}, &WordPool::Word::listed);
  for (const WordPool::Word* word : as_listed) from.words.push_back(word->text);
  std::vector<std::string> spellings = words::in_one_case(from.words, recipe.rules);
  for (std::size_t at = 0; at < as_listed.size(); ++at)
    as_listed[at]->text = std::move(spellings[at]);
  return std::make_unique<WordSource>(std::move(pool), from.seed);
}

}  // namespace sendmore::creating
