#include "reading/attempts/answer.hpp"

#include <functional>
#include <optional>
#include <utility>

#include "core/text/csv.hpp"
#include "core/text/source.hpp"
#include "reading/attempts/answer_text.hpp"
#include "reading/attempts/attempt.hpp"
#include "reading/attempts/conclusion.hpp"
#include "reading/attempts/digit_claims.hpp"
#include "reading/attempts/reordering.hpp"
#include "reading/passage.hpp"
#include "sendmore/error.hpp"

namespace sendmore::reading {
namespace {

[[noreturn]] void refuse_disagreement(const std::string& first, const std::string& second,
                                      bool is_marked) {
  throw InputError("the text holds answers that disagree (" + first + " and " + second + "), and " +
                   (is_marked ? "marks more than one" : "marks none") + " as final");
}

// One claim may give a letter two digits, which is a wrong answer. Two claims that do are two
// answers.
std::vector<Entry> agreed_entries(const model::Puzzle& puzzle, const std::vector<Claim>& claims,
                                  bool is_marked) {
  std::vector<DigitSet> given(puzzle.symbols.size());
  std::vector<Entry> entries;
  for (const Claim& claim : claims) {
    const std::vector<DigitSet> before = given;
    for (const auto [symbol, digit] : claim) {
      if (given[symbol].has(digit)) continue;
      const std::string name = puzzle.symbols[symbol].name + " = ";
      if (!before[symbol].empty())
        refuse_disagreement(name + std::to_string(before[symbol].lowest()),
                            name + std::to_string(digit), is_marked);
      given[symbol] |= DigitSet::of(digit);
      entries.push_back({symbol, digit});
    }
  }
  return entries;
}

// A number or some words are an answer only if they are all of the first sentence.
std::optional<Answer> bare_answer(std::string_view plain) {
  plain = text::without_padding(plain, " \t\r\n");
  const std::string_view first = text::without_padding(
      plain.substr(0, std::min(plain.find(". "), plain.find_first_of("\r\n"))), " .!()");
  const std::string_view rest = plain.substr(first.data() + first.size() - plain.data());
  if (first.empty() || rest.find_first_of("0123456789") != std::string_view::npos)
    return std::nullopt;
  if (first.find_first_not_of("0123456789-/") == std::string_view::npos)
    return Answer{.number = std::string(first)};
  const text::Source source(first, {});
  const bool is_words = std::ranges::all_of(source.glyphs(), [](const text::Glyph& glyph) {
    return glyph.kind == text::GlyphKind::letter || glyph.kind == text::GlyphKind::space ||
           glyph.is_sign(',');
  });
  return is_words ? std::optional(Answer{.words = std::string(first)}) : std::nullopt;
}

// Three or more lines in a row that have digits and no words may be the puzzle's drawing.
std::vector<std::string> blocks_of_digits(std::string_view plain) {
  std::vector<std::string> blocks(1);
  while (!plain.empty()) {
    const std::string_view line = text::take_line(plain).text;
    const bool has_word = std::ranges::any_of(line, [](char byte) {
      return (byte | 0x20) >= 'a' && (byte | 0x20) <= 'z' && (byte | 0x20) != 'x';
    });
    if (has_word || text::without_padding(line, " \t").empty()) {
      if (!blocks.back().empty()) blocks.emplace_back();
    } else {
      blocks.back().append(line).push_back('\n');
    }
  }
  std::erase_if(blocks,
                [](const std::string& block) { return std::ranges::count(block, '\n') < 3; });
  return blocks;
}

class AnswerReader {
 public:
  explicit AnswerReader(const model::Puzzle& puzzle) : puzzle_(puzzle) {}

  // A text in one of the exact forms is one claim. But lists on several lines may be several.
  bool read_exactly(std::string_view text) {
    try {
      Claim entries = read_attempt(puzzle_, in_puzzle_order(puzzle_, text));
      const bool has_lines =
          text::without_padding(text, " \r\n").find('\n') != std::string_view::npos;
      const bool is_list = text.find_first_of("+*/-") == std::string_view::npos &&
                           text.find('=') != std::string_view::npos;
      if (!has_lines || !is_list) claims_.push_back(std::exchange(entries, {}));
      for (const Entry entry : entries) claims_.push_back({entry});
      return true;
    } catch (const InputError& error) {
      if (!fault_) fault_ = error;
      return false;
    }
  }

  bool read_conclusion(std::string_view plain) {
    const Conclusion found = conclusion_in(puzzle_, plain);
    if (!found.number.empty()) bare_.push_back({.number = found.number});
    if (found.choice != model::none && choice_ != model::none && found.choice != choice_)
      refuse_disagreement(puzzle_.choices[choice_].label, puzzle_.choices[found.choice].label,
                          true);
    if (found.choice != model::none) choice_ = found.choice;
    return !found.number.empty() || found.choice != model::none;
  }

  void read_part(const std::string& plain) {
    if (takes_digits_back(plain)) throw InputError("the text takes back the answer that it gives");
    const std::string_view trimmed = text::without_padding(plain, " \t\r\n.");
    const bool concludes = read_conclusion(trimmed);
    if (read_exactly(trimmed) || read_loosely(plain) || concludes) return;
    if (std::optional<Answer> bare = bare_answer(plain)) bare_.push_back(std::move(*bare));
  }

  Answer finish(bool is_marked) {
    const auto is_number = [](const Answer& answer) { return !answer.number.empty(); };
    if (std::ranges::any_of(bare_, is_number)) std::erase_if(bare_, std::not_fn(is_number));
    for (const Answer& other : bare_) {
      if (claims_.empty() && (other.number != bare_[0].number || other.words != bare_[0].words))
        refuse_disagreement(text::shortened(bare_[0].number + bare_[0].words),
                            text::shortened(other.number + other.words), is_marked);
    }
    if (claims_.empty() && bare_.empty() && choice_ == model::none)
      throw InputError(fault_.value_or(InputError("found no answer")));
    Answer answer = bare_.empty() ? Answer() : bare_[0];
    answer.choice = choice_;
    if (!claims_.empty() || choice_ != model::none) answer.words.clear();
    answer.entries = agreed_entries(puzzle_, claims_, is_marked);
    return answer;
  }

 private:
  bool read_loosely(const std::string& plain) {
    const std::size_t before = claims_.size();
    for (Claim& claim : claims_in(puzzle_, plain)) claims_.push_back(std::move(claim));
    for (const std::string& block : blocks_of_digits(plain)) read_exactly(block);
    return claims_.size() > before;
  }

  const model::Puzzle& puzzle_;
  std::vector<Claim> claims_;
  std::vector<Answer> bare_;
  int choice_ = model::none;
  std::optional<InputError> fault_;  // The exact forms say best what was expected.
};

}  // namespace

Answer read_answer(const model::Puzzle& puzzle, std::string_view typed) {
  const text::Source checked(typed, puzzle.rules);
  // A decoded message may itself say "the answer is".
  const auto message_length = std::ssize(puzzle.message) - std::ranges::count(puzzle.message, ' ');
  if (message_length > 0 && !has(checked.glyphs(), GlyphKind::digit) &&
      std::ranges::count_if(checked.glyphs(), is_letter) == message_length)
    return {.words = std::string(typed)};
  const std::vector<std::string> marked = marked_answers(typed);
  AnswerReader reader(puzzle);
  for (const std::string& part : marked) reader.read_part(part);
  if (marked.empty() && reader.read_exactly(typed)) {
    reader.read_conclusion(typed);
  } else if (marked.empty()) {
    reader.read_part(without_markup(typed));
  }
  return reader.finish(marked.size() > 1);
}

}  // namespace sendmore::reading
