#include "reading/statements/builder.hpp"

#include "core/limits.hpp"
#include "core/numerals.hpp"

namespace sendmore::reading {

using model::Cell;

Builder::Builder(const Source& source, const Rules& rules) : source_(source) {
  puzzle_.rules = rules;
  allowed_ = puzzle_.allowed_digits();
  const std::size_t glyphs = source.glyphs().size();
  puzzle_.symbols.reserve(rules.base);
  puzzle_.domains.reserve(rules.base);
  puzzle_.cells.reserve(glyphs);
  // These guess at a word for every four characters, and two nodes for each word.
  puzzle_.words.reserve((glyphs / 4) + 2);
  puzzle_.nodes.reserve((glyphs / 2) + 4);
}

Builder::Builder(const Source& source, model::Puzzle finished)
    : source_(source), puzzle_(std::move(finished)), closed_(true) {}

int Builder::new_symbol(const Glyph& glyph) {
  const bool blank = glyph.kind == GlyphKind::blank;
  if (closed_) {
    // Codes of emoji hold within one source only, so the two names are read as one text.
    for (int symbol = 0; symbol < size_of(puzzle_.symbols); ++symbol) {
      if (puzzle_.symbols[symbol].blank) continue;
      const Source pair(puzzle_.symbols[symbol].name + " " + source_.spelling(glyph),
                        puzzle_.rules);
      const Glyph& known = pair.glyphs().front();
      const Glyph& asked = pair.glyphs().back();
      if (known.kind == asked.kind && known.code == asked.code) return symbol;
    }
    source_.fail(glyph.offset,
                 "expected a letter of the puzzle, found " + source_.quoted({&glyph, 1}));
  }
  if (size_of(puzzle_.symbols) == limits::symbols) {
    source_.fail(glyph.offset, "the puzzle has more than the limit of 4,096 letters and blanks");
  }
  // In a drawing * and . are blanks too, but on one line they would not read back as such.
  const bool like_a_sign = blank && (glyph.code == '*' || glyph.code == '.' || glyph.code == U'×');
  puzzle_.symbols.push_back({like_a_sign ? "?" : source_.spelling(glyph), blank});
  puzzle_.domains.push_back(allowed_);
  return size_of(puzzle_.symbols) - 1;
}

Cell Builder::cell(const Glyph& glyph) {
  if (glyph.kind == GlyphKind::blank) {
    const auto [blank, is_new] = blanks_by_offset_.try_emplace(glyph.offset);
    if (is_new) blank->second = new_symbol(glyph);
    return Cell::of_symbol(blank->second);
  }
  if (glyph.kind == GlyphKind::digit && !puzzle_.rules.digits_as_letters) {
    const auto digit = static_cast<int>(glyph.code);
    if (digit >= puzzle_.rules.base) {
      source_.fail(glyph.offset, "expected a digit of base " + std::to_string(puzzle_.rules.base) +
                                     ", found " + source_.quoted({&glyph, 1}) +
                                     "; a number in quotes is decimal");
    }
    return Cell::of_digit(digit);
  }
  // A digit's code is its value, which is the code of no letter.
  std::int16_t& known =
      glyph.code < ascii_letters_.size() ? ascii_letters_[glyph.code] : other_letters_[glyph.code];
  if (known == 0) known = static_cast<std::int16_t>(new_symbol(glyph) + 1);
  return Cell::of_symbol(known - 1);
}

int Builder::word_from(int first_cell) {
  puzzle_.words.push_back({first_cell, size_of(puzzle_.cells) - first_cell});
  return size_of(puzzle_.words) - 1;
}

int Builder::word(Glyphs glyphs, bool may_start_with_zero) {
  const int first = size_of(puzzle_.cells);
  for (const Glyph& glyph : glyphs) {
    if (glyph.is_cell()) puzzle_.cells.push_back(cell(glyph));
  }
  const bool lone = size_of(puzzle_.cells) == first + 1;
  const bool zero_allowed = lone ? puzzle_.rules.lone_zero : puzzle_.rules.leading_zeros;
  const Cell leading = puzzle_.cells[first];
  if (!zero_allowed && !may_start_with_zero && leading.is_symbol() && !closed_) {
    puzzle_.domains[leading.symbol()] -= DigitSet::of(0);
  }
  return word_from(first);
}

int Builder::slice(int word, int start, int length) {
  puzzle_.words.push_back({puzzle_.words[word].first + start, length});
  return size_of(puzzle_.words) - 1;
}

int Builder::place_value(int zeros) {
  const int first = size_of(puzzle_.cells);
  puzzle_.cells.push_back(Cell::of_digit(1));
  puzzle_.cells.insert(puzzle_.cells.end(), zeros, Cell::of_digit(0));
  return word_from(first);
}

int Builder::leaf(int word) {
  puzzle_.nodes.push_back({.word = word});
  return next_node() - 1;
}

int Builder::apply(model::Op op, int left, int right) {
  puzzle_.nodes.push_back({.op = op, .left = left, .right = right});
  return next_node() - 1;
}

int Builder::bracket(int node) {
  puzzle_.nodes[node].bracketed = true;
  return node;
}

int Builder::constant(std::span<const Digit> decimal_digits) {
  const int first = size_of(puzzle_.cells);
  for (const Digit digit : rebase(decimal_digits, 10, puzzle_.rules.base)) {
    puzzle_.cells.push_back(Cell::of_digit(digit));
  }
  return leaf(word_from(first));
}

int Builder::labelled(int node, std::string label) {
  // Quotes are shown only where they change the meaning.
  const bool fraction = label.find('.') != std::string::npos;
  const bool same_unquoted =
      !puzzle_.rules.digits_as_letters &&
      (puzzle_.rules.base == 10 || (label.size() == 1 && label[0] - '0' < puzzle_.rules.base));
  puzzle_.nodes[node].label = size_of(puzzle_.labels);
  puzzle_.labels.push_back(fraction || same_unquoted ? std::move(label) : "'" + label + "'");
  return node;
}

int Builder::decimal(Glyphs glyphs) {
  if (size_of(glyphs) > limits::constant_digits) {
    source_.fail(glyphs.front().offset, "a decimal constant may have up to 10,000 digits");
  }
  std::vector<Digit> digits;
  std::vector<Digit> denominator;
  std::string label;
  for (const Glyph& glyph : glyphs) {
    if (glyph.is_sign('.')) {
      denominator = {1};
      label += '.';
    } else {
      digits.push_back(static_cast<Digit>(glyph.code));
      label += digit_character(digits.back());
      if (!denominator.empty()) denominator.push_back(0);
    }
  }
  int node = constant(digits);
  if (!denominator.empty()) node = apply(model::Op::divide, node, constant(denominator));
  return labelled(node, label);
}

int Builder::pointed(Glyphs glyphs) {
  const auto point =
      std::ranges::find_if(glyphs, [](const Glyph& glyph) { return glyph.is_sign('.'); });
  const int whole = leaf(word(glyphs, point - glyphs.begin() == 1));
  const auto decimals =
      std::count_if(point, glyphs.end(), [](const Glyph& glyph) { return glyph.is_cell(); });
  const int node = apply(model::Op::divide, whole, leaf(place_value(static_cast<int>(decimals))));
  puzzle_.nodes[node].pointed = true;
  return node;
}

// A.BCDCD... is (ABCD - AB) / (1000 - 10). The part that repeats is the shortest that stands twice.
int Builder::repeating(Glyphs glyphs) {
  const int whole =
      static_cast<int>(leading(glyphs, [](const Glyph& glyph) { return glyph.is_cell(); }));
  const int typed = word(glyphs, whole <= 1);
  const std::vector<Cell> cells(puzzle_.cells_of(typed).begin(), puzzle_.cells_of(typed).end());
  if (size_of(cells) > limits::repeating_places)
    source_.fail(glyphs[0].offset, "a repeating decimal may have up to 1,000 places");
  for (int end = whole + 1; end < size_of(cells); ++end) {
    for (int start = whole; start < end; ++start) {
      if (2 * end - start > size_of(cells) ||
          !std::equal(cells.begin() + end, cells.end(), cells.begin() + start))
        continue;
      int above = leaf(slice(typed, 0, end));
      if (start > 0) above = apply(model::Op::subtract, above, leaf(slice(typed, 0, start)));
      const int first = size_of(puzzle_.cells);
      puzzle_.cells.insert(puzzle_.cells.end(), end - start,
                           Cell::of_digit(puzzle_.rules.base - 1));
      puzzle_.cells.insert(puzzle_.cells.end(), start - whole, Cell::of_digit(0));
      const int node = apply(model::Op::divide, above, leaf(word_from(first)));
      puzzle_.nodes[node].repeats = true;
      puzzle_.nodes[node].word = typed;
      puzzle_.nodes[node].whole_places = static_cast<std::uint16_t>(whole);
      return node;
    }
  }
  source_.fail(glyphs[0].offset, "write the part that repeats twice, as in .ABAB...");
}

int Builder::test(const model::Relation& relation) {
  puzzle_.nodes.push_back({.op = model::Op::test,
                           .test = relation.test,
                           .negated = relation.negated,
                           .left = relation.left,
                           .right = relation.right});
  return next_node() - 1;
}

bool Builder::repeats_a_word(int word, int end) const {
  for (int other = 0; other < end; ++other) {
    if (std::ranges::equal(puzzle_.cells_of(word), puzzle_.cells_of(other))) return true;
  }
  return false;
}

int Builder::number(int value) {
  const std::string label = std::to_string(value);
  std::vector<Digit> digits;
  for (const char character : label) digits.push_back(static_cast<Digit>(character - '0'));
  return labelled(constant(digits), label);
}

}  // namespace sendmore::reading
