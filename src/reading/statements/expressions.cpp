#include <numeric>
#include <utility>

#include "core/limits.hpp"
#include "reading/statements/grammar.hpp"

namespace sendmore::reading {
namespace {

// This counts the letters that have to be put in, left out or changed.
std::size_t edits_between(std::string_view a, std::string_view b) {
  std::vector<std::size_t> row(b.size() + 1);
  std::iota(row.begin(), row.end(), 0);
  for (const char letter : a) {
    std::size_t diagonal = row[0]++;
    for (std::size_t i = 1; i < row.size(); ++i)
      diagonal = std::exchange(
          row[i], std::min({row[i] + 1, row[i - 1] + 1, diagonal + (letter == b[i - 1] ? 0 : 1)}));
  }
  return row.back();
}

}  // namespace

char32_t closing_bracket(char32_t sign) {
  switch (sign) {
    case '(': return ')';
    case '[': return ']';
    case '{': return '}';
    default: return 0;
  }
}

int Grammar::sum() {
  tokens_.take_sign('+');
  int node = product();
  while (tokens_.peek().sign == '+' || tokens_.peek().sign == '-') {
    const model::Op op = tokens_.take().sign == '+' ? model::Op::add : model::Op::subtract;
    node = builder_.apply(op, node, product());
  }
  return node;
}

std::optional<model::Op> Grammar::take_product_sign() {
  switch (tokens_.peek().sign) {
    case '/': tokens_.take(); return model::Op::divide;
    case floor_division_sign: tokens_.take(); return model::Op::floor_divide;
    case '%': tokens_.take(); return model::Op::remainder;
    case '*':
    case 0:
      if (tokens_.take_times()) return model::Op::multiply;
      return tokens_.take_keyword("mod") ? std::optional(model::Op::remainder) : std::nullopt;
    default: return std::nullopt;
  }
}

int Grammar::product() {
  int node = unary();
  while (const auto op = take_product_sign()) node = builder_.apply(*op, node, unary());
  return node;
}

int Grammar::unary() {
  const char32_t sign = tokens_.peek().sign;
  if (sign != '-' && sign != U'√' && sign != U'∛') return power();
  descend();
  if (sign == '-' && tokens_.peek().sign == '-') tokens_.expected("a word, a number or '('");
  const model::Op root = sign == U'√' ? model::Op::square_root : model::Op::cube_root;
  const int node = builder_.apply(sign == '-' ? model::Op::negate : root, unary());
  --depth_;
  return node;
}

int Grammar::power() { return raised_power(with_postfixes(operand())); }

int Grammar::raised_power(int base) {
  if (tokens_.peek().sign != '^') return base;
  descend();
  const int node = builder_.apply(model::Op::power, base, unary());
  --depth_;
  return node;
}

int Grammar::with_postfixes(int node) {
  while (true) {
    if (tokens_.take_sign('!')) {
      if (tokens_.peek().sign == '!')
        tokens_.fail("!! is ambiguous; write (N!)! to repeat a factorial");
      node = builder_.apply(model::Op::factorial, node);
    } else if (tokens_.peek().kind == TokenKind::superscript) {
      node = builder_.apply(model::Op::power, node, builder_.decimal(tokens_.take().glyphs));
      // It is shown as A^2, to which a ! or ^ would attach differently.
      if (tokens_.peek().sign == '!' || tokens_.peek().sign == '^') builder_.bracket(node);
    } else {
      return node;
    }
  }
}

int Grammar::operand() {
  const Token& token = tokens_.peek();
  if (token.kind == TokenKind::word) {
    if (tokens_.peek(1).sign == '(') return call(false);
    const bool binds_tightly = tokens_.follows(U"/%⫽^√∛");
    const Glyphs word = tokens_.take_word();
    if (word.size() > 3 && word[2].is_sign('_')) {
      builder_.source().fail(word[0].offset, "expected a word, or a condition such as is_prime(…)");
    }
    if (repeating_length(word, 0) > 0) return builder_.repeating(word);
    return has_sign(word, U".") ? builder_.pointed(word) : word_or_multiple(word, binds_tightly);
  }
  if (token.kind == TokenKind::constant) return builder_.decimal(tokens_.take().glyphs);
  const char32_t closing = closing_bracket(token.sign);
  if (closing == 0) tokens_.expected("a word, a number or '('");
  descend();
  const int node = sum();
  close_bracket(closing);
  return builder_.bracket(node);
}

// In a question 2C is twice C, unless the puzzle has that word.
int Grammar::word_or_multiple(Glyphs glyphs, bool needs_brackets) {
  const int word = builder_.word(glyphs);
  const std::size_t digits = leading(glyphs, is_digit);
  const Glyphs letters = glyphs.subspan(digits);
  if (puzzle_words == 0 || digits == 0 || letters.empty() ||
      builder_.puzzle().rules.digits_as_letters || !std::ranges::all_of(letters, is_letter) ||
      builder_.repeats_a_word(word, puzzle_words)) {
    return builder_.leaf(word);
  }
  const int factor = builder_.leaf(builder_.slice(word, 0, static_cast<int>(digits)));
  const int multiple =
      builder_.leaf(builder_.slice(word, static_cast<int>(digits), size_of(letters)));
  // The power in 2C² is that of C alone.
  const int node =
      builder_.apply(model::Op::multiply, factor, raised_power(with_postfixes(multiple)));
  return needs_brackets ? builder_.bracket(node) : node;
}

int Grammar::list_of(int (Grammar::*item)(), int least) {
  int node = (this->*item)();
  if (least > 1 && tokens_.peek().sign != ',') tokens_.expected("',' and a second number");
  for (int items = 2; tokens_.take_sign(','); ++items) {
    if (items > limits::list_items) tokens_.fail("a list has more than the limit of 200 items");
    node = builder_.apply(model::Op::list, node, (this->*item)());
  }
  return node;
}

int Grammar::call(bool as_claim) {
  using Takes = model::Operator::Takes;
  const model::Operator* const row = names_function(tokens_.peek())
                                         ? model::function_called(lowered(tokens_.peek().glyphs))
                                         : nullptr;
  if (row == nullptr)
    expected_name("a function or an operator before '('", model::function_names());
  if (!as_claim && row->gives == model::Operator::Gives::truth)
    tokens_.fail(std::string(row->name) +
                 "(…) is a statement and no number; to count it, write count(" +
                 std::string(row->name) + "(…))");
  tokens_.take();
  descend();
  int node = row->takes >= Takes::many
                 ? list_of(row->takes == Takes::many ? &Grammar::sum : &Grammar::claim,
                           row->op == model::Op::count || row->op == model::Op::pandigital ? 1 : 2)
                 : sum();
  const bool has_own_sign = !row->signs.before.empty();
  if (row->takes == Takes::two) {
    if (tokens_.peek().sign != ',') tokens_.expected("',' and a second number");
    while (tokens_.take_sign(',')) node = builder_.apply(row->op, node, sum());
  } else {
    node = builder_.apply(row->op, has_own_sign ? builder_.bracket(node) : node);
  }
  close_bracket(')');
  // A root is shown as √(A), to which a ! or ^ would attach differently.
  const Token& next = tokens_.peek();
  return has_own_sign && (next.is_one_of(U"!^") || next.kind == TokenKind::superscript)
             ? builder_.bracket(node)
             : node;
}

void Grammar::expected_name(const std::string& what, const std::vector<std::string>& names) const {
  const Token& token = tokens_.peek();
  if (!token.is_word() || token.glyphs.size() < 3 || token.glyphs.size() >= longest_keyword)
    tokens_.expected(what);
  const std::string typed = lowered(token.glyphs);
  const std::string nearest = std::ranges::min(names, {}, [&](const std::string& name) {
    return edits_between(typed, name) + (name.starts_with(typed.substr(0, 3)) ? 0 : 2);
  });
  tokens_.fail("expected " + what + ", found " + builder_.source().quoted(token.glyphs) +
               "; the nearest known name is " + nearest);
}

void Grammar::descend() {
  if (++depth_ > limits::nesting) {
    tokens_.fail("brackets and powers are nested deeper than the limit of 200");
  }
  tokens_.take();
}

void Grammar::close_bracket(char32_t closing) {
  if (!tokens_.take_sign(closing)) {
    tokens_.expected(std::string("an operator or '") + static_cast<char>(closing) + "'");
  }
  --depth_;
}

}  // namespace sendmore::reading
