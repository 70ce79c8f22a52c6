#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/text/glyphs.hpp"
#include "creating/words/hash_index.hpp"
#include "sendmore/rules.hpp"

namespace sendmore::words {

struct Word {
  // It is in NFC, as first typed. `solve` reads it back as exactly one word with these letters.
  std::string text;
  // The most significant comes first. Two ids are equal where `solve` takes two letters for one.
  std::vector<int> letters;
  int value = 0;  // Only a number word has one.
};

struct LeftOut {
  std::string reason;  // It reads after the count: "12 repeats", "3 with digits".
  std::size_t count = 0;
  std::vector<std::string> examples;  // They are the first few that differ, and are safe to print.

  void add(const std::string& word);
  [[nodiscard]] bool is_of_repeats() const { return reason.starts_with("repeat"); }
};

// "left out 15 words: 12 repeats (the, of, a, …); 3 with digits (1st, 2nd, 3rd)"
std::string describe_left_out(const std::vector<LeftOut>& groups);

// A piece of a text that is no word can be marked by a `gap` among the indices of its words.
enum class Gaps : std::uint8_t { closed, marked };
inline constexpr int gap = -1;

// The words come back in capitals if their cases differ, or else in the case that is asked for.
std::vector<std::string> in_one_case(std::vector<std::string> words, const Rules& rules,
                                     text::LetterCase wanted = text::LetterCase::none);

// A list holds the different words of some texts. All its functions throw InputError on bad input.
class WordList {
 public:
  explicit WordList(const Rules& rules);

  // This adds the words of any text, and returns their indices in `words()` in order of appearance.
  // A word that is already there gives its old index, and is counted as a repeat.
  std::vector<int> add_text(std::string_view text, Gaps gaps = Gaps::closed);
  std::optional<int> find(std::string_view word);
  // A name is left out if it is not one word, or is in the list already.
  void add_number(std::string_view name, int value);
  // The letter must be in NFC. A new letter gets a new id.
  int letter_id(std::string_view letter);

  [[nodiscard]] const std::vector<Word>& words() const { return words_; }
  [[nodiscard]] int letter_count() const { return letter_count_; }
  // The reasons come in the order in which they first came up.
  [[nodiscard]] const std::vector<LeftOut>& left_out() const { return left_out_; }

 private:
  std::optional<int> add_word(std::string_view spelling, int value);
  std::optional<std::string_view> read_letters(std::string_view word);
  std::vector<int> ids_of(std::u32string_view codes);
  void leave_out(std::string_view reason, std::string_view spelling);

  text::GlyphCutter cutter_;
  std::u32string blank_letters_;
  std::u32string codes_;         // It holds the word in hand, and is kept to reuse the memory.
  std::vector<int> letter_ids_;  // It is indexed by code, and has -1 for a letter not yet seen.
  int letter_count_ = 0;
  HashIndex indices_;
  std::vector<Word> words_;
  std::vector<LeftOut> left_out_;
};

}  // namespace sendmore::words
