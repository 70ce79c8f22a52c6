#include "solving/questions/tuple_set.hpp"

#include "sendmore/error.hpp"
#include "solving/questions/exact_value.hpp"

namespace sendmore::solving {

TupleSet::TupleSet(const model::Puzzle& puzzle, const model::Question& question)
    : puzzle_(puzzle), question_(question) {
  std::vector<int> roots;
  if (!question.frame.empty()) find_operands(puzzle, question.expression.root, model::none, roots);
  for (const int root : roots) {
    int first = root;
    while (puzzle.nodes[first].left != model::none) first = puzzle.nodes[first].left;
    items_.push_back({first, root});
  }
}

bool TupleSet::Less::operator()(const std::vector<Exact>& a, const std::vector<Exact>& b) const {
  return std::ranges::lexicographical_compare(a, b, [](const Exact& x, const Exact& y) {
    return x.defined() && (!y.defined() || compare(x, y) < 0);
  });
}

void TupleSet::add(lower::Calculator& calculator, AssignmentView digits) {
  std::vector<Exact> tuple;
  tuple.reserve(items_.size());
  for (const model::Expression item : items_)
    tuple.push_back(exact_value(puzzle_, calculator, item, digits));
  tuples_.insert(std::move(tuple));
  check_limit();
}

void TupleSet::absorb(TupleSet& other) {
  tuples_.merge(other.tuples_);
  check_limit();
}

void TupleSet::check_limit() const {
  constexpr std::size_t most_values = 500'000;
  if (tuples_.size() * items_.size() > most_values)
    throw InputError("the answer has more than the limit of 500,000 values in all");
}

// In a template a word keeps its leading zeros, as the digits of a coordinate must.
std::vector<std::string> TupleSet::written() const {
  std::vector<std::string> all;
  for (const std::vector<Exact>& tuple : tuples_) {
    std::string& text = all.emplace_back(question_.frame[0]);
    for (std::size_t i = 0; i < tuple.size(); ++i) {
      const model::Node& node = puzzle_.nodes[items_[i].root];
      const std::string value =
          tuple[i].defined() ? tuple[i].to_string(puzzle_.rules.base) : "undefined";
      if (question_.is_template && node.op == model::Op::word)
        text.append(puzzle_.cells_of(node.word).size() - value.size(), '0');
      text += value + question_.frame[i + 1];
    }
  }
  return all;
}

}  // namespace sendmore::solving
