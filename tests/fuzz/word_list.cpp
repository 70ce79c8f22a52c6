#include <set>

#include "creating/words/phrase.hpp"
#include "creating/words/table.hpp"
#include "creating/words/word_list.hpp"
#include "readers.hpp"
#include "reading/read.hpp"

namespace sendmore::fuzz {
namespace {

void require_read_back(const words::Word& word, const Rules& rules) try {
  const std::string printed = words::in_one_case({word.text}, rules)[0];
  // A puzzle that is printed has a solution, so its first reading is the one that is taken.
  const model::Puzzle sum =
      reading::read(printed + " + " + printed + " = " + printed, rules)[0].readings[0].puzzle;
  require(sum.symbols.size() == std::set(word.letters.begin(), word.letters.end()).size(),
          "a word reads back with other letters");
} catch (const InputError&) {
  require(false, "a word does not read back");
}

}  // namespace

// The text is read as a word list and as a phrase. "animal>…" takes it from a column of a table.
void word_list(std::string_view input) {
  const Rules rules = take_rules(input);
  const std::size_t arrow = input.find('>');
  const std::string text =
      arrow == std::string_view::npos
          ? std::string(input)
          : words::column_text(input.substr(arrow + 1), input.substr(0, arrow));
  words::WordList list(rules);
  list.add_text(text);
  words::describe_left_out(list.left_out());
  for (const words::Word& word : list.words()) require_read_back(word, rules);

  // A good word list may be a bad phrase, which has no digits.
  accepts(
      [&](std::string_view typed) {
        require(words::Phrase(typed, rules).letter_missing_from(typed).empty(),
                "a phrase lacks one of its own letters");
      },
      text);
}

}  // namespace sendmore::fuzz
