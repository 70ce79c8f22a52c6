#include "creating/words/pieces.hpp"

#include "core/limits.hpp"
#include "core/text/source.hpp"
#include "core/text/unicode.hpp"
#include "sendmore/error.hpp"

namespace sendmore::words {
namespace {

using text::Glyph;
using text::GlyphKind;

constexpr std::string_view with_digits = "with digits";
constexpr std::string_view with_hyphens = "with hyphens";

bool is_among(char32_t code, std::u32string_view codes) {
  return codes.find(code) != std::u32string_view::npos;
}

bool is_numeral(const Glyph& glyph) {
  return glyph.kind == GlyphKind::digit || glyph.kind == GlyphKind::superscript ||
         (glyph.code >= U'₀' && glyph.code <= U'₉');
}

// A glyph between two letters gives their piece a flaw, unless it parts words. To cut there or to
// close up would both make words that nobody wrote.
std::string_view flaw_of_link(std::string_view text, const Glyph& glyph) {
  if (glyph.kind == GlyphKind::space || glyph.kind == GlyphKind::line_end) return {};
  // A glyph's own code does not tell a hyphen from a dash.
  const char32_t typed = text::first_code_point(text.substr(glyph.offset)).value;
  if (is_among(typed, U"'’‘`´′ʼ＇׳")) return "with apostrophes";
  if (is_among(typed, U"-‐‑﹣－־")) return with_hyphens;
  if (is_among(typed, U"._@&*?#□·״")) return "with punctuation inside";
  return {};
}

// A list has the comments of a puzzle file, so that it can have a title.
bool starts_comment(std::string_view line) {
  const std::size_t hashes = line.find_first_not_of('#');
  return line.starts_with("//") || (hashes > 0 && hashes < line.size() && line[hashes] == ' ');
}

class PieceReader {
 public:
  explicit PieceReader(std::string_view text) : text_(text) { advance(); }

  void run(const std::function<void(const Piece&)>& take) {
    bool line_is_empty = true;
    bool in_comment = false;
    while (glyph_.bytes > 0) {
      if (line_is_empty && glyph_.kind != GlyphKind::space) {
        in_comment = starts_comment(text_.substr(glyph_.offset));
        line_is_empty = false;
      }
      if (is_in_piece(glyph_)) {
        take(read_piece(in_comment));
      } else {
        line_is_empty |= glyph_.kind == GlyphKind::line_end;
        advance();
      }
    }
  }

 private:
  static constexpr char32_t damaged = U'\uFFFD';

  void advance() { glyph_ = cutter_.next(text_, glyph_); }

  static bool is_in_piece(const Glyph& glyph) {
    return is_word_letter(glyph) || is_numeral(glyph) || glyph.code == damaged;
  }

  Piece read_piece(bool in_comment) {
    Piece piece{{}, {}, false, in_comment};
    const int start = glyph_.offset;
    int end = start;
    do {
      for (; is_in_piece(glyph_); advance()) {
        piece.has_digits |= is_numeral(glyph_);
        if (glyph_.code == damaged) piece.flaw = "with damaged characters";
        end = glyph_.offset + glyph_.bytes;
      }
    } while (cross_link(piece));
    if (piece.has_digits) piece.flaw = with_digits;
    piece.spelling = text_.substr(start, end - start);
    return piece;
  }

  // This steps over an apostrophe, a hyphen or the like, if the piece goes on after it.
  bool cross_link(Piece& piece) {
    const std::string_view flaw = flaw_of_link(text_, glyph_);
    if (flaw.empty()) return false;
    Glyph after = cutter_.next(text_, glyph_);
    // Print breaks a word over two lines.
    if (flaw == with_hyphens && !piece.in_comment && after.kind == GlyphKind::line_end)
      after = cutter_.next(text_, after);
    if (!is_in_piece(after)) return false;
    if (piece.flaw.empty()) piece.flaw = flaw;
    glyph_ = after;
    return true;
  }

  std::string_view text_;
  text::GlyphCutter cutter_{true};  // Case has no say in where a piece ends.
  Glyph glyph_;
};

}  // namespace

std::string_view checked_word_text(std::string_view typed) {
  if (typed.size() > limits::word_text_bytes) {
    throw InputError("the text of the words is longer than the limit of 64 MiB");
  }
  return text::checked_utf8(typed);
}

void for_each_piece(std::string_view text, const std::function<void(const Piece&)>& take) {
  PieceReader(text).run(take);
}

}  // namespace sendmore::words
