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

// More of the question may stand under a line for the answer. A note under an answer that is filled
// in is taken to explain it.
bool question_goes_on(Glyphs answer, std::span<const Passage> below) {
  const auto next =
      std::ranges::find_if(below, [](const Passage& line) { return !trimmed(line).empty(); });
  if (next == below.end()) return false;
  return after_label(*next, "hint|clue|clues|edit|update") ||
         (!answer.empty() && after_label(*next, "rule|rules|condition|conditions|constraints"));
}

// It gives the length of the "____" or "?" that starts an answer which is yet to be filled in.
std::size_t gap_length(Glyphs answer) {
  if (answer.size() == 1 && is_blank(answer[0])) return 1;
  const std::size_t gap =
      leading(answer, [](const Glyph& glyph) { return is_sign_in(glyph, U"_─"); });
  return gap > 1 && (gap == answer.size() || is_space(answer[gap])) ? gap : 0;
}

}  // namespace

void skip_worked_answer(Lines& lines, Context& context) {
  bool after_puzzle = false;
  bool total_is_due = false;
  for (std::size_t at = 0; at < lines.size(); ++at) {
    const Glyphs line = trimmed(lines[at]);
    const std::optional<Glyphs> answer = answer_in(line);
    const bool ends_in_gap =
        answer && is_sign_in(line.back(), U"_─") && !has(line, GlyphKind::digit);
    if (ends_in_gap) {
      lines[at].clear();
    } else if (answer && gap_length(*answer) > 0 && !total_is_due) {
      const Glyphs rest = trimmed(answer->subspan(gap_length(*answer)));
      const bool is_aside = begins(rest, "(hint") && rest.back().is_sign(')');
      lines[at] = copy_of(is_aside ? rest.subspan(1, rest.size() - 2) : rest);
    } else if (answer && after_puzzle && !total_is_due) {
      const std::span<const Passage> rest = std::span(lines).subspan(at);
      if (question_goes_on(*answer, rest.subspan(1))) {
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
