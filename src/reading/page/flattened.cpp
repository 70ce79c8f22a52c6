#include "reading/page/flattened.hpp"

#include <algorithm>

namespace sendmore::reading {
namespace {

constexpr std::size_t shortest_rule = 3;

std::size_t rule_length(Glyphs glyphs) {
  const std::size_t length = leading(glyphs, [&](const Glyph& glyph) {
    return is_sign_in(glyph, U"-_=─") && glyph.code == glyphs[0].code;
  });
  return length >= shortest_rule ? length : 0;
}

struct FlatPiece {
  enum class Kind : std::uint8_t { word, sign, rule };
  Kind kind;
  Glyphs glyphs;
};
using FlatPieces = std::vector<FlatPiece>;

// It gives no pieces if the line holds anything but words, signs and rules.
FlatPieces pieces_of(Glyphs line) {
  using Kind = FlatPiece::Kind;
  FlatPieces pieces;
  bool spaced_word = false;
  while (!(line = trimmed(line)).empty()) {
    const std::size_t rule = rule_length(line);
    const std::size_t cells = leading(line, [](const Glyph& glyph) { return glyph.is_cell(); });
    const bool times = cells == 1 && is_x(line[0]) && (!spaced_word || line[0].typed == 'x');
    const Glyphs piece = line.first(std::max({rule, cells, std::size_t{1}}));
    line = line.subspan(piece.size());
    if (rule > 0) {
      pieces.push_back({Kind::rule, piece});
    } else if (times || is_sign_in(piece[0], U"+-×*")) {
      pieces.push_back({Kind::sign, piece});
    } else if (cells == 0) {
      return {};
    } else if (cells == 1 && spaced_word) {
      pieces.back().glyphs = Glyphs(pieces.back().glyphs.data(), piece.data() + 1);
    } else {
      pieces.push_back({Kind::word, piece});
    }
    spaced_word = cells == 1 && !times;
  }
  return pieces;
}

// It has a sign between two words, and then a total: after a rule, or straight after another word.
bool is_flat_drawing(const FlatPieces& pieces) {
  using Kind = FlatPiece::Kind;
  const auto sign = std::ranges::find(pieces, Kind::sign, &FlatPiece::kind);
  const auto rule = std::ranges::find(pieces, Kind::rule, &FlatPiece::kind);
  if (sign == pieces.begin() || rule - sign < 2 || pieces[0].kind != Kind::word) return false;
  Passage words;
  for (const FlatPiece& piece : pieces) {
    if (piece.kind != Kind::word) continue;
    if (is_among(lowered(piece.glyphs), "is|find|solve|what|equals|gives")) return false;
    append(words, piece.glyphs);
  }
  if (letter_case(words) == LetterCase::mixed) return false;
  if (rule != pieces.end()) return rule + 1 != pieces.end();
  return letter_case(words) != LetterCase::lower && pieces.end()[-1].kind == Kind::word &&
         pieces.end()[-2].kind == Kind::word && pieces.end()[-3].kind == Kind::sign;
}

void append_rows(Lines& lines, const FlatPieces& pieces) {
  bool after_sign = false;
  for (const FlatPiece& piece : pieces) {
    if (!after_sign) lines.emplace_back();
    after_sign = piece.kind == FlatPiece::Kind::sign;
    const Glyph& first = piece.glyphs[0];
    if (after_sign && !is_sign_in(first, U"+-")) {
      append(lines.back(), U"×", first.offset);
    } else {
      append(lines.back(), piece.glyphs);
    }
  }
}

void rule_to_equals(Passage& line) {
  Passage changed;
  bool signed_rows = false;
  bool replaced = false;
  for (std::size_t at = 0; at < line.size(); ++at) {
    const std::size_t rule = rule_length(Glyphs(line).subspan(at));
    if (rule == 0) {
      const bool sign =
          is_sign_in(line[at], U"+-×*") || (is_x(line[at]) && is_space(glyph_at(line, at - 1)));
      signed_rows |= sign && !trimmed(changed).empty();
      changed.push_back(line[at]);
      continue;
    }
    const Glyphs after = trimmed(Glyphs(line).subspan(at + rule));
    const bool total =
        signed_rows && trimmed(changed).back().is_cell() && glyph_at(after, 0).is_cell();
    if (!replaced && !total) return;
    append(changed, replaced ? U". " : U" = ", line[at].offset);
    replaced = true;
    at += rule - 1;
  }
  if (replaced) line = std::move(changed);
}

}  // namespace

void unflatten(Lines& lines, Context& context) {
  const bool drawn = std::ranges::any_of(lines, [](const Passage& line) {
    return !trimmed(line).empty() && rule_length(trimmed(line)) == trimmed(line).size();
  });
  const bool equation =
      std::ranges::any_of(lines, [](const Passage& line) { return has_sign(line, U"="); });
  Lines parted;
  for (Passage& line : lines) {
    const FlatPieces pieces = pieces_of(line);
    const bool ruled = std::ranges::count(pieces, FlatPiece::Kind::rule, &FlatPiece::kind) > 0;
    if (is_flat_drawing(pieces) && (ruled || (!drawn && !equation))) {
      if (!ruled) context.note("There is no = or rule, so the last word was read as the result.");
      parted.emplace_back();
      append_rows(parted, pieces);
      parted.emplace_back();
    } else {
      if (!has_sign(line, U"|)")) rule_to_equals(line);
      parted.push_back(std::move(line));
    }
  }
  lines = std::move(parted);
}

}  // namespace sendmore::reading
