// A sample tries a few candidates in each unit before any unit is searched in full.

#include "creating/sources/word_sums/word_walk.hpp"

namespace sendmore::creating {
namespace {

constexpr int tries_per_sample = 256;
constexpr int most_addends_of_a_walk = 12;  // A random walk seldom gets further.

}  // namespace

// Most sums of level 1 have a single addend in their two leading columns, which gives digits away.
std::span<const int> WordWalk::likely_easy(std::span<const int> next) const {
  return {std::ranges::lower_bound(next, pool_.first_within(total().length() - 2)), next.end()};
}

std::vector<std::string> WordWalk::first_puzzle_nearby() {
  std::vector<std::string> found;
  const Emit keep = [&found](std::string_view text) {
    found.emplace_back(text);
    return false;
  };
  tries_left_ = tries_per_sample;
  if (try_here(keep)) try_all_below(keep);
  tries_left_.reset();
  return found;
}

// One puzzle is enough, unless few will pass their grading.
std::vector<std::string> WordWalk::try_as_last(std::span<const int> words, int start) {
  std::vector<std::string> found;
  for (int i = 0; i < std::min(size_of(words), tries_per_sample) && in_time(); ++i) {
    if (!push(words[(start + i) % size_of(words)])) continue;
    if (is_puzzle()) found.push_back(candidate_.text());
    candidate_.pop();
    if (!found.empty() && !pool_.easiest_first) break;
  }
  return found;
}

// This picks a full set of letters at random, and shuffles the words to come that keep to it.
std::vector<int> WordWalk::words_of_one_alphabet(Random& random) {
  list_choices(all_words_);
  std::vector<int> words = level().choices;
  random.shuffle(std::span(words));
  LetterSet letters = level().letters;
  for (const int word : words) letters |= fits(letters, word) ? pool_.letter_sets[word] : 0;
  std::erase_if(words, [&](int word) { return (pool_.letter_sets[word] & ~letters) != 0; });
  return words;
}

// A random walk skips half the words that are left with each step, so it never gets to many
// addends. Here the letters are settled first. It gives nothing if few words would be left over:
// such a unit can be searched to its end, so checkpoints depend on what the walk finds in it.
std::optional<std::vector<std::string>> WordWalk::sample_many_addends(std::uint64_t seed) {
  constexpr int spare_words = 40;
  Random random(seed);
  const std::vector<int> words = words_of_one_alphabet(random);
  const int most = std::min(room(), size_of(words) - spare_words);
  const int fewest = std::max(1, pool_.addends.least - candidate_.addends());
  if (most < fewest) return std::nullopt;
  const int before_last = random.between(fewest, most) - 1;
  const bool fit = std::ranges::all_of(std::span(words).first(before_last),
                                       [this](int word) { return push(word); });
  return fit ? try_as_last(std::span(words).subspan(before_last), 0) : std::vector<std::string>();
}

std::vector<std::string> WordWalk::quick_sample(std::uint64_t seed) {
  // Numbers that are picked at random hardly ever make the total.
  if (pool_.doubly_true) return first_puzzle_nearby();
  if (pool_.addends.least > most_addends_of_a_walk) {
    if (auto found = sample_many_addends(seed)) return std::move(*found);
  }
  Random random(seed);
  const int fewest = std::max(pool_.addends.least, candidate_.addends());
  const int wanted = pool_.easiest_first ? fewest : random.between(fewest, pool_.addends.most);
  std::span<const int> from = all_words_;
  while (candidate_.addends() < wanted) {
    std::span<const int> next = list_choices(from);
    if (pool_.easiest_first) next = likely_easy(next);
    from = level().choices;
    if (next.empty()) break;
    const int start = random.between(0, size_of(next) - 1);
    if (candidate_.addends() + 1 == wanted) {
      std::vector<std::string> found = try_as_last(next, start);
      if (!found.empty()) return found;
      break;
    }
    if (!push(next[start])) break;
  }
  if (is_puzzle()) return {candidate_.text()};
  return {};
}

}  // namespace sendmore::creating
