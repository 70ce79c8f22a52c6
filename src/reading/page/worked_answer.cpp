#include "reading/page/worked_answer.hpp"

namespace sendmore::reading {
namespace {

// SOLUTION may also be a word of the puzzle, but then it has no colon.
bool starts_answer(Glyphs line) {
  line = trimmed(line);
  const Glyphs word = line.first(leading(line, is_letter));
  // The longest of the words has 11 letters.
  if (word.size() > 11 || !is_among(lowered(word), "answer|ans|solution|sol|explanation"))
    return false;
  const Glyphs rest = trimmed(line.subspan(word.size()));
  if (rest.empty()) return letter_case(word) == LetterCase::mixed;
  return rest[0].is_sign(':') || (rest[0].is_sign('.') && letter_case(word) == LetterCase::mixed);
}

}  // namespace

void skip_worked_answer(Lines& lines, Context& context) {
  bool after_puzzle = false;
  bool total_is_due = false;
  for (std::size_t at = 0; at < lines.size(); ++at) {
    const Glyphs line = trimmed(lines[at]);
    const bool to_fill_in =
        !line.empty() && is_sign_in(line.back(), U"_─") && !has(line, GlyphKind::digit);
    if (to_fill_in && starts_answer(line)) {
      lines[at].clear();
    } else if (after_puzzle && !total_is_due && starts_answer(line)) {
      for (const Passage& skipped : std::span(lines).subspan(at)) context.skip(skipped);
      lines.resize(at);
    } else if (!line.empty()) {
      const bool rule = begins(line, "--") || begins(line, "__") || line[0].is_sign(U'─');
      total_is_due = (rule && !after_puzzle) || line.back().is_sign('=');
      after_puzzle |= rule || has_sign(line, U"=");
    }
  }
}

}  // namespace sendmore::reading
