#pragma once

#include "core/model/operators/operators.hpp"
#include "reading/statements/builder.hpp"
#include "reading/statements/token_stream.hpp"

namespace sendmore::reading {

// The grammar reads one piece of the one-line language, and gives the node that it has built.
// expressions.cpp has the arithmetic, and claims.cpp the statements that stand inside others.
class Grammar {
 public:
  Grammar(TokenStream& tokens, Builder& builder) : tokens_(tokens), builder_(builder) {}

  int sum();
  // It has the loosest binding: "if", and then "or", "and" and "not".
  int claim();
  int negation();

  // After the left side, these read the rest of "is not prime" or of "in 2..5".
  model::Relation condition(model::Relation relation);
  int membership(int subject);
  // It gives nothing unless a call such as is_prime(A) is next.
  std::optional<model::Relation> condition_call();
  std::optional<model::Test> take_comparison();

  [[nodiscard]] bool at_prefix_keyword() const {
    return is_prefix_keyword(tokens_.peek(), tokens_.peek(1), tokens_.peek(2));
  }
  [[nodiscard]] bool at_membership() const {
    return tokens_.is_keyword("in") || (tokens_.is_keyword("not") && tokens_.is_keyword("in", 1));
  }
  // This says whether a call that is itself a statement is next, such as distinct(A, B).
  [[nodiscard]] bool at_claiming_call() const;
  // This says whether a bracket is next that holds a statement, and no mere value.
  [[nodiscard]] bool at_bracketed_claim() const;

  // This takes the sign that opens one more level of nesting.
  void descend();
  void close_bracket(char32_t closing);

  int puzzle_words = 0;  // It is 0 unless this is a question about a puzzle.
  bool typed_not_equal = false;

 private:
  std::optional<model::Op> take_product_sign();
  int product();
  int unary();
  int power();
  int raised_power(int base);
  int with_postfixes(int node);
  int operand();
  int word_or_multiple(Glyphs glyphs, bool needs_brackets);
  int call(bool as_claim);
  int list_of(int (Grammar::*item)(), int least);

  int disjunction();
  int conjunction();
  int simple_claim();
  int comparisons(int left);

  [[noreturn]] void expected_name(const std::string& what,
                                  const std::vector<std::string>& names) const;

  TokenStream& tokens_;
  Builder& builder_;
  int depth_ = 0;
};

char32_t closing_bracket(char32_t sign);

}  // namespace sendmore::reading
