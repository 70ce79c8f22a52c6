#include "creating/sources/word_sums/candidate.hpp"

#include "core/limits.hpp"
#include "creating/sources/read_back.hpp"
#include "creating/sources/word_sums/reach.hpp"

namespace sendmore::creating {
namespace {

using kernels::DecimalSum;

static_assert(limits::addends <= DecimalSum::most_addends);

// Two letters of one weight and one domain can swap digits, so solutions come in pairs.
bool has_twin_letters(const DecimalSum& sum) {
  bool found = false;
  for (int a = 1; a < sum.letters; ++a) {
    for (int b = 0; b < a; ++b)
      found |= (static_cast<int>(sum.weight[a] == sum.weight[b]) &
                static_cast<int>(sum.domain[a] == sum.domain[b])) != 0;
  }
  return found;
}

}  // namespace

Candidate::Candidate(const WordPool& pool)
    : pool_(pool),
      decimal_(pool.rules.base == 10 && !pool.rules.repeat_digits && !pool.multiplies()),
      sums_(pool.addends.most + 2),
      number_of_(pool.letter_count),
      letter_of_(pool.most_letters + limits::word_letters) {}

DigitSet Candidate::leading_digits(const WordPool::Word& word) const {
  const bool zero = word.length() == 1 ? pool_.rules.lone_zero : pool_.rules.leading_zeros;
  return zero ? pool_.digits : pool_.digits - DigitSet::of(0);
}

bool Candidate::push(int word) {
  const WordPool::Word& pushed = pool_.words[word];
  const DecimalSum& before = top();
  int letters = before.letters;
  for (const int letter : pushed.letters) {
    const bool known = has_letter(letter, letters);
    letter_of_[letters] = letter;
    number_of_[letter] = known ? number_of_[letter] : letters;
    letters += static_cast<int>(!known);
  }
  if (letters > pool_.most_letters) return false;

  words_.push_back(word);
  DecimalSum& sum = sums_[words_.size()];
  sum = before;
  if (words_.size() == 1) sum.domain.fill(static_cast<std::uint16_t>(pool_.digits.bits()));
  sum.letters = letters;
  sum.addends = addends();
  sum.columns = std::max(sum.columns, pushed.length());
  if (!decimal_ || sum.columns > DecimalSum::most_columns) return true;
  std::int64_t place = addends() == 0 ? -1 : 1;
  for (int column = 0; column < pushed.length(); ++column, place *= 10) {
    const int number = number_of_[pushed.letters[pushed.length() - 1 - column]];
    sum.weight[number] += place;
    sum.by_column[number] +=
        place < 0 ? -kernels::one_in_column(column) : kernels::one_in_column(column);
  }
  sum.domain[number_of_[pushed.letters[0]]] &=
      static_cast<std::uint16_t>(leading_digits(pushed).bits());
  return true;
}

bool Candidate::make_shortlist(double sums, double most_gap) {
  // These times are estimates in nanoseconds: a sum counted alone, and a list made and read.
  constexpr double per_sum = 2000;
  constexpr double to_start = 5000;
  constexpr double per_entry = 6;
  constexpr double per_entry_and_sum = 0.3;
  constexpr double most_entries = 20'000;  // This bounds the list's memory.
  constexpr double largest_gap = 1e15;     // This keeps the list's bounds well within 64 bits.
  if (!is_decimal() || most_gap > largest_gap) return false;
  const double saved = sums * per_sum;
  const double affordable =
      std::min(most_entries, (saved - to_start) / (per_entry + (sums * per_entry_and_sum)));
  const auto gap = static_cast<std::int64_t>(most_gap);
  // The estimate is rough, so the list may run to twice what pays, and 500 entries more.
  shortlisted_ = affordable > 0 && kernels::DecimalShortlist::estimate(top(), gap) < affordable &&
                 shortlist_.list(top(), gap, static_cast<int>(2 * affordable) + 500);
  return shortlisted_;
}

bool Candidate::has_one_solution(const Budget& budget) {
  if (is_decimal()) {
    if (has_twin_letters(top())) return false;
    const kernels::DecimalCount count =
        shortlisted_ ? shortlist_.count(top(), 2) : kernels::count_decimal(top(), 2);
    ++effort_.sums;
    effort_.nodes += count.nodes;
    return count.solutions == 1;
  }
  if (const std::optional<DecimalSum> sum = cancelled_sum())
    return !has_twin_letters(*sum) && kernels::count_by_subsets(*sum, 2, nullptr).solutions == 1;
  // Other sums are written out and read back, which takes long enough to try to spare it.
  return (pool_.multiplies() || Reach(pool_, *this).may_be_unique()) &&
         creating::has_one_solution(text(), pool_.rules, budget);
}

// Long words often cancel in their first columns, and then leave weights that the kernel can take.
std::optional<DecimalSum> Candidate::cancelled_sum() const {
  __extension__ using Wide = __int128;
  constexpr int most_columns = 34;
  constexpr Wide heaviest = 10'000'000'000'000'000;
  if (!decimal_ || top().columns > most_columns) return std::nullopt;
  DecimalSum sum{.letters = letters()};
  sum.domain.fill(static_cast<std::uint16_t>(pool_.digits.bits()));
  std::array<Wide, DecimalSum::most_letters> weights{};
  for (const int& index : words_) {
    const WordPool::Word& word = pool_.words[index];
    Wide place = &index == words_.data() ? -1 : 1;
    for (int at = word.length() - 1; at >= 0; --at, place *= 10)
      weights[number_of_[word.letters[at]]] += place;
    sum.domain[number_of_[word.letters[0]]] &=
        static_cast<std::uint16_t>(leading_digits(word).bits());
  }
  for (int letter = 0; letter < sum.letters; ++letter) {
    if (weights[letter] > heaviest || weights[letter] < -heaviest) return std::nullopt;
    sum.weight[letter] = static_cast<std::int64_t>(weights[letter]);
  }
  return sum;
}

std::string Candidate::text() const {
  std::vector<int> order(words_.begin() + 1, words_.end());
  std::ranges::sort(order, {}, [this](int word) { return pool_.words[word].listed; });
  const bool subtracts = pool_.form == Recipe::Form::subtraction;
  order.insert(subtracts ? order.begin() : order.end(), words_[0]);
  const char* sign = subtracts ? " - " : " + ";
  if (pool_.multiplies()) sign = " * ";
  std::string line = pool_.words[order[0]].text;
  for (int i = 1; i < size_of(order); ++i) {
    line += i + 1 < size_of(order) ? sign : " = ";
    line += pool_.words[order[i]].text;
  }
  return line;
}

}  // namespace sendmore::creating
