#include "core/model/operators/operators.hpp"

namespace sendmore::model {
namespace {

struct Index {
  std::array<const Operator*, static_cast<std::size_t>(Op::test) + 1> by_op{};
  std::array<const Operator*, static_cast<std::size_t>(Test::holds) + 1> by_test{};

  Index() {
    for (const auto table :
         {arithmetic_operators(), digit_operators(), condition_operators(), logic_operators()}) {
      for (const Operator& row : table)
        (row.op == Op::test ? by_test[static_cast<std::size_t>(row.test)]
                            : by_op[static_cast<std::size_t>(row.op)]) = &row;
    }
  }
};

const Index& operator_index() {
  static const Index index;
  return index;
}

const Operator* row_called(std::span<const Operator* const> rows, std::string_view name) {
  const auto found = std::ranges::find_if(
      rows, [name](const Operator* row) { return row != nullptr && row->name == name; });
  return found == rows.end() || name.empty() ? nullptr : *found;
}

std::vector<std::string> names_in(std::span<const Operator* const> rows) {
  std::vector<std::string> names;
  for (const Operator* row : rows) {
    if (row != nullptr && !row->name.empty()) names.emplace_back(row->name);
  }
  return names;
}

}  // namespace

const Operator& operator_of(Test test) {
  return *operator_index().by_test[static_cast<std::size_t>(test)];
}

const Operator& operator_of(const Node& node) {
  return node.op == Op::test ? operator_of(node.test)
                             : *operator_index().by_op[static_cast<std::size_t>(node.op)];
}

const Operator* function_called(std::string_view name) {
  return row_called(operator_index().by_op, name);
}
const Operator* condition_called(std::string_view name) {
  return row_called(operator_index().by_test, name);
}
std::vector<std::string> function_names() { return names_in(operator_index().by_op); }
std::vector<std::string> condition_names() { return names_in(operator_index().by_test); }

void find_operands(const Puzzle& puzzle, int left, int right, std::vector<int>& operands) {
  operands.clear();
  for (int node : {right, left}) {
    if (node == none) continue;
    for (; is_list(puzzle.nodes[node].op); node = puzzle.nodes[node].left)
      operands.push_back(puzzle.nodes[node].right);
    operands.push_back(node);
  }
  std::ranges::reverse(operands);
}

}  // namespace sendmore::model
