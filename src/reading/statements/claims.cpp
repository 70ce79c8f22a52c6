#include "reading/statements/grammar.hpp"

namespace sendmore::reading {

int Grammar::claim() {
  if (!at_prefix_keyword() || !tokens_.is_keyword("if")) return disjunction();
  descend();
  const int condition = disjunction();
  if (tokens_.is_keyword("then", 1)) tokens_.take_sign(',');
  if (!tokens_.take_keyword("then")) tokens_.expected("'then'");
  const int node = builder_.apply(model::Op::implies, condition, claim());
  --depth_;
  return node;
}

int Grammar::disjunction() {
  int node = conjunction();
  while (tokens_.take_sign(or_sign) || tokens_.take_keyword("or"))
    node = builder_.apply(model::Op::either, node, conjunction());
  return node;
}

int Grammar::conjunction() {
  int node = negation();
  while (tokens_.take_sign('&') || tokens_.take_keyword("and"))
    node = builder_.apply(model::Op::both, node, negation());
  return node;
}

int Grammar::negation() {
  if (!at_prefix_keyword()) return simple_claim();
  if (tokens_.is_keyword("if"))
    tokens_.fail("put brackets round an 'if' that follows 'and', 'or' or 'not'");
  descend();
  const int inner = negation();
  --depth_;
  return builder_.apply(model::Op::negation, builder_.puzzle().nodes[inner].op == model::Op::both
                                                 ? builder_.bracket(inner)
                                                 : inner);
}

int Grammar::simple_claim() {
  if (at_bracketed_claim()) {
    const char32_t closing = closing_bracket(tokens_.peek().sign);
    descend();
    const int node = claim();
    close_bracket(closing);
    return builder_.bracket(node);
  }
  if (at_claiming_call()) return call(true);
  if (const std::optional<model::Relation> relation = condition_call())
    return builder_.test(*relation);
  const int left = sum();
  if (tokens_.take_keyword("is") && !at_membership())
    return builder_.test(condition({.left = left}));
  return at_membership() ? membership(left) : comparisons(left);
}

// A < B < C is A < B and B < C. Nodes form a tree, so B is read a second time.
int Grammar::comparisons(int left) {
  int chain = model::none;
  while (const std::optional<model::Test> test = take_comparison()) {
    const std::size_t start = tokens_.position();
    const int first = builder_.next_node();
    const int link = builder_.test({.test = *test, .left = left, .right = sum()});
    chain = chain == model::none ? link : builder_.apply(model::Op::both, chain, link);
    if (!tokens_.peek().is_one_of(comparison_signs)) break;
    if (std::ranges::count(std::span(builder_.puzzle().nodes).subspan(first), model::Op::count,
                           &model::Node::op) > 0)
      tokens_.fail("join these comparisons with 'and', or write count(…) in 1..2");
    tokens_.rewind(start);
    left = sum();
  }
  if (chain == model::none) tokens_.expected("an operator or '='");
  return chain;
}

std::optional<model::Test> Grammar::take_comparison() {
  // They are in the order of `Test`.
  const std::size_t index = comparison_signs.find(tokens_.peek().sign);
  if (index == std::u32string_view::npos) return std::nullopt;
  typed_not_equal |= tokens_.take().glyphs[0].is_sign('!');
  return static_cast<model::Test>(index);
}

int Grammar::membership(int subject) {
  const bool negated = tokens_.take_keyword("not");
  tokens_.take();
  int node = model::none;
  if (tokens_.peek().sign == '{') {
    descend();
    node = builder_.apply(model::Op::member, subject, list_of(&Grammar::sum, 1));
    close_bracket('}');
  } else {
    const int least = sum();
    if (!tokens_.take_sign('.') || !tokens_.take_sign('.'))
      tokens_.expected("a range such as 2..5, or a set such as {2, 3}");
    node =
        builder_.apply(model::Op::within, subject, builder_.apply(model::Op::range, least, sum()));
  }
  return negated ? builder_.apply(model::Op::negation, node) : node;
}

model::Relation Grammar::condition(model::Relation relation) {
  relation.negated = tokens_.take_keyword("not");
  for (const std::string_view filler : {"a", "an", "perfect"}) tokens_.take_keyword(filler);
  const bool divisible = tokens_.take_keyword("divisible");
  if (divisible || tokens_.take_keyword("multiple")) {
    if (!tokens_.take_keyword(divisible ? "by" : "of"))
      tokens_.expected(divisible ? "'by'" : "'of'");
    relation.test = model::Test::divisible;
    relation.right = sum();
    return relation;
  }
  if (!names_condition(tokens_.peek()))
    expected_name("a condition such as prime, square or divisible by", model::condition_names());
  relation.test = model::condition_called(lowered(tokens_.take().glyphs))->test;
  tokens_.take_keyword("number");
  return relation;
}

std::optional<model::Relation> Grammar::condition_call() {
  const Token& token = tokens_.peek();
  if (tokens_.peek(1).sign != '(' || !names_function(token) || !begins(token.glyphs, "is_"))
    return std::nullopt;
  const bool divisible = token.is_among("is_divisible|is_divisible_by");
  const model::Operator* const row =
      model::condition_called(divisible ? "divisible by" : lowered(token.glyphs.subspan(3)));
  if (row == nullptr) {
    std::vector<std::string> names = model::condition_names();
    for (std::string& name : names) name = "is_" + name.substr(0, name.find(' '));
    expected_name("a condition such as is_prime(…)", names);
  }
  model::Relation relation{.test = row->test, .first = builder_.next_node()};
  tokens_.take();
  descend();
  relation.left = sum();
  if (divisible) {
    if (!tokens_.take_sign(',')) tokens_.expected("',' and a divisor");
    relation.right = sum();
  }
  close_bracket(')');
  return relation;
}

bool Grammar::at_claiming_call() const {
  const model::Operator* const row = tokens_.peek(1).sign == '(' && names_function(tokens_.peek())
                                         ? model::function_called(lowered(tokens_.peek().glyphs))
                                         : nullptr;
  return row != nullptr && row->gives == model::Operator::Gives::truth;
}

// A value in brackets has an operator or a comparison after it, and a statement has not.
bool Grammar::at_bracketed_claim() const {
  int ahead = 0;
  int depth = 0;
  do {
    const Token& token = tokens_.peek(ahead++);
    if (token.kind == TokenKind::end) return false;
    depth += (token.is_one_of(U"([{") ? 1 : 0) - (token.is_one_of(U")]}") ? 1 : 0);
  } while (depth > 0);
  const Token& next = tokens_.peek(ahead);
  return ahead > 1 && (next.kind >= TokenKind::line_end || next.is_one_of(U";,&)]}∨") ||
                       next.is_among("and|or|then"));
}

}  // namespace sendmore::reading
