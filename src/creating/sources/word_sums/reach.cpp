#include "creating/sources/word_sums/reach.hpp"

#include <cmath>

namespace sendmore::creating {
namespace {

constexpr double largest_gap = 0x1p61;  // Sums of a few such numbers fit in 64 bits.

}  // namespace

Reach::Reach(const WordPool& pool, const Candidate& candidate)
    : letters_(candidate.letters()), usable_(!pool.rules.repeat_digits) {
  if (!usable_) return;
  double bound = 0;
  for (const int word : candidate.words()) bound += pool.above(pool.words[word].length());
  int dropped = 0;
  while (bound / pool.powers[dropped] >= largest_gap) ++dropped;
  unit_ = pool.powers[dropped];
  if (dropped > 0) slack_ = size_of(candidate.words());

  const std::span ranked = std::span(ranked_).first(letters_);
  for (WeightedLetter& letter : ranked) letter.domain = pool.digits;
  std::int64_t sign = 1;
  for (const int index : candidate.words()) {
    const WordPool::Word& word = pool.words[index];
    std::int64_t place = std::exchange(sign, -1);
    for (int i = word.length() - 1 - dropped; i >= 0; --i, place *= pool.rules.base)
      ranked[candidate.number_of(word.letters[i])].weight += place;
    ranked[candidate.number_of(word.letters[0])].domain &= candidate.leading_digits(word);
  }
  std::ranges::sort(ranked, std::greater{},
                    [](const WeightedLetter& letter) { return std::abs(letter.weight); });
  for (int i = letters_ - 1; i > 0; --i) {
    const WeightedLetter& letter = ranked[i];
    const std::int64_t low = letter.weight * static_cast<int>(!letter.domain.has(0));
    const std::int64_t high = letter.weight * pool.digits.highest();
    ranked[i - 1].least = letter.least + std::min(low, high);
    ranked[i - 1].most = letter.most + std::max(low, high);
  }
  if (pool.doubly_true) tighten(pool.digits.highest());
}

// Number words begin alike, so many letters weigh about the same, and they cannot all be 9 or 0.
void Reach::tighten(int highest_digit) {
  for (int before = 0; before + 1 < letters_; ++before) {
    std::array<int, 2> of_sign{};
    std::int64_t least = 0;
    std::int64_t most = 0;
    for (int i = before + 1; i < letters_; ++i) {
      const std::int64_t weight = ranked_[i].weight;
      const int rank = of_sign[weight < 0 ? 1 : 0]++;
      least += weight * (weight < 0 ? highest_digit - rank : rank);
      most += weight * (weight < 0 ? rank : highest_digit - rank);
    }
    ranked_[before].least = std::max(ranked_[before].least, least);
    ranked_[before].most = std::min(ranked_[before].most, most);
  }
}

bool Reach::allows(double most_gap) {
  constexpr int most_nodes = 200;  // The question is asked often, so it must stay cheap.
  if (!usable_) return true;
  most_gap_ = static_cast<std::int64_t>(std::min(most_gap / unit_, largest_gap)) + slack_;
  ways_wanted_ = 1;
  nodes_left_ = most_nodes;
  return search(0, 0, DigitSet::below(max_base));
}

bool Reach::may_be_unique() {
  constexpr int most_nodes = 20'000;  // A no spares a whole solve, so this may search longer.
  if (!usable_) return true;
  nodes_left_ = most_nodes;
  if (slack_ > 0) {
    most_gap_ = slack_;
    ways_wanted_ = 1;
    return search(0, 0, DigitSet::below(max_base));
  }
  if (has_twins()) return false;
  most_gap_ = 0;
  ways_wanted_ = 2;
  search(0, 0, DigitSet::below(max_base));
  return ways_wanted_ == 1 || nodes_left_ < 0;
}

// Two letters of one weight and one domain can swap digits, so solutions come in pairs.
bool Reach::has_twins() const {
  for (int a = 1; a < letters_; ++a) {
    for (int b = 0; b < a; ++b) {
      if (ranked_[a].weight == ranked_[b].weight && ranked_[a].domain == ranked_[b].domain)
        return true;
    }
  }
  return false;
}

bool Reach::search(int depth, std::int64_t gap, DigitSet free) {
  if (depth == letters_) return --ways_wanted_ == 0;
  if (--nodes_left_ < 0) return true;
  const WeightedLetter& letter = ranked_[depth];
  // NOLINTNEXTLINE(readability-use-anyofallof): a DigitSet has no standard iterator
  for (const int digit : letter.domain& free) {
    const std::int64_t next = gap + (letter.weight * digit);
    if (next + letter.most >= 0 && next + letter.least <= most_gap_ &&
        search(depth + 1, next, free - DigitSet::of(digit)))
      return true;
  }
  return false;
}

}  // namespace sendmore::creating
