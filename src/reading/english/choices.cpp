#include "reading/english/choices.hpp"

#include <algorithm>
#include <optional>

#include "reading/english/formulas.hpp"

namespace sendmore::reading {
namespace {

using ChoiceKind = model::Choice::Kind;

// A label is "(a)", "B)", "c." or "(3)", at its place in the lines.
struct ChoiceLabel {
  std::size_t line = 0;
  std::size_t start = 0;
  std::size_t end = 0;
  char32_t typed = 0;
  std::u32string style;  // The style is its signs.
};

std::vector<ChoiceLabel> labels_in(const Lines& lines) {
  std::vector<ChoiceLabel> labels;
  for (std::size_t line = 0; line < lines.size(); ++line) {
    const Glyphs glyphs = lines[line];
    const bool starts_unsigned = begins(trimmed(glyphs), "a ") && !has_sign(glyphs, U"=+");
    for (std::size_t at = 0; at < glyphs.size(); ++at) {
      const std::size_t opening = is_sign_in(glyphs[at], U"([") ? 1 : 0;
      const Glyph& name = glyph_at(glyphs, at + opening);
      const Glyph& closing = glyph_at(glyphs, at + opening + 1);
      const Glyph& next = glyph_at(glyphs, at + opening + 2);
      // British contests print "A 6   B 8   C 9" with no signs.
      if (starts_unsigned && is_space(glyph_at(glyphs, at - 1)) &&
          letter_case({&name, 1}) == LetterCase::upper && is_space(closing) && is_digit(next))
        labels.push_back({line, at, at + 1, name.typed, U"  "});
      const bool counts = is_among(lowered({&name, 1}), "a|b|c|d|e|f|1|2|3|4|5|6");
      if (!counts || !is_space(glyph_at(glyphs, at - 1)) ||
          !is_sign_in(closing, opening > 0 ? U")]" : U").:") ||
          (closing.is_sign('.') && !is_space(next) && is_digit(name))) {
        continue;
      }
      labels.push_back({line,
                        at,
                        at + opening + 2,
                        name.typed,
                        {glyphs[at].code * static_cast<char32_t>(opening), closing.code}});
    }
  }
  return labels;
}

// A run counts up from the first label, in its style, each on the line of the last or just under.
std::span<const ChoiceLabel> run_from(std::span<const ChoiceLabel> labels) {
  constexpr std::size_t most_lines_apart = 4;
  if (labels[0].typed != 'a' && labels[0].typed != 'A' && labels[0].typed != '1') return {};
  std::size_t count = 1;
  while (count < labels.size() && labels[count].typed == labels[0].typed + count &&
         labels[count].style == labels[0].style &&
         labels[count].line <= labels[count - 1].line + most_lines_apart) {
    ++count;
  }
  return labels.first(count);
}

std::optional<OfferedChoice> offer_in(Glyphs text) {
  const std::vector<Token> tokens = tokenize(text);
  const auto any = [&tokens](std::string_view words) {
    return std::ranges::any_of(tokens,
                               [words](const Token& token) { return token.is_among(words); });
  };
  OfferedChoice offered;
  if (any("determined|determine|insufficient|inadequate|enough|cbd"))
    offered.choice.kind = ChoiceKind::undetermined;
  if (any("none")) offered.choice.kind = ChoiceKind::none_of_these;
  if (offered.choice.kind != ChoiceKind::values) return offered;
  std::size_t entries = 0;
  for (std::size_t at = 0; tokens[at].kind != TokenKind::end;) {
    if (tokens[at].is_word() && tokens[at + 1].sign == '=') {
      offered.terms.push_back(copy_of(tokens[at].glyphs));
      at += 2;
      ++entries;
    }
    const FormulaRun run = formula_at(tokens, at);
    if (run.end == at || run.compares) return std::nullopt;
    offered.terms.emplace_back(tokens[at].glyphs.data(), &tokens[run.end - 1].glyphs.back() + 1);
    if (has(offered.terms.back(), GlyphKind::letter) || has(offered.terms.back(), GlyphKind::blank))
      return std::nullopt;
    for (at = run.end; tokens[at].is_one_of(U",;&") || tokens[at].is_among("and");) ++at;
  }
  if (offered.terms.empty() || (entries > 0 && offered.terms.size() != 2 * entries))
    return std::nullopt;
  if (entries > 0) offered.choice.kind = ChoiceKind::entries;
  return offered;
}

// A list of clues names different letters in each item, and a list of choices the same.
bool offer_same_letters(const std::vector<OfferedChoice>& offers) {
  std::optional<std::u32string> first;
  for (const OfferedChoice& offered : offers) {
    if (offered.choice.kind != ChoiceKind::entries) continue;
    std::u32string names;
    for (std::size_t i = 0; i < offered.terms.size(); i += 2) {
      for (const Glyph& glyph : offered.terms[i]) names += glyph.code;
    }
    std::ranges::sort(names);
    if (first.value_or(names) != names) return false;
    first = names;
  }
  return true;
}

// An answer runs to the next label or the end of its line. A label alone has it on the next line.
std::span<Glyph> answer_of(Lines& lines, std::span<const ChoiceLabel> run, std::size_t i) {
  const ChoiceLabel& label = run[i];
  const std::size_t next_line = i + 1 < run.size() ? run[i + 1].line : lines.size();
  const std::size_t end = next_line == label.line ? run[i + 1].start : lines[label.line].size();
  std::span<Glyph> answer = std::span(lines[label.line]).subspan(label.end, end - label.end);
  for (std::size_t line = label.line + 1; trimmed(answer).empty() && line < next_line; ++line)
    answer = lines[line];
  return answer;
}

std::vector<OfferedChoice> offers_of(Lines& lines, std::span<const ChoiceLabel> run,
                                     const Source& source) {
  constexpr std::size_t longest = 200;
  std::vector<OfferedChoice> offers;
  for (std::size_t i = 0; i < run.size(); ++i) {
    Glyphs answer = trimmed(answer_of(lines, run, i));
    if (!answer.empty() && is_sign_in(answer.back(), U".,;"))
      answer = answer.first(answer.size() - 1);
    auto offered = answer.size() < longest ? offer_in(answer) : std::nullopt;
    if (!offered) return {};
    offered->choice.label = std::string(1, static_cast<char>(run[i].typed));
    offered->choice.text = source.spelling(answer);
    offers.push_back(std::move(*offered));
  }
  return offer_same_letters(offers) ? offers : std::vector<OfferedChoice>();
}

bool follows_question(const Lines& lines, const ChoiceLabel& label) {
  Glyphs before = trimmed(Glyphs(lines[label.line]).first(label.start));
  for (std::size_t line = label.line; before.empty() && line-- > 0;) before = trimmed(lines[line]);
  return !before.empty() && before.back().code == '?' && has_prose(before);
}

}  // namespace

std::vector<OfferedChoice> take_choices(Lines& lines, const Context& context) {
  const std::vector<ChoiceLabel> labels = labels_in(lines);
  std::vector<OfferedChoice> choices;
  for (std::size_t at = 0; at < labels.size(); ++at) {
    const auto run = run_from(std::span(labels).subspan(at));
    if (run.size() < 2 || (run.size() == 2 && run[0].style[1] != ')')) continue;
    const Glyph first = lines[run[0].line][run[0].start];
    std::vector<OfferedChoice> offers = offers_of(lines, run, context.source);
    if (offers.empty()) {
      // Such choices would otherwise be taken for clues.
      if (run.size() > 2 && follows_question(lines, run[0]))
        context.fail(
            first, "these choices cannot be read; each must be a number or the digits of letters");
      continue;
    }
    if (!choices.empty())
      context.fail(first, "this is a second list of choices; give one question at a time");
    choices = std::move(offers);
    for (std::size_t i = 0; i < run.size(); ++i) {
      std::ranges::fill(answer_of(lines, run, i), stand_in(' ', first.offset));
      std::ranges::fill(
          std::span(lines[run[i].line]).subspan(run[i].start, run[i].end - run[i].start),
          stand_in(' ', first.offset));
    }
    at += run.size() - 1;
  }
  return choices;
}

}  // namespace sendmore::reading
