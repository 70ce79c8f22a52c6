#include "reading/statements/parser.hpp"

#include "core/limits.hpp"
#include "reading/statements/grammar.hpp"
#include "sendmore/error.hpp"

namespace sendmore::reading {
namespace {

// A statement becomes relations of its own where it can, as the kernels make most of those.
class Parser {
 public:
  Parser(TokenStream& tokens, Builder& builder)
      : tokens_(tokens),
        builder_(builder),
        grammar_(tokens, builder),
        from_layout_(size_of(builder.puzzle().relations)) {}

  void statements() {
    take_separators();
    while (tokens_.peek().kind != TokenKind::end) {
      clause();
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

 private:
  void note_doubts() {
    if (tokens_.took_x_as_letter()) {
      builder_.note("An x inside a word was read as a letter; write * to multiply.");
    }
    if (grammar_.typed_not_equal &&
        std::ranges::count(builder_.puzzle().nodes, model::Op::factorial, &model::Node::op) > 0) {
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

  // This looks as far as the next separator for what binds more loosely than "and".
  [[nodiscard]] bool has_loose_logic() const {
    for (int ahead = 0, depth = 0; depth >= 0; ++ahead) {
      const Token& token = tokens_.peek(ahead);
      if (token.kind >= TokenKind::line_end || (depth == 0 && token.is_one_of(U";,"))) return false;
      if (depth == 0 && ahead > 0 && ends_operand(tokens_.peek(ahead - 1)) &&
          (token.sign == or_sign || token.is_among("or")))
        return true;
      depth += (token.is_one_of(U"([{") ? 1 : 0) - (token.is_one_of(U")]}") ? 1 : 0);
    }
    return false;
  }

  void clause() {
    const int first = builder_.next_node();
    if (has_loose_logic() || at_if()) {
      relate({.test = model::Test::holds, .first = first, .left = grammar_.claim()});
      return;
    }
    statement();
    while (goes_on()) {
      tokens_.take();
      if (at_if()) {
        clause();
        return;
      }
      statement();
    }
  }

  [[nodiscard]] bool at_if() const {
    return tokens_.is_keyword("if") && grammar_.at_prefix_keyword();
  }

  [[nodiscard]] bool goes_on() const {
    const Token& next = tokens_.peek(1);
    return (tokens_.peek().sign == '&' || tokens_.is_keyword("and")) &&
           next.kind < TokenKind::line_end && !next.is_one_of(U";,&");
  }

  void statement() {
    model::Relation relation{.test = model::Test::holds, .first = builder_.next_node()};
    if (grammar_.at_bracketed_claim()) {
      const char32_t closing = closing_bracket(tokens_.peek().sign);
      grammar_.descend();
      clause();
      grammar_.close_bracket(closing);
    } else if (grammar_.at_prefix_keyword() || grammar_.at_claiming_call()) {
      relation.left = grammar_.negation();
      relate(relation);
    } else if (const std::optional<model::Relation> called = grammar_.condition_call()) {
      relate(*called);
    } else {
      relation.left = grammar_.sum();
      predicate(relation);
    }
  }

  void predicate(model::Relation relation) {
    if (tokens_.take_keyword("is") && !grammar_.at_membership()) {
      relate(grammar_.condition(relation));
      return;
    }
    if (grammar_.at_membership()) {
      relation.left = grammar_.membership(relation.left);
      relate(relation);
      return;
    }
    if (!tokens_.peek().is_one_of(comparison_signs)) tokens_.expected("an operator or '='");
    while (const auto test = grammar_.take_comparison()) {
      const int first_on_right = builder_.next_node();
      relation.test = *test;
      relation.right = grammar_.sum();
      relate(relation);
      relation = {.first = first_on_right, .left = relation.right, .chained = true};
    }
  }

  void relate(const model::Relation& relation) {
    builder_.relate(relation);
    if (size_of(builder_.puzzle().relations) - from_layout_ > limits::statements)
      tokens_.fail("the puzzle has more than the limit of 2,000 statements");
  }

  TokenStream& tokens_;
  Builder& builder_;
  Grammar grammar_;
  int from_layout_;
};

}  // namespace

void read_statements(TokenStream& tokens, Builder& builder) {
  Parser(tokens, builder).statements();
}

bool are_statements(const Source& source, Glyphs glyphs) try {
  // The text may yet name its base, and every written digit is one of the largest.
  Builder builder(source, Rules{.base = max_base});
  TokenStream tokens(source, glyphs);
  read_statements(tokens, builder);
  return true;
} catch (const InputError&) {
  return false;
}

model::Expression read_expression(TokenStream& tokens, Builder& builder) {
  Grammar grammar(tokens, builder);
  grammar.puzzle_words = size_of(builder.puzzle().words);
  const model::Expression expression{builder.next_node(), grammar.sum()};
  if (tokens.peek(tokens.line_ends()).kind != TokenKind::end) tokens.expected("an operator");
  return expression;
}

}  // namespace sendmore::reading
