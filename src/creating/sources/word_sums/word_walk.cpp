#include "creating/sources/word_sums/word_walk.hpp"

#include <numeric>

#include "creating/sources/word_sums/reach.hpp"
#include "creating/sources/word_sums/subset_sums.hpp"

namespace sendmore::creating {

WordWalk::WordWalk(const WordPool& pool, const Budget& budget)
    : pool_(pool),
      budget_(budget),
      candidate_(pool),
      levels_(pool.addends.most + 1),
      all_words_(pool.words.size()) {
  std::iota(all_words_.begin(), all_words_.end(), 0);
}

bool WordWalk::start_with(int total) {
  candidate_.clear();
  if (!candidate_.push(total)) return false;
  Level& root = level();
  root.letters = pool_.letter_sets[total] | set_of_letters(pool_.phrase_letters);
  root.owed = pool_.words[total].value;
  for (const int word : pool_.required) {
    if (word != total && (room() == 0 || !value_fits(word) || !push(word))) return false;
  }
  level().first = 0;
  return true;
}

bool WordWalk::push(int word) {
  const Level& before = level();
  if (!candidate_.push(word)) return false;
  const WordPool::Word& pushed = pool_.words[word];
  Level& after = level();
  after.letters = before.letters | pool_.letter_sets[word];
  after.first = pool_.repeat_words ? word : word + 1;
  after.longest = std::max(before.longest, pushed.length());
  after.lengths = before.lengths + pushed.length();
  if (pool_.doubly_true)
    after.owed = pool_.multiplies() ? before.owed / pushed.value : before.owed - pushed.value;
  return true;
}

std::optional<Stem> WordWalk::make_stem(int total, std::vector<int> addends) {
  Stem stem{total, std::move(addends)};
  if (!start(stem, model::none)) return std::nullopt;
  std::tie(stem.first, stem.end) = range_of_next();
  stem.letters = level().letters;
  return stem;
}

bool WordWalk::start(const Stem& stem, int word) {
  const auto add = [this](int next) { return is_free(next) && value_fits(next) && push(next); };
  return start_with(stem.total) && std::ranges::all_of(stem.addends, add) &&
         (word == model::none || add(word));
}

bool WordWalk::is_free(int word) const {
  return word != candidate_.words()[0] &&
         (pool_.repeat_words || std::ranges::count(pool_.required, word) == 0);
}

bool WordWalk::value_fits(int word) {
  if (!pool_.doubly_true) return true;
  const int value = pool_.words[word].value;
  return pool_.multiplies() ? level().owed % value == 0 : value <= level().owed;
}

// Length limits the next addend, since it is the longest of all that are to come.
std::pair<int, int> WordWalk::range_of_next() {
  const Level& here = level();
  if (room() == 0) return {0, 0};
  if (!pool_.lengths_tell(total())) return {here.first, size_of(pool_.words)};
  int longest = total().length();
  int shortest = 1;
  if (pool_.multiplies()) {
    // A product has as many digits as its factors together, less up to one for each multiplication.
    longest = total().length() - here.lengths + candidate_.addends();
    shortest = static_cast<int>(ceil_div(total().length() - here.lengths, room()));
  } else if (here.longest + pool_.carry_places < longest) {
    shortest = longest - pool_.carry_places;
  }
  return {std::max(here.first, pool_.first_within(longest)), pool_.first_within(shortest - 1)};
}

// This lists the words that can come next or later, out of a rising list that has them all. It
// returns those that are long enough to come next.
std::span<const int> WordWalk::list_choices(std::span<const int> from) {
  std::vector<int>& choices = level().choices;
  const LetterSet letters = level().letters;
  const auto [first, end] = range_of_next();
  choices.clear();
  for (const int word : std::span(std::ranges::lower_bound(from, first), from.end())) {
    if (fits(letters, word) && is_free(word) && value_fits(word)) choices.push_back(word);
  }
  return {choices.begin(), std::ranges::lower_bound(choices, end)};
}

// The choices from `first_choice` on can add no more than this.
double WordWalk::most_to_add(int first_choice) {
  const auto words = std::span(level().choices).subspan(first_choice);
  double most = 0;
  for (int i = 0; i < room() && (pool_.repeat_words || i < size_of(words)); ++i)
    most += pool_.above(pool_.words[words[pool_.repeat_words ? 0 : i]].length());
  return most;
}

// The sums that go on with this word or later ones share one search, if they are enough.
void WordWalk::share_search(int word) {
  // Sums of two addends are counted faster than a shortlist is read.
  if (pool_.addends.most == 2 || pool_.doubly_true || candidate_.has_shortlist()) return;
  const std::vector<int>& choices = level().choices;
  const auto first = static_cast<int>(std::ranges::lower_bound(choices, word) - choices.begin());
  const int left = size_of(choices) - first;
  // Words that bring a new letter seldom go together: 0.4 is a guess at how often they do.
  const double together = candidate_.letters() == pool_.most_letters ? 1 : 0.4;
  double sums = 0;  // The estimate counts sets of up to 8 further words.
  double sets = 1;
  for (int size = 1; size <= std::min({room(), left, 8}); ++size) {
    sets *= (left - size + 1.0) / size * (size == 1 ? 1 : together);
    sums += sets;
  }
  candidate_.make_shortlist(sums, most_to_add(first));
}

// A next word stays only if it can fill the gap, with the choices after it.
std::span<const int> WordWalk::within_reach(std::span<const int> words) {
  const std::vector<int>& choices = level().choices;
  std::optional<Reach> reach;
  for (int at = 0, i = 0; at < size_of(words); ++at) {
    const int length = pool_.words[words[at]].length();
    if (at > 0 && length == pool_.words[words[at - 1]].length()) continue;
    while (choices[i] != words[at]) ++i;
    // The test costs about as much as a candidate, and seldom fails unless some columns are closed.
    // So it needs enough choices left to pay: by estimate 2 or 3 if some are, and otherwise 12.
    const int left = size_of(choices) - i;
    const bool closed = length + 2 <= total().length();
    if (closed ? left < 3 && (left < 2 || room() < 2) : left < 12 || room() < 2) continue;

    if (!reach) reach.emplace(pool_, candidate_);
    if (!reach->allows(most_to_add(i))) return words.first(at);
  }
  return words;
}

// A choice before `end` stays only if it adds up to what is owed, with some of those after it.
std::span<const int> WordWalk::list_completable(int end) {
  Level& here = level();
  here.completable.clear();
  SubsetSums later(here.owed, pool_.repeat_words);
  int greatest = 0;
  for (int i = size_of(here.choices) - 1; i >= 0; --i) {
    const int value = pool_.words[here.choices[i]].value;
    const int rest = here.owed - value;
    greatest = std::max(greatest, value);
    if (pool_.repeat_words) later.add(value);
    if (i < end && later.has(rest) && rest <= (room() - 1) * greatest)
      here.completable.push_back(here.choices[i]);
    if (!pool_.repeat_words) later.add(value);
  }
  std::ranges::reverse(here.completable);
  return here.completable;
}

bool WordWalk::in_time() {
  constexpr int steps_between_checks = 64;
  if (++steps_ % steps_between_checks == 0) out_of_time_ = budget_.spent();
  return !out_of_time_;
}

bool WordWalk::is_puzzle() {
  const Level& here = level();
  if (candidate_.addends() < pool_.addends.least) return false;
  if (pool_.doubly_true && here.owed != (pool_.multiplies() ? 1 : 0)) return false;
  if (pool_.all_digits && candidate_.letters() < pool_.digits.size()) return false;
  if (pool_.multiplies() && pool_.lengths_tell(total()) && here.lengths < total().length())
    return false;
  return std::ranges::all_of(pool_.phrase_letters,
                             [this](int letter) { return candidate_.has_letter(letter); }) &&
         candidate_.has_one_solution(budget_);
}

bool WordWalk::try_here(const Emit& emit) {
  if (tries_left_ && --*tries_left_ < 0) return false;
  return in_time() && (!is_puzzle() || emit(candidate_.text()));
}

bool WordWalk::try_all_below(const Emit& emit) { return descend(all_words_, emit); }

bool WordWalk::descend(std::span<const int> from, const Emit& emit) {
  if (room() == 0) return true;
  std::span<const int> next = list_choices(from);
  const std::vector<int>& choices = level().choices;
  if (!pool_.repeat_words && candidate_.addends() + size_of(choices) < pool_.addends.least)
    return true;

  if (owes_a_sum()) next = list_completable(size_of(next));
  // With a shortlist, a few sums are quicker tried than ruled out. The limit of 8 is an estimate.
  const bool inherited = candidate_.has_shortlist();
  if (!pool_.multiplies() && (!inherited || size_of(choices) > 8)) next = within_reach(next);
  int length = 0;
  for (const int word : next) {
    if (length != pool_.words[word].length()) share_search(word);
    length = pool_.words[word].length();
    if (!push(word)) continue;
    if (!try_here(emit) || !descend(choices, emit)) return false;
    candidate_.pop();
  }
  if (!inherited) candidate_.drop_shortlist();
  return true;
}

}  // namespace sendmore::creating
