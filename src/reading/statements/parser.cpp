#include "reading/statements/parser.hpp"

#include <array>
#include <utility>

#include "core/limits.hpp"

namespace sendmore::reading {
namespace {

using model::Op;
using model::Test;

constexpr std::array<std::pair<std::string_view, Test>, 5> properties{{
    {"prime", Test::prime},
    {"square", Test::square},
    {"cube", Test::cube},
    {"odd", Test::odd},
    {"even", Test::even},
}};

std::optional<Test> comparison(char32_t sign) {
  switch (sign) {
    case '=': return Test::equal;
    case U'≠': return Test::not_equal;
    case '<': return Test::less;
    case U'≤': return Test::less_equal;
    case '>': return Test::greater;
    case U'≥': return Test::greater_equal;
    default: return std::nullopt;
  }
}

char32_t closing_bracket(char32_t sign) {
  switch (sign) {
    case '(': return ')';
    case '[': return ']';
    case '{': return '}';
    default: return 0;
  }
}

class Parser {
 public:
  Parser(TokenStream& tokens, Builder& builder) : tokens_(tokens), builder_(builder) {}

  void statements() {
    take_separators();
    const int from_layout = size_of(builder_.puzzle().relations);
    while (tokens_.peek().kind != TokenKind::end) {
      statement();
      if (size_of(builder_.puzzle().relations) - from_layout > limits::statements) {
        tokens_.fail("the puzzle has more than the limit of 2,000 statements");
      }
      const bool separated = take_separators();
      if (tokens_.is_keyword("and") && (!separated || tokens_.peek(1).kind == TokenKind::word)) {
        tokens_.take();
        tokens_.skip_line_ends();
        if (tokens_.peek().kind == TokenKind::end) tokens_.expected("a statement after 'and'");
      } else if (!separated && tokens_.peek().kind != TokenKind::end) {
        tokens_.expected("an operator or the end of the statement");
      }
    }
    note_doubts();
  }

  model::Expression expression() {
    const int first = builder_.next_node();
    puzzle_words_ = size_of(builder_.puzzle().words);
    const int root = sum();
    if (tokens_.peek(tokens_.line_ends()).kind != TokenKind::end) tokens_.expected("an operator");
    return {first, root};
  }

 private:
  void note_doubts() {
    if (tokens_.took_x_as_letter()) {
      builder_.note("An x inside a word was read as a letter; write * to multiply.");
    }
    if (typed_not_equal_ &&
        std::ranges::count(builder_.puzzle().nodes, Op::factorial, &model::Node::op) > 0) {
      builder_.note(
          "!= was read as \"is not equal to\"; for a factorial, write a space before the =.");
    }
    if (tokens_.took_spaced_x_as_times())
      builder_.note(
          "An X among spaced letters was read as times; close up the word to make it a letter.");
  }

  bool take_separators() {
    bool any = false;
    while (true) {
      const Token& token = tokens_.peek();
      if (token.kind != TokenKind::line_end && !token.is_one_of(U";,&")) {
        return any;
      }
      tokens_.take();
      any = true;
    }
  }

  void statement() {
    if (condition_call()) return;
    model::Relation relation{.first = builder_.next_node()};
    relation.left = sum();
    if (tokens_.take_keyword("is")) {
      condition(relation);
      return;
    }
    if (!comparison(tokens_.peek().sign)) tokens_.expected("an operator or '='");
    while (const auto test = comparison(tokens_.peek().sign)) {
      typed_not_equal_ |= tokens_.take().glyphs[0].is_sign('!');
      const int first_on_right = builder_.next_node();
      relation.test = *test;
      relation.right = sum();
      builder_.relate(relation);
      relation = {.first = first_on_right, .left = relation.right, .chained = true};
    }
  }

  void condition(model::Relation relation) {
    relation.negated = tokens_.take_keyword("not");
    for (const std::string_view filler : {"a", "an", "perfect"}) tokens_.take_keyword(filler);
    const bool divisible = tokens_.take_keyword("divisible");
    if (divisible || tokens_.take_keyword("multiple")) {
      if (!tokens_.take_keyword(divisible ? "by" : "of"))
        tokens_.expected(divisible ? "'by'" : "'of'");
      relation.test = Test::divisible;
      relation.right = sum();
      builder_.relate(relation);
      return;
    }
    for (const auto& [name, test] : properties) {
      if (!tokens_.take_keyword(name)) continue;
      tokens_.take_keyword("number");
      relation.test = test;
      builder_.relate(relation);
      return;
    }
    tokens_.expected("prime, square, cube, odd, even or divisible by");
  }

  bool condition_call() {
    if (tokens_.peek(1).sign != '(') return false;
    model::Relation relation{.test = Test::divisible, .first = builder_.next_node()};
    const bool divisible =
        tokens_.is_keyword("is_divisible") || tokens_.is_keyword("is_divisible_by");
    if (!divisible) {
      // NOLINTNEXTLINE(readability-qualified-auto): a pointer only in some standard libraries
      const auto property = std::ranges::find_if(properties, [this](const auto& entry) {
        return tokens_.is_keyword("is_" + std::string(entry.first));
      });
      if (property == properties.end()) return false;
      relation.test = property->second;
    }
    tokens_.take();
    descend();
    relation.left = sum();
    if (divisible) {
      if (!tokens_.take_sign(',')) tokens_.expected("',' and a divisor");
      relation.right = sum();
    }
    close_bracket(')');
    builder_.relate(relation);
    return true;
  }

  int sum() {
    tokens_.take_sign('+');
    int node = product();
    while (tokens_.peek().sign == '+' || tokens_.peek().sign == '-') {
      const Op op = tokens_.take().sign == '+' ? Op::add : Op::subtract;
      node = builder_.apply(op, node, product());
    }
    return node;
  }

  std::optional<Op> take_product_sign() {
    switch (tokens_.peek().sign) {
      case '/': tokens_.take(); return Op::divide;
      case floor_division_sign: tokens_.take(); return Op::floor_divide;
      case '%': tokens_.take(); return Op::remainder;
      case '*':
      case 0:
        if (tokens_.take_times()) return Op::multiply;
        return tokens_.take_keyword("mod") ? std::optional(Op::remainder) : std::nullopt;
      default: return std::nullopt;
    }
  }

  int product() {
    int node = unary();
    while (const auto op = take_product_sign()) node = builder_.apply(*op, node, unary());
    return node;
  }

  int unary() {
    const char32_t sign = tokens_.peek().sign;
    if (sign != '-' && sign != U'√' && sign != U'∛') return power();
    descend();
    if (sign == '-' && tokens_.peek().sign == '-') tokens_.expected("a word, a number or '('");
    const Op root = sign == U'√' ? Op::square_root : Op::cube_root;
    const int node = builder_.apply(sign == '-' ? Op::negate : root, unary());
    --depth_;
    return node;
  }

  int power() { return raised_power(with_postfixes(operand())); }

  int raised_power(int base) {
    if (tokens_.peek().sign != '^') return base;
    descend();
    const int node = builder_.apply(Op::power, base, unary());
    --depth_;
    return node;
  }

  int with_postfixes(int node) {
    while (true) {
      if (tokens_.take_sign('!')) {
        if (tokens_.peek().sign == '!')
          tokens_.fail("!! is ambiguous; write (N!)! to repeat a factorial");
        node = builder_.apply(Op::factorial, node);
      } else if (tokens_.peek().kind == TokenKind::superscript) {
        node = builder_.apply(Op::power, node, builder_.decimal(tokens_.take().glyphs));
        // It is shown as A^2, to which a ! or ^ would attach differently.
        if (tokens_.peek().sign == '!' || tokens_.peek().sign == '^') builder_.bracket(node);
      } else {
        return node;
      }
    }
  }

  int operand() {
    const Token& token = tokens_.peek();
    if (token.kind == TokenKind::word) {
      if (tokens_.peek(1).sign == '(') return call();
      const bool binds_tightly = tokens_.follows(U"/%⫽^√∛");
      const Glyphs word = tokens_.take_word();
      if (word.size() > 3 && word[2].is_sign('_')) {
        builder_.source().fail(word[0].offset,
                               "expected a word, or a condition such as is_prime(…)");
      }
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
  int word_or_multiple(Glyphs glyphs, bool needs_brackets) {
    const int word = builder_.word(glyphs);
    const std::size_t digits = leading(glyphs, is_digit);
    const Glyphs letters = glyphs.subspan(digits);
    if (puzzle_words_ == 0 || digits == 0 || letters.empty() ||
        builder_.puzzle().rules.digits_as_letters || !std::ranges::all_of(letters, is_letter) ||
        builder_.repeats_a_word(word, puzzle_words_)) {
      return builder_.leaf(word);
    }
    const int factor = builder_.leaf(builder_.slice(word, 0, static_cast<int>(digits)));
    const int multiple =
        builder_.leaf(builder_.slice(word, static_cast<int>(digits), size_of(letters)));
    // The power in 2C² is that of C alone.
    const int node = builder_.apply(Op::multiply, factor, raised_power(with_postfixes(multiple)));
    return needs_brackets ? builder_.bracket(node) : node;
  }

  int call() {
    const bool root = tokens_.is_keyword("sqrt");
    const bool gcd = tokens_.is_keyword("gcd");
    if (!root && !gcd && !tokens_.is_keyword("lcm")) {
      tokens_.expected("gcd, lcm, sqrt or an operator before '('");
    }
    tokens_.take();
    descend();
    int node = sum();
    if (root) {
      node = builder_.apply(Op::square_root, builder_.bracket(node));
    } else {
      if (tokens_.peek().sign != ',') tokens_.expected("',' and a second number");
      while (tokens_.take_sign(',')) node = builder_.apply(gcd ? Op::gcd : Op::lcm, node, sum());
    }
    close_bracket(')');
    // It is shown as √(A), to which a ! or ^ would attach differently.
    const Token& next = tokens_.peek();
    const bool binds_tighter =
        next.sign == '!' || next.sign == '^' || next.kind == TokenKind::superscript;
    return root && binds_tighter ? builder_.bracket(node) : node;
  }

  // This takes the sign that opens one more level of nesting.
  void descend() {
    if (++depth_ > limits::nesting) {
      tokens_.fail("brackets and powers are nested deeper than the limit of 200");
    }
    tokens_.take();
  }

  void close_bracket(char32_t closing) {
    if (!tokens_.take_sign(closing)) {
      tokens_.expected(std::string("an operator or '") + static_cast<char>(closing) + "'");
    }
    --depth_;
  }

  TokenStream& tokens_;
  Builder& builder_;
  int depth_ = 0;
  bool typed_not_equal_ = false;
  int puzzle_words_ = 0;  // It is 0 unless this is a question about a puzzle.
};

}  // namespace

void read_statements(TokenStream& tokens, Builder& builder) {
  Parser(tokens, builder).statements();
}

model::Expression read_expression(TokenStream& tokens, Builder& builder) {
  return Parser(tokens, builder).expression();
}

}  // namespace sendmore::reading
