// A unit is a word for the first hole, with all the words that can follow in the others. Letters
// and lengths rule out most, and words that differ only in their new letters share one search.
#include <map>
#include <numeric>

#include "core/random.hpp"
#include "core/text/source.hpp"
#include "creating/sources/listed_words.hpp"
#include "creating/sources/read_back.hpp"
#include "creating/sources/sources.hpp"
#include "creating/sources/texts/pattern.hpp"
#include "sendmore/error.hpp"

namespace sendmore::creating {
namespace {

// The pattern's own letters have the first ids in the list.
struct PatternWords {
  Recipe recipe;
  Pattern pattern;
  words::WordList list;
  int own_letters = 0;
  int most_letters = 0;
  std::vector<int> usable{};
  std::vector<std::string> spellings{};  // These belong to the usable words.
};

class HoleFiller {
 public:
  HoleFiller(const PatternWords& with, const Budget& budget)
      : with_(with), budget_(budget), uses_(with.list.letter_count()), all_(with.usable.size()) {
    std::fill_n(uses_.begin(), with.own_letters, 1);
    std::iota(all_.begin(), all_.end(), 0);
  }

  // Each later hole goes round its words from that turn on. It stops after so many tries.
  void fill(int first_word, std::uint64_t turn, std::uint64_t tries,
            const std::function<bool(std::string_view, std::uint64_t)>& emit) {
    turn_ = turn;
    tried_ = 0;
    most_tries_ = tries;
    emit_ = &emit;
    try_word(first_word, all_);
  }

 private:
  [[nodiscard]] const std::vector<int>& letters_of(int word) const {
    return with_.list.words()[with_.usable[word]].letters;
  }

  void count_letters(int word, int change) {
    for (const int letter : letters_of(word)) {
      new_letters_ -= static_cast<int>(uses_[letter] > 0);
      uses_[letter] += change;
      new_letters_ += static_cast<int>(uses_[letter] > 0);
    }
  }

  bool fits(int word) {
    count_letters(word, 1);
    const bool few_enough = with_.own_letters + new_letters_ <= with_.most_letters;
    count_letters(word, -1);
    return few_enough;
  }

  // These return false to stop.
  bool try_word(int word, const std::vector<int>& choices) {
    const int twin = with_.pattern.twin_before(size_of(chosen_));
    if ((twin != model::none && word < chosen_[twin]) ||
        (!with_.recipe.repeat_words && std::ranges::count(chosen_, word) > 0))
      return true;
    chosen_.push_back(word);
    count_letters(word, 1);
    const bool go_on = size_of(chosen_) == with_.pattern.holes() ? try_whole() : try_next(choices);
    count_letters(word, -1);
    chosen_.pop_back();
    return go_on;
  }

  bool try_next(const std::vector<int>& from) {
    std::vector<int> choices;
    std::ranges::copy_if(from, std::back_inserter(choices),
                         [this](int word) { return fits(word); });
    for (std::size_t at = 0; at < choices.size(); ++at) {
      if (!try_word(choices[(at + (turn_ % choices.size())) % choices.size()], choices))
        return false;
    }
    return !budget_.spent();
  }

  bool try_whole() {
    constexpr std::size_t most_remembered = 100'000;
    constexpr std::uint64_t tries_between_checks = 64;
    ++tried_;
    if (tried_ > most_tries_ || (tried_ % tries_between_checks == 0 && budget_.spent()))
      return false;
    std::vector<int> lengths;
    lengths.reserve(chosen_.size());
    for (const int word : chosen_) lengths.push_back(size_of(letters_of(word)));
    const auto [by_lengths, is_new] = lengths_fit_.try_emplace(lengths);
    if (is_new) by_lengths->second = with_.pattern.allows_lengths(lengths);
    if (!by_lengths->second) return true;

    if (is_unique_.size() > most_remembered) is_unique_.clear();
    const auto [by_form, is_new_form] = is_unique_.try_emplace(form());
    if (is_new_form) by_form->second = has_one_solution(line(), with_.recipe.rules, budget_);
    return !by_form->second || !is_read_as_meant(line(), with_.recipe.rules) ||
           (*emit_)(line(), tried_);
  }

  // This has the chosen words, with their new letters numbered in order of appearance.
  [[nodiscard]] std::vector<int> form() const {
    std::vector<int> fresh;
    std::vector<int> numbers;
    for (const int word : chosen_) {
      for (const int letter : letters_of(word)) {
        if (letter >= with_.own_letters && std::ranges::count(fresh, letter) == 0)
          fresh.push_back(letter);
        const auto place = static_cast<int>(std::ranges::find(fresh, letter) - fresh.begin());
        numbers.push_back(letter < with_.own_letters ? letter : with_.own_letters + place);
      }
      numbers.push_back(model::none);
    }
    return numbers;
  }

  [[nodiscard]] std::string line() const {
    std::vector<std::string> texts;
    texts.reserve(chosen_.size());
    for (const int word : chosen_) texts.push_back(with_.spellings[word]);
    return with_.pattern.filled(texts);
  }

  const PatternWords& with_;
  Budget budget_;
  std::vector<int> uses_;  // Each letter stands so often in the words so far.
  int new_letters_ = 0;
  std::vector<int> all_;
  std::vector<int> chosen_;
  std::uint64_t turn_ = 0;
  std::uint64_t tried_ = 0;
  std::uint64_t most_tries_ = 0;
  const std::function<bool(std::string_view, std::uint64_t)>* emit_ = nullptr;
  std::map<std::vector<int>, bool> lengths_fit_;
  std::map<std::vector<int>, bool> is_unique_;
};

class PatternSource final : public Source {
 public:
  PatternSource(PatternWords with, std::optional<std::uint64_t> seed)
      : with_(std::move(with)), seed_(seed) {}

  [[nodiscard]] std::uint64_t units() const override { return with_.usable.size(); }
  [[nodiscard]] int rounds() const override { return seed_ && with_.pattern.holes() > 1 ? 2 : 1; }

  // For a varied sample, a first round takes at most one early puzzle from each unit.
  [[nodiscard]] Searcher new_searcher(const Budget& budget) const override {
    return [this, filler = std::make_shared<HoleFiller>(with_, budget)](std::uint64_t unit,
                                                                        const Emit& emit) {
      constexpr std::uint64_t early = 2000;
      const bool glances = rounds() == 2 && unit < units();
      bool skips_early = unit >= units();
      const auto word = static_cast<int>(unit % units());
      filler->fill(word, seed_ ? mixed_seed(*seed_, word) : 0, glances ? early : UINT64_MAX,
                   [&](std::string_view line, std::uint64_t tried) {
                     if (std::exchange(skips_early, false) && tried <= early) return true;
                     return emit(line) && !glances;
                   });
    };
  }

 private:
  PatternWords with_;
  std::optional<std::uint64_t> seed_;
};

void take_usable_words(PatternWords& with, std::span<const int> own_words, Ingredients& from) {
  words::LeftOut too_varied{"with too many letters that the pattern lacks", 0, {}};
  words::LeftOut in_pattern{"already in the pattern", 0, {}};
  std::vector<int> last_word_with(with.list.letter_count(), model::none);
  for (int word = 0; word < size_of(with.list.words()); ++word) {
    int letters = with.own_letters;
    for (const int letter : with.list.words()[word].letters) {
      if (letter >= with.own_letters && std::exchange(last_word_with[letter], word) != word)
        ++letters;
    }
    const std::string& text = with.list.words()[word].text;
    if (letters > with.most_letters) {
      too_varied.add(text);
    } else if (!with.recipe.repeat_words && std::ranges::count(own_words, word) > 0) {
      in_pattern.add(text);
    } else {
      with.usable.push_back(word);
      from.words.push_back(text);
    }
  }
  for (const words::LeftOut& group : {too_varied, in_pattern}) {
    if (group.count > 0) from.left_out.push_back(group);
  }
}

}  // namespace

std::unique_ptr<Source> pattern_source(Ingredients& from) {
  const Recipe& recipe = from.recipe;
  if (!has_words(recipe)) {
    throw InputError(Message::option("pattern") + " needs " + Message::option("words") + " or " +
                     Message::option("theme"));
  }
  PatternWords with{recipe, Pattern(recipe.pattern, recipe.rules), words::WordList(recipe.rules)};
  with.recipe.words.reset();
  std::string own_letters;
  for (const std::string& letter : with.pattern.letters()) {
    with.list.letter_id(letter);
    own_letters += letter + " ";
  }
  with.own_letters = with.list.letter_count();
  with.most_letters =
      recipe.rules.repeat_digits ? INT32_MAX : model::allowed_digits(recipe.rules).size();
  if (recipe.letters) with.most_letters = std::min(with.most_letters, recipe.letters->most);
  if (with.own_letters > with.most_letters) {
    throw InputError(Message::option("pattern") + " has " + std::to_string(with.own_letters) +
                     " different letters, and a puzzle may have " +
                     std::to_string(with.most_letters));
  }
  with.list.add_text(text_of_words(recipe, from.saved_words));
  from.left_out = with.list.left_out();
  if (with.list.words().empty()) throw InputError("found no words to use");
  std::vector<int> own_words;
  for (const std::string& word : with.pattern.words()) {
    if (const std::optional<int> listed = with.list.find(word)) own_words.push_back(*listed);
  }
  take_usable_words(with, own_words, from);
  const text::Source own(own_letters, recipe.rules);
  with.spellings = words::in_one_case(from.words, recipe.rules, text::letter_case(own.glyphs()));
  return std::make_unique<PatternSource>(std::move(with), from.seed);
}

}  // namespace sendmore::creating
