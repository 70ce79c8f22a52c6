#include "reading/lettering.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <map>
#include <set>

#include "core/text/unicode.hpp"
#include "reading/statements/tokens.hpp"

namespace sendmore::reading {
namespace {

using Unknowns = std::vector<Glyph*>;

void add_unknowns(Unknowns& unknowns, Passage& passage) {
  const std::vector<Token> tokens = tokenize(passage);
  for (std::size_t at = 0; at < tokens.size(); ++at) {
    if (!tokens[at].is_word() || is_keyword_at(tokens, at)) continue;
    for (const Glyph& glyph : tokens[at].glyphs) {
      if (is_letter(glyph) || is_blank(glyph))
        unknowns.push_back(&passage[static_cast<std::size_t>(&glyph - passage.data())]);
    }
  }
}

Unknowns unknowns_of(Content& content) {
  Unknowns unknowns;
  for (Grid& drawing : content.drawings) {
    for (GridLine& line : drawing) {
      for (Placed& cell : line.cells) {
        if (!line.is(GridLine::Kind::rule) && (is_letter(cell.glyph) || is_blank(cell.glyph)))
          unknowns.push_back(&cell.glyph);
      }
    }
  }
  for (Passage& statement : content.statements) add_unknowns(unknowns, statement);
  for (AskedQuestion& asked : content.questions) add_unknowns(unknowns, asked.expression);
  for (OfferedChoice& offered : content.choices) {
    for (Passage& term : offered.terms) add_unknowns(unknowns, term);
  }
  return unknowns;
}

std::map<char32_t, Glyph> letters_of(const Unknowns& unknowns) {
  std::map<char32_t, Glyph> letters;
  for (const Glyph* const glyph : unknowns) {
    if (is_letter(*glyph)) letters.try_emplace(glyph->code, *glyph);
  }
  return letters;
}

bool is_shape(const Glyph& glyph) { return text::is_symbol(glyph.typed); }

void make_letter(Glyph& glyph, char32_t typed, const Rules& rules) {
  glyph = stand_in(typed, glyph.offset);
  glyph.kind = GlyphKind::letter;
  glyph.code = rules.case_sensitive ? typed : text::fold_case(typed);
}

// Some Greek and Cyrillic letters cannot be told from a Latin one.
char32_t latin_twin(char32_t typed) {
  constexpr std::u32string_view twins = U"АВЕКМНОРСТХУІЈЅаеорсухіјѕΑΒΕΖΗΙΚΜΝΟΡΤΥΧο";
  constexpr std::u32string_view latin = U"ABEKMHOPCTXYIJSaeopcyxijsABEZHIKMNOPTYXo";
  const std::size_t at = twins.find(typed);
  return at == std::u32string_view::npos ? typed : latin[at];
}

// Each letter gets its plain form, if that makes two letters one and the pass takes the doubt.
void merge_letters(const Unknowns& unknowns, char32_t (*plain_form)(char32_t), Doubt doubt,
                   Context& context) {
  std::set<char32_t> plain_codes;
  std::vector<std::string> merged;
  bool any_twins = false;
  const std::map<char32_t, Glyph> letters = letters_of(unknowns);
  for (const auto& [code, glyph] : letters) {
    const char32_t plain = plain_form(glyph.typed);
    const char32_t plain_code = context.rules.case_sensitive ? plain : text::fold_case(plain);
    any_twins |= !plain_codes.insert(plain == glyph.typed ? code : plain_code).second;
    if (plain != glyph.typed)
      merged.push_back(context.source.spelling(glyph) + " as " + text::to_utf8(plain));
  }
  if (!any_twins ||
      !(doubt == Doubt::accents ? context.doubts.open(doubt) : context.doubts.shown(doubt)))
    return;
  for (Glyph* const glyph : unknowns) {
    const char32_t first = is_letter(*glyph) ? letters.at(glyph->code).typed : 0;
    if (plain_form(first) != first) make_letter(*glyph, plain_form(first), context.rules);
  }
  if (doubt == Doubt::accents) context.note(fmt::format("Read {}.", fmt::join(merged, ", ")));
}

void settle_boxes(const Unknowns& unknowns, Context& context) {
  const auto is_box = [](const Glyph* glyph) { return is_blank(*glyph) && glyph->code == U'□'; };
  const bool other_shapes = std::ranges::any_of(
      unknowns, [](const Glyph* glyph) { return is_letter(*glyph) && is_shape(*glyph); });
  if (!other_shapes || std::ranges::none_of(unknowns, is_box) ||
      context.rules.blank.find("□") != std::string::npos ||
      !context.doubts.shown(Doubt::box_as_letter)) {
    return;
  }
  for (Glyph* const glyph : unknowns) {
    if (is_box(glyph)) glyph->kind = GlyphKind::letter;
  }
}

// A sentence said that the missing digits all differ, or are all one digit.
void name_blanks(const Unknowns& unknowns, Content::Blanks blanks, Context& context) {
  const std::map<char32_t, Glyph> letters = letters_of(unknowns);
  std::map<int, char32_t> names;
  char32_t name = 'A';
  for (Glyph* const glyph : unknowns) {
    if (!is_blank(*glyph)) continue;
    const int key = blanks == Content::Blanks::all_alike ? 0 : glyph->offset;
    while (letters.contains(name) || letters.contains(text::fold_case(name)) || name == 'X') ++name;
    if (!names.contains(key) && name > 'Z')
      context.fail(*glyph, "there are too many blanks for all to differ");
    if (names.try_emplace(key, name).second) ++name;
    make_letter(*glyph, names[key], context.rules);
  }
  context.note(blanks == Content::Blanks::all_alike
                   ? "The missing digits are all the same, so one letter stands for them."
                   : "The missing digits all differ, so each has been given a letter.",
               model::NoteKind::rule);
}

void settle_lone_shape(const Unknowns& unknowns, const Content& content, Context& context) {
  const std::map<char32_t, Glyph> letters = letters_of(unknowns);
  if (letters.size() != 1 || !is_shape(letters.begin()->second) || unknowns.size() < 2 ||
      !content.questions.empty() || !context.doubts.open(Doubt::shape_as_blank)) {
    return;
  }
  for (Glyph* const glyph : unknowns) glyph->kind = GlyphKind::blank;
}

void settle_parity(const Unknowns& unknowns, Content& content, Context& context) {
  constexpr std::size_t fewest_places = 6;
  const auto is_parity = [](const Glyph* glyph) {
    return is_blank(*glyph) || is_among(lowered({glyph, 1}), "o|e");
  };
  const auto restates = [](const Passage& statement) {
    return is_among(lowered(statement), "o is odd|e is even");
  };
  const bool said = std::ranges::count_if(content.statements, restates) == 2;
  if (letters_of(unknowns).empty() || unknowns.size() < fewest_places ||
      !std::ranges::all_of(unknowns, is_parity) || (content.drawings.empty() && !said) ||
      !content.questions.empty() || !context.doubts.open(Doubt::odd_and_even)) {
    return;
  }
  std::erase_if(content.statements, restates);
  Lines parities;
  for (Glyph* const glyph : unknowns_of(content)) {
    if (is_blank(*glyph)) continue;
    glyph->kind = GlyphKind::blank;
    parities.push_back(filled_in(spells({glyph, 1}, "o") ? U"$ is odd" : U"$ is even", {{glyph, 1}},
                                 glyph->offset));
  }
  std::ranges::move(parities, std::back_inserter(content.statements));
}

}  // namespace

void settle_letters(Content& content, Context& context) {
  const Unknowns unknowns = unknowns_of(content);
  if (content.blanks != Content::Blanks::free) name_blanks(unknowns, content.blanks, context);
  settle_boxes(unknowns, context);
  merge_letters(unknowns, latin_twin, Doubt::look_alikes, context);
  merge_letters(unknowns, text::without_accents, Doubt::accents, context);
  settle_lone_shape(unknowns, content, context);
  settle_parity(unknowns, content, context);
}

}  // namespace sendmore::reading
