#include "creating/sources/word_sums/word_pool.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <set>

#include "core/limits.hpp"
#include "core/text/source.hpp"
#include "creating/sources/listed_words.hpp"
#include "creating/words/numbers.hpp"
#include "creating/words/phrase.hpp"
#include "explaining/explain.hpp"
#include "sendmore/error.hpp"

namespace sendmore::creating {
namespace {

int different_letters(std::vector<int> letters) {
  std::ranges::sort(letters);
  return static_cast<int>(std::unique(letters.begin(), letters.end()) - letters.begin());
}

std::string too_many_letters(const WordPool& pool) {
  if (pool.most_letters == 1) return "different letters, where there is only one digit";
  return fmt::format("more than {} different letters", pool.most_letters);
}

words::WordList read_word_list(const Recipe& recipe, const std::vector<std::string>& given) {
  if (recipe.numbers) return words::number_words(given, recipe.rules);
  words::WordList list(recipe.rules);
  list.add_text(text_of_words(recipe, given));
  return list;
}

int find_or_add_word(words::WordList& list, const Recipe& recipe, const char* option,
                     const std::string& typed) {
  const int before = size_of(list.words());
  const std::vector<int> found = list.add_text(typed);
  const std::string shown = text::shortened(typed);
  if (found.size() != 1)
    throw InputError(Message::option(option) + ": expected one word of letters, found '" + shown +
                     "'");
  if (recipe.numbers && found[0] >= before)
    throw InputError(Message::option(option) + ": '" + shown +
                     "' is not one of the number words up to " + Message::option("max"));
  return found[0];
}

// This takes the words that fit in a puzzle, and returns where each word of the list went.
std::vector<int> take_words(const words::WordList& list, WordPool& pool) {
  words::LeftOut too_varied{"with " + too_many_letters(pool), 0, {}};
  for (int listed = 0; listed < size_of(list.words()); ++listed) {
    const words::Word& word = list.words()[listed];
    if (size_of(word.letters) <= pool.most_letters ||
        different_letters(word.letters) <= pool.most_letters) {
      pool.words.push_back({word, listed});
    } else {
      too_varied.add(word.text);
    }
  }
  if (too_varied.count > 0) pool.left_out.push_back(too_varied);
  std::ranges::stable_sort(pool.words, std::greater{}, &WordPool::Word::length);
  std::vector<int> places(list.words().size(), model::none);
  for (const WordPool::Word& word : pool.words) {
    places[word.listed] = size_of(pool.letter_sets);
    pool.letter_sets.push_back(set_of_letters(word.letters));
  }
  return places;
}

void measure_lengths(WordPool& pool) {
  for (int length = 0; length <= limits::word_letters; ++length) {
    const auto first =
        std::ranges::lower_bound(pool.words, length, std::greater{}, &WordPool::Word::length);
    pool.firsts.push_back(static_cast<int>(first - pool.words.begin()));
    pool.powers.push_back(length == 0 ? 1 : pool.powers.back() * pool.rules.base);
  }
  while (pool.powers[pool.carry_places] < pool.addends.most) ++pool.carry_places;
}

void check_enough_words(const WordPool& pool) {
  const int needed = pool.repeat_words ? 2 : pool.addends.least + 1;
  if (size_of(pool.words) >= needed) return;
  std::string message = pool.words.empty()
                            ? "found no words to use"
                            : fmt::format("a puzzle needs {} different words, and the list has {}",
                                          needed, pool.words.size());
  if (!pool.left_out.empty()) message += "; " + words::describe_left_out(pool.left_out);
  throw InputError(message);
}

void check_demands(const WordPool& pool, const std::vector<std::string>& phrase) {
  std::set<int> letters;
  for (const WordPool::Word& word : pool.words)
    letters.insert(word.letters.begin(), word.letters.end());
  for (std::size_t i = 0; i < phrase.size(); ++i) {
    if (!letters.contains(pool.phrase_letters[i]))
      throw InputError("no word has the letter " + phrase[i] + " of the phrase");
  }
  if (pool.all_digits && size_of(letters) < pool.digits.size()) {
    throw InputError(Message::option("all_digits") +
                     fmt::format(" needs {} different letters, and the words have {}",
                                 pool.digits.size(), letters.size()));
  }
  std::vector<int> named = pool.required;
  if (pool.total != model::none) named.push_back(pool.total);
  if (size_of(named) > pool.addends.most + 1) {
    throw InputError(fmt::format("{} words have to appear, and ", named.size()) +
                     Message::option("addends") +
                     fmt::format(" leaves room for {}", pool.addends.most + 1));
  }
  letters = {pool.phrase_letters.begin(), pool.phrase_letters.end()};
  for (const int word : named)
    letters.insert(pool.words[word].letters.begin(), pool.words[word].letters.end());
  if (size_of(letters) > pool.most_letters) {
    throw InputError(
        fmt::format("what has to appear has {} different letters, and there are {} digits",
                    letters.size(), pool.most_letters));
  }
  for (const int word : pool.required) {
    if (pool.total != model::none && !pool.rules.leading_zeros && !pool.multiplies() &&
        pool.words[word].length() > pool.words[pool.total].length())
      throw InputError(pool.words[word].text + " is longer than the total");
  }
}

}  // namespace

LetterSet set_of_letters(const std::vector<int>& letters) {
  LetterSet set = 0;
  for (const int letter : letters) set |= LetterSet{1} << (letter % 64);
  return set;
}

WordPool make_word_pool(const Recipe& recipe, const std::vector<std::string>& given) {
  WordPool pool;
  pool.rules = recipe.rules;
  if (recipe.form != Recipe::Form::usual) pool.form = recipe.form;
  pool.doubly_true = recipe.numbers.has_value();
  pool.addends = recipe.addends.value_or(Recipe::Range{2, pool.doubly_true ? limits::addends : 3});
  pool.easiest_first = !pool.multiplies() && recipe.difficulty && recipe.difficulty->most == 1;
  pool.repeat_words = recipe.repeat_words;
  pool.all_digits = recipe.all_digits;
  pool.digits = model::allowed_digits(recipe.rules);
  pool.most_letters = recipe.rules.repeat_digits ? limits::symbols : pool.digits.size();

  words::WordList list = read_word_list(recipe, given);
  pool.left_out = list.left_out();
  const int total =
      recipe.total.empty() ? model::none : find_or_add_word(list, recipe, "total", recipe.total);
  std::set<int> required;
  for (const std::string& typed : recipe.with)
    required.insert(find_or_add_word(list, recipe, "with", typed));
  required.erase(total);
  std::vector<std::string> phrase;
  if (!recipe.phrase.empty()) phrase = words::Phrase(recipe.phrase, recipe.rules).letters();
  for (const std::string& letter : phrase) pool.phrase_letters.push_back(list.letter_id(letter));
  pool.letter_count = list.letter_count();

  const std::vector<int> places = take_words(list, pool);
  const auto place_of = [&](int listed) {
    if (places[listed] != model::none) return places[listed];
    throw InputError(list.words()[listed].text + " has " + too_many_letters(pool));
  };
  if (total != model::none) pool.total = place_of(total);
  for (const int listed : required) pool.required.push_back(place_of(listed));
  check_enough_words(pool);
  check_demands(pool, phrase);
  if (!pool.repeat_words) pool.addends.most = std::min(pool.addends.most, size_of(pool.words) - 1);
  measure_lengths(pool);
  if (recipe.letters) pool.most_letters = std::min(pool.most_letters, recipe.letters->most);
  if (recipe.difficulty)
    pool.most_letters =
        std::min(pool.most_letters, explaining::most_letters_at(recipe.difficulty->most));
  return pool;
}

}  // namespace sendmore::creating
