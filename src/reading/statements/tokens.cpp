#include "reading/statements/tokens.hpp"

#include <array>

#include "core/model/operators/operators.hpp"

namespace sendmore::reading {
namespace {

struct TwoCharacterSign {
  char32_t first;
  char32_t second;
  char32_t sign;
};

constexpr std::array<TwoCharacterSign, 9> two_character_signs{{
    {'*', '*', '^'},
    {'/', '/', floor_division_sign},
    {'=', '=', '='},
    {'!', '=', U'≠'},
    {'<', '>', U'≠'},
    {'<', '=', U'≤'},
    {'>', '=', U'≥'},
    {'&', '&', '&'},
    {'|', '|', or_sign},
}};

class Tokenizer {
 public:
  explicit Tokenizer(Glyphs glyphs) : glyphs_(glyphs) {}

  std::vector<Token> run() {
    tokens_.reserve((glyphs_.size() / 2) + 2);
    while (at_ < glyphs_.size()) {
      if (const std::size_t length = repeating_length(glyphs_, at_); length > 0) {
        emit(TokenKind::word, at_ + length);
        continue;
      }
      switch (glyphs_[at_].kind) {
        case GlyphKind::space: ++at_; break;
        case GlyphKind::line_end: emit(TokenKind::line_end, at_ + 1); break;
        case GlyphKind::quote: quote(); break;
        case GlyphKind::superscript:
          emit(TokenKind::superscript, end_of_run(at_, GlyphKind::superscript));
          break;
        case GlyphKind::sign: sign(); break;
        default: word();
      }
    }
    tokens_.emplace_back();
    return std::move(tokens_);
  }

 private:
  [[nodiscard]] bool is(std::size_t at, GlyphKind kind) const {
    return at < glyphs_.size() && glyphs_[at].kind == kind;
  }
  [[nodiscard]] bool is_cell(std::size_t at) const {
    return at < glyphs_.size() && glyphs_[at].is_cell();
  }
  [[nodiscard]] bool is_sign(std::size_t at, char32_t sign) const {
    return at < glyphs_.size() && glyphs_[at].is_sign(sign);
  }
  [[nodiscard]] std::size_t end_of_run(std::size_t at, GlyphKind kind) const {
    while (is(at, kind)) ++at;
    return at;
  }
  [[nodiscard]] std::size_t end_of_number(std::size_t at) const {
    const std::size_t end = end_of_run(at, GlyphKind::digit);
    const bool fraction = end > at && is_sign(end, '.') && is(end + 1, GlyphKind::digit);
    return fraction ? end_of_run(end + 1, GlyphKind::digit) : end;
  }

  void emit(TokenKind kind, std::size_t end, char32_t sign = 0) {
    tokens_.push_back({kind, sign, glyphs_.subspan(at_, end - at_)});
    at_ = end;
  }

  // Quotes make a number decimal. Anywhere else they mean nothing.
  void quote() {
    const std::size_t end = end_of_number(++at_);
    if (end > at_ && is(end, GlyphKind::quote) && !is_cell(end + 1)) {
      emit(TokenKind::constant, end);
      ++at_;
    }
  }

  void sign() {
    const char32_t code = glyphs_[at_].code;
    if (is(at_ + 1, GlyphKind::sign)) {
      for (const TwoCharacterSign& pair : two_character_signs) {
        if (code == pair.first && glyphs_[at_ + 1].code == pair.second) {
          emit(TokenKind::sign, at_ + 2, pair.sign);
          return;
        }
      }
    }
    emit(TokenKind::sign, at_ + 1, code == U'×' ? '*' : code);
  }

  void word() {
    if (const std::size_t end = end_of_number(at_);
        end > end_of_run(at_, GlyphKind::digit) && !is_cell(end)) {
      emit(TokenKind::constant, end);
      return;
    }
    std::size_t end = at_;
    bool pointed = false;
    while (true) {
      while (is_cell(end)) ++end;
      if (!is_cell(end + 1)) break;
      // An underscore belongs to a word only in a name such as is_prime.
      const bool in_name = is_sign(end, '_') && begins(glyphs_.subspan(at_), "is_");
      const bool point = is_sign(end, '.') && !pointed;
      if (!is(end, GlyphKind::quote) && !in_name && !point) break;
      pointed |= point;
      ++end;
    }
    emit(TokenKind::word, end);
  }

  Glyphs glyphs_;
  std::size_t at_ = 0;
  std::vector<Token> tokens_;
};

}  // namespace

std::size_t repeating_length(Glyphs glyphs, std::size_t start) {
  const auto end_of_cells = [&](std::size_t at) {
    return at + leading(glyphs.subspan(std::min(at, glyphs.size())),
                        [](const Glyph& glyph) { return glyph.is_cell(); });
  };
  if (glyph_at(glyphs, start - 1).is_cell() || glyph_at(glyphs, start - 1).is_sign('.')) return 0;
  const std::size_t point = end_of_cells(start);
  if (!glyph_at(glyphs, point).is_sign('.') || !glyph_at(glyphs, point + 1).is_cell()) return 0;
  const std::size_t end = end_of_cells(point + 1);
  if (glyph_at(glyphs, end).typed == U'…') return end + 1 - start;
  return leading(glyphs.subspan(end), [](const Glyph& glyph) { return glyph.is_sign('.'); }) >= 3
             ? end + 3 - start
             : 0;
}

bool names_function(const Token& token) {
  return token.is_word() && token.glyphs.size() < longest_keyword &&
         (model::function_called(lowered(token.glyphs)) != nullptr || begins(token.glyphs, "is_"));
}

bool names_condition(const Token& token) {
  return token.is_word() && token.glyphs.size() < longest_keyword &&
         model::condition_called(lowered(token.glyphs)) != nullptr;
}

// In "NOT is prime" and "IF x 2" they are words, since an operator follows.
bool is_prefix_keyword(const Token& token, const Token& next, const Token& beyond) {
  const auto starts_operand = [](const Token& each) {
    return each.is_word() || each.kind == TokenKind::constant || each.is_one_of(U"([{√∛");
  };
  if (!token.is_among("not|if") || !starts_operand(next)) return false;
  return !next.is_among("is|x|mod|in|and|or|then") || !starts_operand(beyond) ||
         beyond.is_among("is|in");
}

bool ends_operand(const Token& token) {
  return token.is_word() || token.kind == TokenKind::constant ||
         token.kind == TokenKind::superscript || token.is_one_of(U")]}!");
}

bool is_keyword_at(std::span<const Token> tokens, std::size_t at) {
  const Token& token = tokens[at];
  const Token& next = tokens[at + 1];
  if (next.sign == '(' && names_function(token)) return true;
  if (is_prefix_keyword(token, next, tokens[std::min(at + 2, tokens.size() - 1)])) return true;
  if (at > 0 && tokens[at - 1].sign == ',' && token.is_among("then")) return true;
  if (at == 0 || !ends_operand(tokens[at - 1])) return false;
  const bool among_spaced = tokens[at - 1].is_single() && token.is_single() && next.is_single();
  if (token.is_single() && is_x(token.glyphs[0]))
    return (next.is_word() || next.sign == '(') &&
           (!among_spaced || letter_case(token.glyphs) != letter_case(next.glyphs));
  if (token.is_single()) return token.is_among("a") && tokens[at - 1].is_among("is|not");
  return names_condition(token) ||
         token.is_among(
             "is|not|an|perfect|divisible|by|multiple|of|number|and|or|then|in|mod|gives|root");
}

std::vector<Token> tokenize(Glyphs glyphs) { return Tokenizer(glyphs).run(); }

}  // namespace sendmore::reading
