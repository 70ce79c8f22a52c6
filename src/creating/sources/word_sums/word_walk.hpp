#pragma once

#include <optional>
#include <span>

#include "core/random.hpp"
#include "creating/sources/source.hpp"
#include "creating/sources/word_sums/candidate.hpp"

namespace sendmore::creating {

// A stem starts some puzzles with a total, the words that have to appear, and any further addends.
// Those follow the order of the pool, so that each set of them is met once.
struct Stem {
  int total = 0;
  std::vector<int> addends;  // These are only the further ones.
  // Only the words from `first` up to `end` can come next, and only if they fit with `letters`.
  int first = 0;
  int end = 0;
  LetterSet letters = 0;
};

class WordWalk {
 public:
  WordWalk(const WordPool& pool, const Budget& budget);

  // This gives nothing if no puzzle can start with these words.
  std::optional<Stem> make_stem(int total, std::vector<int> addends);
  // Most words fail this quick test.
  [[nodiscard]] bool may_follow(const Stem& stem, int word) const {
    return word >= stem.first && word < stem.end && fits(stem.letters, word);
  }

  // The walk goes to the stem, and adds `word` unless it is `none`. False means it does not fit.
  bool start(const Stem& stem, int word);
  // Each of these returns false to stop.
  bool try_here(const Emit& emit);
  bool try_all_below(const Emit& emit);
  // The seed picks a few candidates here or below, and this returns some of their puzzles.
  std::vector<std::string> quick_sample(std::uint64_t seed);

  [[nodiscard]] Candidate::Effort effort() const { return candidate_.effort(); }

 private:
  struct Level {
    LetterSet letters = 0;
    int first = 0;    // No earlier word may come next.
    int longest = 0;  // This is the length of the longest addend.
    int lengths = 0;  // The addends' lengths add up to this.
    int owed = 0;     // In a doubly true puzzle, the further words must add up or multiply to this.
    std::vector<int> choices;
    std::vector<int> completable;
  };

  [[nodiscard]] bool fits(LetterSet letters, int word) const {
    return std::popcount(letters | pool_.letter_sets[word]) <= pool_.most_letters;
  }
  [[nodiscard]] Level& level() { return levels_[candidate_.addends()]; }
  [[nodiscard]] const WordPool::Word& total() const { return pool_.words[candidate_.words()[0]]; }
  [[nodiscard]] int room() const { return pool_.addends.most - candidate_.addends(); }

  [[nodiscard]] bool owes_a_sum() const { return pool_.doubly_true && !pool_.multiplies(); }

  bool start_with(int total);
  bool push(int word);
  [[nodiscard]] std::pair<int, int> range_of_next();
  [[nodiscard]] bool is_free(int word) const;
  [[nodiscard]] bool value_fits(int word);
  std::span<const int> list_choices(std::span<const int> from);
  [[nodiscard]] double most_to_add(int first_choice);
  void share_search(int word);
  std::span<const int> within_reach(std::span<const int> words);
  std::span<const int> list_completable(int end);
  [[nodiscard]] std::span<const int> likely_easy(std::span<const int> next) const;
  std::vector<int> words_of_one_alphabet(Random& random);
  std::optional<std::vector<std::string>> sample_many_addends(std::uint64_t seed);
  std::vector<std::string> first_puzzle_nearby();
  std::vector<std::string> try_as_last(std::span<const int> words, int start);
  bool descend(std::span<const int> from, const Emit& emit);

  bool is_puzzle();
  bool in_time();

  const WordPool& pool_;
  Budget budget_;
  Candidate candidate_;
  std::vector<Level> levels_;
  std::vector<int> all_words_;
  std::optional<int> tries_left_;  // It is set if only so many candidates are to be tried.
  unsigned steps_ = 0;
  bool out_of_time_ = false;
};

}  // namespace sendmore::creating
