#include "explaining/marking/bare_answers.hpp"

#include "core/key_order.hpp"
#include "core/model/spelling.hpp"
#include "core/text/source.hpp"
#include "core/text/unicode.hpp"
#include "sendmore/error.hpp"
#include "solving/solver.hpp"

namespace sendmore::marking {
namespace {

Judgement judge_value(const std::vector<std::string>& values, const std::string& number) {
  if (std::ranges::count(values, number) == 0)
    return {Outcome::wrong, "That is not the answer to the question."};
  if (values.size() == 1) return {Outcome::right, "That is the answer to the question."};
  return {Outcome::unfinished, "That is one of the values that are asked for, but there are more."};
}

Judgement judge_choice(const std::vector<solving::Fit>& fits, int choice) {
  using solving::Fit;
  if (fits[choice] == Fit::yes) return {Outcome::right, "That is the choice that fits."};
  if (fits[choice] == Fit::unknown) throw InputError("the text asks no question for its choices");
  if (fits[choice] == Fit::possible && std::ranges::count(fits, Fit::yes) == 0)
    return {Outcome::unfinished, "That choice is true of only some solutions."};
  return {Outcome::wrong, "That choice does not fit."};
}

// One wrong part makes the whole answer wrong. Otherwise one right part is enough.
Judgement judge_conclusion(const model::Puzzle& puzzle, const reading::Answer& answer,
                           const Budget& budget, int threads) {
  std::vector<Judgement> parts;
  if (!answer.entries.empty()) parts.push_back(judge(puzzle, answer.entries, budget, threads));
  const solving::Solver solver(puzzle, {.limit = 0, .threads = threads, .budget = budget});
  if (!solver.complete()) {
    parts.push_back({Outcome::undecided, "Time ran out before the question was answered."});
  } else {
    const solving::Answers& answers = solver.answers();
    if (!answer.number.empty() && puzzle.questions.size() == 1)
      parts.push_back(judge_value(answers.to_questions[0].values, answer.number));
    if (answer.choice != model::none) parts.push_back(judge_choice(answers.fits, answer.choice));
  }
  for (const Outcome outcome :
       {Outcome::wrong, Outcome::dead_end, Outcome::undecided, Outcome::right}) {
    const auto part = std::ranges::find(parts, outcome, &Judgement::outcome);
    if (part != parts.end()) return *part;
  }
  return parts[0];
}

// It is the only word with an unknown place, as in "?? + 7 = 31", or else the result.
int word_for_number(const model::Puzzle& puzzle) {
  std::vector<int> unknown;
  for (int word = 0; word < size_of(puzzle.words); ++word) {
    if (std::ranges::any_of(puzzle.cells_of(word), &model::Cell::is_symbol))
      unknown.push_back(word);
  }
  if (unknown.size() == 1) return unknown[0];
  const model::Relation& headline = puzzle.relations[0];
  return headline.right == model::none ? model::none : puzzle.nodes[headline.right].word;
}

void add_result(const model::Puzzle& puzzle, reading::Answer& answer) {
  const int word = word_for_number(puzzle);
  const auto fits = [&](model::Cell cell, char typed) {
    return typed >= '0' && typed - '0' < std::min(10, puzzle.rules.base) &&
           (cell.is_symbol() || cell.digit() == typed - '0');
  };
  if (word == model::none || !std::ranges::equal(puzzle.cells_of(word), answer.number, fits)) {
    throw InputError(
        "expected digits for the letters, such as S=9,E=5, or the puzzle in digits; found only " +
        text::shortened(answer.number));
  }
  const char* typed = answer.number.data();
  for (const model::Cell cell : puzzle.cells_of(word)) {
    const int digit = *typed++ - '0';
    if (cell.is_symbol()) answer.entries.push_back({cell.symbol(), digit});
  }
}

// A letter that the puzzle lacks is `none`.
std::vector<int> symbols_spelt(const model::Puzzle& puzzle, const std::string& words) {
  text::GlyphCutter cutter(puzzle.rules.case_sensitive);
  std::u32string codes;
  for (const model::Symbol& symbol : puzzle.symbols)
    codes += symbol.blank ? 0 : cutter.cut(symbol.name)[0].code;
  std::vector<int> symbols;
  for (const text::Glyph& glyph : cutter.cut(text::compose(words))) {
    if (glyph.kind == text::GlyphKind::letter)
      symbols.push_back(static_cast<int>(codes.find(glyph.code)));
  }
  return symbols;
}

class WordJudge {
 public:
  WordJudge(const model::Puzzle& puzzle, const std::string& words, const Budget& budget,
            int threads)
      : puzzle_(puzzle),
        symbols_(symbols_spelt(puzzle, words)),
        budget_(budget),
        threads_(threads) {}

  // It gives nothing if the words have another length. A keyword may have letters that the puzzle
  // lacks, where no letter of the puzzle has the digit.
  [[nodiscard]] std::optional<Outcome> as(const std::vector<int>& digits, bool is_keyword) const {
    if (digits.size() != symbols_.size()) return std::nullopt;
    std::vector<reading::Entry> entries;
    for (std::size_t at = 0; at < digits.size(); ++at) {
      if (symbols_[at] != model::none) entries.push_back({symbols_[at], digits[at]});
    }
    if (size_of(entries) != (is_keyword ? puzzle_.letter_count() : size_of(digits)))
      return Outcome::wrong;
    const auto same = [](reading::Entry entry) { return std::pair(entry.symbol, entry.digit); };
    std::ranges::sort(entries, {}, same);
    entries.erase(std::ranges::unique(entries, {}, same).begin(), entries.end());
    if (is_keyword && size_of(entries) != puzzle_.letter_count()) return Outcome::wrong;
    const Outcome outcome = judge(puzzle_, entries, budget_, threads_).outcome;
    if (outcome == Outcome::unfinished) return Outcome::right;
    return outcome == Outcome::dead_end ? Outcome::wrong : outcome;
  }

 private:
  const model::Puzzle& puzzle_;
  std::vector<int> symbols_;
  const Budget& budget_;
  int threads_;
};

Judgement judge_words(const model::Puzzle& puzzle, const std::string& words, std::string_view key,
                      const Budget& budget, int threads) {
  const WordJudge words_judge(puzzle, words, budget, threads);
  std::vector<int> message;
  for (const char digit : puzzle.message) {
    if (digit != ' ')
      message.push_back(
          std::min(puzzle.rules.base - 1, digit <= '9' ? digit - '0' : digit - 'A' + 10));
  }
  std::optional<Outcome> outcome = words_judge.as(message, false);
  if (outcome == Outcome::right) return {Outcome::right, "That is the message."};
  std::string what = "message";
  for (const std::string_view order : key_orders) {
    std::vector<int> digits = digits_in_key_order(puzzle.rules.base, order);
    if (key.empty() ? !puzzle.key_order.empty() && puzzle.key_order != digits : key != order)
      continue;
    std::erase_if(digits, [&](int digit) { return !puzzle.allowed_digits().has(digit); });
    const std::optional<Outcome> own = words_judge.as(digits, true);
    if (own == Outcome::right)
      return {Outcome::right, "That is the keyword, in the order " + std::string(order) + "."};
    if (own && !outcome) what = "keyword";
    if (own && outcome != Outcome::undecided) outcome = own;
  }
  if (outcome == Outcome::undecided)
    return {*outcome, "Time ran out before the letters could be tried."};
  if (outcome || !message.empty()) return {Outcome::wrong, "That is not the " + what + "."};
  throw InputError(
      "found no digits, and no keyword of the right length; to mark a decoded message, give its "
      "digits in " +
      Message::option("phrase"));
}

}  // namespace

Judgement judge_answer(const model::Puzzle& puzzle, reading::Answer& answer, std::string_view key,
                       const Budget& budget, int threads) {
  if (!answer.words.empty()) return judge_words(puzzle, answer.words, key, budget, threads);
  if ((!answer.number.empty() && puzzle.questions.size() == 1) || answer.choice != model::none)
    return judge_conclusion(puzzle, answer, budget, threads);
  if (!answer.number.empty()) add_result(puzzle, answer);
  return judge(puzzle, answer.entries, budget, threads);
}

}  // namespace sendmore::marking
