#include "core/model/spelling.hpp"

#include <cstdlib>
#include <string_view>
#include <utility>

#include "core/model/operators/operators.hpp"

namespace sendmore::model {
namespace {

// "is not prime", "is divisible by ", " < "
std::string words_of(Test test, bool negated) {
  const Operator& row = operator_of(test);
  if (row.name.empty()) return std::string(row.signs.between);
  return (negated ? " is not " : " is ") + std::string(row.name) +
         (row.takes == Operator::Takes::two ? " " : "");
}

struct Speller {
  const Puzzle& puzzle;
  AssignmentView digits{};
  bool in_pieces = false;
  std::string text{};
  std::vector<Piece> pieces{};  // They come before the text.

  void end_piece() {
    if (!text.empty()) pieces.push_back({std::exchange(text, {})});
  }

  void add_cells(int first, int length) {
    for (int index = first; index < first + length; ++index) {
      const Cell cell = puzzle.cells[index];
      if (!cell.is_symbol() || !digits.empty()) {
        text += digit_character(cell.digit_in(digits));
      } else if (in_pieces) {
        end_piece();
        pieces.push_back({puzzle.symbols[cell.symbol()].name, index});
      } else {
        text += puzzle.symbols[cell.symbol()].name;
      }
    }
  }

  void add_with_point(const Node& node) {
    const auto [first, length] = puzzle.words[puzzle.nodes[node.left].word];
    const int decimals = puzzle.words[puzzle.nodes[node.right].word].length - 1;
    add_cells(first, length - decimals);
    text += '.';
    add_cells(first + length - decimals, decimals);
  }

  void add_expression(int root) {
    struct Pending {
      int node;  // It is `none` for plain text.
      std::string text;
    };
    std::vector<Pending> stack{{root, {}}};
    while (!stack.empty()) {
      const Pending next = std::move(stack.back());
      stack.pop_back();
      text += next.text;
      if (next.node == none) continue;
      const Node& node = puzzle.nodes[next.node];
      if (node.bracketed) {
        text += '(';
        stack.push_back({none, ")"});
      }
      if (node.label != none) {
        text += puzzle.labels[node.label];
      } else if (node.pointed) {
        add_with_point(node);
      } else if (node.repeats) {
        const auto [first, length] = puzzle.words[node.word];
        add_cells(first, node.whole_places);
        text += '.';
        add_cells(first + node.whole_places, length - node.whole_places);
        text += "...";
      } else if (node.op == Op::test) {
        stack.push_back({node.right, words_of(node.test, node.negated)});
        stack.push_back({node.left, {}});
      } else if (node.op == Op::word) {
        add_cells(puzzle.words[node.word].first, puzzle.words[node.word].length);
      } else {
        const Operator& row = operator_of(node);
        const bool is_call = row.signs.before.empty() && !row.name.empty();
        const Operator::Signs signs =
            is_call ? Operator::Signs{"(", node.right == none ? "" : ", ", ")"} : row.signs;
        if (is_call) text += row.name;
        stack.push_back({none, std::string(signs.after)});
        stack.push_back({node.right, std::string(signs.between)});
        stack.push_back({node.left, std::string(signs.before)});
      }
    }
  }

  void add_predicate(const Relation& relation) {
    text += words_of(relation.test, relation.negated);
    if (relation.right != none) add_expression(relation.right);
  }
};

std::vector<Speller> spelt_statements(const Speller& empty, bool with_working) {
  std::vector<Speller> all;
  for (const Relation& relation : empty.puzzle.relations) {
    if (!relation.chained) {
      if (!with_working && relation.row != none) continue;
      all.emplace_back(empty).add_expression(relation.left);
    }
    all.back().add_predicate(relation);
  }
  return all;
}

std::vector<std::string> statements(const Puzzle& puzzle, AssignmentView digits,
                                    bool with_working) {
  std::vector<std::string> texts;
  for (Speller& statement : spelt_statements({puzzle, digits}, with_working))
    texts.push_back(std::move(statement.text));
  return texts;
}

std::string joined(const std::vector<std::string>& texts) {
  std::string all;
  for (const std::string& text : texts) all += (all.empty() ? "" : "; ") + text;
  return all;
}

}  // namespace

std::string spell_number(const Puzzle& puzzle, std::int64_t value) {
  const int base = puzzle.rules.base;
  std::string text;
  for (std::int64_t rest = value; rest != 0 || text.empty(); rest /= base)
    text.insert(text.begin(), digit_character(std::abs(static_cast<int>(rest % base))));
  return value < 0 ? "-" + text : text;
}

std::string spell_word(const Puzzle& puzzle, int word, AssignmentView digits) {
  Speller speller{puzzle, digits};
  speller.add_cells(puzzle.words[word].first, puzzle.words[word].length);
  return speller.text;
}

std::string spell_expression(const Puzzle& puzzle, int root, AssignmentView digits) {
  Speller speller{puzzle, digits};
  speller.add_expression(root);
  return speller.text;
}

std::string spell_relation(const Puzzle& puzzle, const Relation& relation, AssignmentView digits) {
  Speller speller{puzzle, digits};
  speller.add_expression(relation.left);
  speller.add_predicate(relation);
  return speller.text;
}

std::vector<std::vector<Piece>> statements_in_pieces(const Puzzle& puzzle) {
  std::vector<std::vector<Piece>> all;
  for (Speller& statement : spelt_statements({.puzzle = puzzle, .in_pieces = true}, true)) {
    statement.end_piece();
    all.push_back(std::move(statement.pieces));
  }
  return all;
}

std::vector<std::string> spell_statements(const Puzzle& puzzle, AssignmentView digits) {
  return statements(puzzle, digits, true);
}

std::string spell(const Puzzle& puzzle, AssignmentView digits) {
  return joined(statements(puzzle, digits, true));
}

Puzzle with_digits_shown(Puzzle puzzle, const Domains& digits) {
  for (int symbol = 0; symbol < size_of(puzzle.symbols); ++symbol) {
    if (!digits[symbol].single()) continue;
    const std::string digit = std::to_string(digits[symbol].lowest());
    puzzle.symbols[symbol] = {digit.size() == 1 ? digit : "(" + digit + ")"};
  }
  return puzzle;
}

Puzzle with_digits_shown(const Puzzle& puzzle, AssignmentView digits) {
  Domains settled;
  for (const Digit digit : digits) settled.push_back(DigitSet::of(digit));
  return with_digits_shown(puzzle, settled);
}

std::string spell_briefly(const Puzzle& puzzle, AssignmentView digits) {
  return joined(statements(puzzle, digits, false));
}

}  // namespace sendmore::model
