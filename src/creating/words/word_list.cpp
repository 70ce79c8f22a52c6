#include "creating/words/word_list.hpp"

#include <algorithm>

#include "core/integers.hpp"
#include "core/limits.hpp"
#include "core/text/source.hpp"
#include "core/text/unicode.hpp"
#include "creating/words/names.hpp"
#include "creating/words/pieces.hpp"
#include "sendmore/error.hpp"

namespace sendmore::words {
namespace {

constexpr std::string_view one_repeat = "repeat";
constexpr std::string_view repeats = "repeats";
constexpr std::string_view too_long = "of more than 100 letters";
constexpr std::string_view not_letters = "not made of letters";
constexpr std::size_t most_examples = 3;

// This check comes before a word is normalised.
std::optional<std::string_view> flaw_of_size(std::string_view spelling) {
  constexpr int most_bytes_per_letter = 40;
  if (size_of(spelling) > most_bytes_per_letter * limits::word_letters) return too_long;
  if (text::first_excess_mark(spelling) != std::string_view::npos) return not_letters;
  return std::nullopt;
}

// This gives NFC, without soft hyphens and direction marks. Joiners, selectors and tags stay,
// because they belong to the spelling of Persian words and of emoji.
std::string tidied(std::string_view spelling) {
  if (std::ranges::all_of(spelling, [](char byte) { return static_cast<signed char>(byte) > 0; })) {
    return std::string(spelling);
  }
  std::string kept;
  while (!spelling.empty()) {
    const auto [code, bytes] = text::first_code_point(spelling);
    // 0x200C and 0x200D are the joiners, and the tags start at 0xE0020.
    const bool shapes = code == 0x200C || code == 0x200D || code >= 0xE0020 || text::is_mark(code);
    if (shapes || !text::is_invisible(code)) kept += spelling.substr(0, bytes);
    spelling.remove_prefix(bytes);
  }
  return text::compose(kept);
}

}  // namespace

void LeftOut::add(const std::string& word) {
  if (++count <= most_examples) examples.push_back(word);
}

std::string describe_left_out(const std::vector<LeftOut>& groups) {
  std::size_t all = 0;
  std::string reasons;
  for (const LeftOut& group : groups) {
    all += group.count;
    reasons +=
        (reasons.empty() ? "" : "; ") + std::to_string(group.count) + " " + group.reason + " (" +
        listed(group.examples) +
        (group.count > group.examples.size() && group.examples.size() == most_examples ? ", …)"
                                                                                       : ")");
  }
  return "left out " + std::to_string(all) + (all == 1 ? " word: " : " words: ") + reasons;
}

std::vector<std::string> in_one_case(std::vector<std::string> words, const Rules& rules,
                                     text::LetterCase wanted) {
  if (rules.case_sensitive) return words;
  const auto has_capital = [](const std::string& word) {
    return text::in_small_letters(word) != word;
  };
  if (wanted == text::LetterCase::none && std::ranges::none_of(words, has_capital)) return words;
  for (std::string& word : words)
    word =
        wanted == text::LetterCase::lower ? text::in_small_letters(word) : text::in_capitals(word);
  return words;
}

WordList::WordList(const Rules& rules) : cutter_(rules.case_sensitive) {
  for (const text::Glyph& mark : cutter_.blank_marks(rules.blank)) {
    if (mark.kind == text::GlyphKind::letter) blank_letters_ += mark.code;
  }
}

std::vector<int> WordList::add_text(std::string_view text, Gaps gaps) {
  std::vector<int> indices;
  for_each_piece(checked_word_text(text), [&](const Piece& piece) {
    if (piece.in_comment) {
      leave_out("in comments", piece.spelling);
    } else if (!piece.flaw.empty()) {
      leave_out(piece.flaw, piece.spelling);
    } else if (const auto index = add_word(piece.spelling, 0)) {
      indices.push_back(*index);
      return;
    }
    if (gaps == Gaps::marked) indices.push_back(gap);
  });
  return indices;
}

std::optional<int> WordList::find(std::string_view word) {
  if (flaw_of_size(word) || read_letters(word)) return std::nullopt;
  const std::vector<int> letters = ids_of(codes_);
  return indices_.find(static_cast<std::uint32_t>(std::hash<std::u32string>()(codes_)),
                       [&](int index) { return words_[index].letters == letters; });
}

void WordList::add_number(std::string_view name, int value) {
  add_word(checked_word_text(name), value);
}

int WordList::letter_id(std::string_view letter) {
  return ids_of(std::u32string(1, cutter_.next(letter, {}).code))[0];
}

std::optional<int> WordList::add_word(std::string_view spelling, int value) {
  if (const auto flaw = flaw_of_size(spelling)) {
    leave_out(*flaw, spelling);
    return std::nullopt;
  }
  std::string word = tidied(spelling);
  if (const auto flaw = read_letters(word)) {
    leave_out(*flaw, word);
    return std::nullopt;
  }
  std::vector<int> letters = ids_of(codes_);
  const auto hash = static_cast<std::uint32_t>(std::hash<std::u32string>()(codes_));
  const auto is_same = [&](int index) { return words_[index].letters == letters; };
  if (const auto known = indices_.find(hash, is_same)) {
    leave_out(repeats, word);
    return known;
  }
  const int index = size_of(words_);
  if (index == limits::different_words) {
    throw InputError("there are more than the limit of 1,000,000 different words");
  }
  indices_.add(hash, index);
  words_.push_back({std::move(word), std::move(letters), value});
  return index;
}

// This fills `codes_` as `solve` would read the word, and returns its flaw if it has one. Keywords
// are none: between signs, even x, and, is and sqrt are read as words.
std::optional<std::string_view> WordList::read_letters(std::string_view word) {
  codes_.clear();
  for (auto glyph = cutter_.next(word, {}); glyph.bytes > 0; glyph = cutter_.next(word, glyph)) {
    if (!is_word_letter(glyph)) return not_letters;
    codes_ += glyph.code;
  }
  // An accent at the start would attach itself to whatever is printed before the word.
  if (codes_.empty() || text::is_mark(text::first_code_point(word).value)) return not_letters;
  if (size_of(codes_) > limits::word_letters) return too_long;
  if (blank_letters_.find_first_of(codes_) != std::u32string::npos) return "with blanks";
  return std::nullopt;
}

std::vector<int> WordList::ids_of(std::u32string_view codes) {
  std::vector<int> ids;
  ids.reserve(codes.size());
  for (const char32_t code : codes) {
    if (code >= letter_ids_.size()) letter_ids_.resize(code + 1, -1);
    if (letter_ids_[code] < 0) letter_ids_[code] = letter_count_++;
    ids.push_back(letter_ids_[code]);
  }
  return ids;
}

void WordList::leave_out(std::string_view reason, std::string_view spelling) {
  const std::string_view singular = reason == repeats ? one_repeat : reason;
  auto group = std::ranges::find_if(left_out_, [&](const LeftOut& known) {
    return known.reason == reason || known.reason == singular;
  });
  if (group == left_out_.end()) group = left_out_.insert(group, {std::string(singular), 0, {}});
  if (++group->count == 2) group->reason = reason;
  if (group->examples.size() == most_examples) return;
  if (std::ranges::find(group->examples, spelling) != group->examples.end()) return;
  std::string on_one_line(spelling);
  std::erase_if(on_one_line, text::is_line_end);
  std::string example = text::shortened(on_one_line);
  if (std::ranges::count(group->examples, example) == 0)
    group->examples.push_back(std::move(example));
}

}  // namespace sendmore::words
