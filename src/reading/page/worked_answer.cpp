#include "reading/page/worked_answer.hpp"

#include <optional>

namespace sendmore::reading {
namespace {

// This gives what follows a label such as "Answer:". SOLUTION may also be a word of the puzzle, but
// then it has no colon.
std::optional<Glyphs> after_label(Glyphs line, std::string_view labels) {
  constexpr std::size_t longest_label = 11;
  line = trimmed(line);
  const Glyphs word = line.first(leading(line, is_letter));
  if (word.size() > longest_label || !is_among(lowered(word), labels)) return std::nullopt;
  const Glyphs rest = trimmed(line.subspan(word.size()));
  const bool is_title = letter_case(word) == LetterCase::mixed;
  if (rest.empty()) return is_title ? std::optional(rest) : std::nullopt;
  if (!rest[0].is_sign(':') && !(rest[0].is_sign('.') && is_title)) return std::nullopt;
  return trimmed(rest.subspan(1));
}

// "Solution: must be odd" is part of the question.
std::optional<Glyphs> answer_in(Glyphs line) {
  const auto answer = after_label(line, "answer|ans|solution|sol|explanation");
  if (answer && (begins(*answer, "must ") || begins(*answer, "should "))) return std::nullopt;
  return answer;
}

// An answer of one line may have more of the question under it.
bool question_goes_on(std::span<const Passage> below) {
  const auto next =
      std::ranges::find_if(below, [](const Passage& line) { return !trimmed(line).empty(); });
  return next != below.end() &&
         after_label(*next, "note|hint|clue|clues|rule|rules|condition|conditions|constraints");
}

}  // namespace

void skip_worked_answer(Lines& lines, Context& context) {
  bool after_puzzle = false;
  bool total_is_due = false;
  for (std::size_t at = 0; at < lines.size(); ++at) {
    const Glyphs line = trimmed(lines[at]);
    const std::optional<Glyphs> answer = answer_in(line);
    const bool to_fill_in =
        answer && (is_sign_in(line.back(), U"_─") ? !has(line, GlyphKind::digit)
                                                  : answer->size() == 1 && is_blank(line.back()));
    if (to_fill_in && !(total_is_due && is_blank(line.back()))) {
      lines[at].clear();
    } else if (answer && after_puzzle && !total_is_due) {
      const std::span<const Passage> rest = std::span(lines).subspan(at);
      if (!answer->empty() && question_goes_on(rest.subspan(1))) {
        context.skip(line);
        lines[at].clear();
        continue;
      }
      for (const Passage& skipped : rest) context.skip(skipped);
      context.worked_answer.assign(rest.begin(), rest.end());
      lines.resize(at);
    } else if (!line.empty()) {
      const bool rule = begins(line, "--") || begins(line, "__") || line[0].is_sign(U'─');
      total_is_due = (rule && !after_puzzle) || line.back().is_sign('=');
      after_puzzle |= rule || has_sign(line, U"=");
    }
  }
}

}  // namespace sendmore::reading
