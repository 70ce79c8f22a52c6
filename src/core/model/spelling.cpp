#include "core/model/spelling.hpp"

#include <cstdlib>
#include <string_view>

namespace sendmore::model {
namespace {

// What stands before, between and after the operands.
struct Signs {
  std::string_view before;
  std::string_view between;
  std::string_view after;
};

Signs signs_of(Op op) {
  switch (op) {
    case Op::word: return {};
    case Op::negate: return {"-", "", ""};
    case Op::square_root: return {"√", "", ""};
    case Op::cube_root: return {"∛", "", ""};
    case Op::factorial: return {"", "", "!"};
    case Op::add: return {"", " + ", ""};
    case Op::subtract: return {"", " - ", ""};
    case Op::multiply: return {"", " * ", ""};
    case Op::divide: return {"", " / ", ""};
    case Op::floor_divide: return {"", " // ", ""};
    case Op::remainder: return {"", " % ", ""};
    case Op::power: return {"", "^", ""};
    case Op::gcd: return {"gcd(", ", ", ")"};
    case Op::lcm: return {"lcm(", ", ", ")"};
  }
  return {};
}

// The relation without its left side.
std::string predicate(const Puzzle& puzzle, const Relation& relation, AssignmentView digits) {
  const std::string is = relation.negated ? " is not " : " is ";
  const std::string right =
      relation.right == none ? "" : spell_expression(puzzle, relation.right, digits);
  switch (relation.test) {
    case Test::equal: return " = " + right;
    case Test::not_equal: return " != " + right;
    case Test::less: return " < " + right;
    case Test::less_equal: return " <= " + right;
    case Test::greater: return " > " + right;
    case Test::greater_equal: return " >= " + right;
    case Test::divisible: return is + "divisible by " + right;
    case Test::prime: return is + "prime";
    case Test::square: return is + "square";
    case Test::cube: return is + "cube";
    case Test::odd: return is + "odd";
    case Test::even: return is + "even";
  }
  return {};
}

std::vector<std::string> statements(const Puzzle& puzzle, AssignmentView digits,
                                    bool with_working) {
  std::vector<std::string> texts;
  for (const Relation& relation : puzzle.relations) {
    if (relation.chained) {
      texts.back() += predicate(puzzle, relation, digits);
    } else if (with_working || relation.row == none) {
      texts.push_back(spell_relation(puzzle, relation, digits));
    }
  }
  return texts;
}

std::string spell_cells(const Puzzle& puzzle, std::span<const Cell> cells, AssignmentView digits) {
  std::string text;
  for (const Cell cell : cells) {
    if (cell.is_symbol() && digits.empty()) {
      text += puzzle.symbols[cell.symbol()].name;
    } else {
      text += digit_character(cell.digit_in(digits));
    }
  }
  return text;
}

std::string spell_with_point(const Puzzle& puzzle, const Node& node, AssignmentView digits) {
  const auto cells = puzzle.cells_of(puzzle.nodes[node.left].word);
  const std::size_t decimals = puzzle.cells_of(puzzle.nodes[node.right].word).size() - 1;
  return spell_cells(puzzle, cells.first(cells.size() - decimals), digits) + "." +
         spell_cells(puzzle, cells.last(decimals), digits);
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
  return spell_cells(puzzle, puzzle.cells_of(word), digits);
}

std::string spell_expression(const Puzzle& puzzle, int root, AssignmentView digits) {
  struct Pending {
    int node;  // `none` for plain text.
    std::string_view text;
  };
  std::string text;
  std::vector<Pending> stack{{root, {}}};
  while (!stack.empty()) {
    const Pending next = stack.back();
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
      text += spell_with_point(puzzle, node, digits);
    } else if (node.op == Op::word) {
      text += spell_word(puzzle, node.word, digits);
    } else {
      const Signs signs = signs_of(node.op);
      stack.push_back({none, signs.after});
      stack.push_back({node.right, signs.between});
      stack.push_back({node.left, signs.before});
    }
  }
  return text;
}

std::string spell_relation(const Puzzle& puzzle, const Relation& relation, AssignmentView digits) {
  return spell_expression(puzzle, relation.left, digits) + predicate(puzzle, relation, digits);
}

std::vector<std::string> spell_statements(const Puzzle& puzzle, AssignmentView digits) {
  return statements(puzzle, digits, true);
}

std::string spell(const Puzzle& puzzle, AssignmentView digits) {
  return joined(statements(puzzle, digits, true));
}

std::string spell_briefly(const Puzzle& puzzle, AssignmentView digits) {
  return joined(statements(puzzle, digits, false));
}

}  // namespace sendmore::model
