// The letters are numbered in order of appearance, from the right side on. Of the terms that may
// stand in any order, the one that then reads lowest comes next.
#include "creating/shape.hpp"

#include <charconv>

#include "core/model/spelling.hpp"

namespace sendmore::creating {
namespace {

// A token is a byte of text, or the complement of a symbol. Once numbered, a letter is
// `first_letter` and its number.
using Tokens = std::vector<int>;
constexpr int first_letter = 256;

// To find the letters again in spelt text, each is spelt as its symbol between $ and @.
model::Puzzle with_marked_letters(model::Puzzle puzzle) {
  for (int symbol = 0; symbol < size_of(puzzle.symbols); ++symbol) {
    model::Symbol& own = puzzle.symbols[symbol];
    own.name = own.blank ? "?" : "$" + std::to_string(symbol) + "@";
  }
  return puzzle;
}

Tokens tokens_of(const std::string& text) {
  Tokens tokens;
  for (std::size_t at = 0; at < text.size(); ++at) {
    if (text[at] != '$') {
      tokens.push_back(static_cast<unsigned char>(text[at]));
      continue;
    }
    int symbol = 0;
    std::from_chars(&text[at + 1], &text[text.find('@', at)], symbol);
    tokens.push_back(~symbol);
    at = text.find('@', at);
  }
  return tokens;
}

// Each term starts with its sign.
std::vector<Tokens> terms_of(const model::Puzzle& marked, int root) {
  using model::Op;
  const bool multiplies = marked.nodes[root].op == Op::multiply;
  const auto spelt = [&](const char* sign, int node) {
    const bool is_plain = marked.nodes[node].op == Op::word;
    const std::string text = spell_expression(marked, node);
    return tokens_of(sign + (is_plain || !multiplies ? text : "(" + text + ")"));
  };
  const char* const usual_sign = multiplies ? " * " : " + ";
  std::vector<Tokens> terms;
  for (;; root = marked.nodes[root].left) {
    const model::Node& node = marked.nodes[root];
    if (multiplies ? node.op != Op::multiply : node.op != Op::add && node.op != Op::subtract) break;
    terms.push_back(spelt(node.op == Op::subtract ? " - " : usual_sign, node.right));
  }
  terms.push_back(spelt(usual_sign, root));
  return terms;
}

struct Numbering {
  std::vector<int> numbers;  // Each symbol has its own, or `none`.
  int used = 0;
  std::vector<bool> placed{};  // So has each term.

  Tokens take(const Tokens& term) {
    Tokens numbered = term;
    for (int& token : numbered) {
      if (token >= 0) continue;
      if (numbers[~token] == model::none) numbers[~token] = used++;
      token = first_letter + numbers[~token];
    }
    return numbered;
  }
};

// Terms that read alike may number their new letters differently, so all such ways are followed.
Tokens place_next_term(const std::vector<Tokens>& terms, std::vector<Numbering>& ways) {
  constexpr std::size_t most_ways = 1000;  // Only letters that can swap freely give so many.
  Tokens lowest;
  std::vector<Numbering> kept;
  for (const Numbering& way : ways) {
    for (std::size_t index = 0; index < terms.size(); ++index) {
      const bool repeats = index > 0 && terms[index] == terms[index - 1] && !way.placed[index - 1];
      if (way.placed[index] || repeats) continue;
      Numbering next = way;
      next.placed[index] = true;
      Tokens numbered = next.take(terms[index]);
      if (!kept.empty() && numbered > lowest) continue;
      if (numbered != lowest) kept.clear();
      lowest = std::move(numbered);
      if (kept.size() < most_ways) kept.push_back(std::move(next));
    }
  }
  ways = std::move(kept);
  return lowest;
}

std::string shape_text(const Tokens& tokens) {
  constexpr int alphabet = 26;
  std::string text;
  for (const int token : tokens) {
    const int number = token - first_letter;
    if (number >= alphabet) {
      text += "[" + std::to_string(number) + "]";
    } else {
      text += static_cast<char>(number < 0 ? token : 'A' + number);
    }
  }
  return text;
}

}  // namespace

std::string shape_of(const model::Puzzle& puzzle) {
  const model::Puzzle marked = with_marked_letters(puzzle);
  Numbering start{std::vector<int>(puzzle.symbols.size(), model::none)};
  if (puzzle.relations.size() != 1 || puzzle.relations[0].test != model::Test::equal)
    return shape_text(start.take(tokens_of(spell(marked))));
  const model::Relation& equation = puzzle.relations[0];
  // The side with more terms is the one whose order is free.
  std::vector<Tokens> terms = terms_of(marked, equation.left);
  std::vector<Tokens> others = terms_of(marked, equation.right);
  const bool is_turned = others.size() > terms.size();
  if (is_turned) terms = std::move(others);
  const Tokens result =
      start.take(tokens_of(spell_expression(marked, is_turned ? equation.left : equation.right)));
  std::ranges::sort(terms);
  start.placed.resize(terms.size());
  std::vector<Numbering> ways{start};
  std::string text;
  for (std::size_t count = 0; count < terms.size(); ++count)
    text += shape_text(place_next_term(terms, ways));
  return text.substr(std::string_view(" + ").size()) + " = " + shape_text(result);
}

}  // namespace sendmore::creating
