#include "core/model/own_parts.hpp"

namespace sendmore::model {

std::span<const Node> own_nodes(const Puzzle& puzzle) {
  int count = 0;
  for (const Relation& relation : puzzle.relations) count = std::max(count, relation.last() + 1);
  return std::span(puzzle.nodes).first(count);
}

int own_word_count(const Puzzle& puzzle) {
  int count = 0;
  for (const Node& node : own_nodes(puzzle)) count = std::max(count, node.word + 1);
  for (const Row& row : puzzle.layout.rows) count = std::max(count, row.word + 1);
  return count;
}

int own_cell_count(const Puzzle& puzzle) {
  int count = 0;
  for (const Word word : std::span(puzzle.words).first(own_word_count(puzzle)))
    count = std::max(count, word.first + word.length);
  return count;
}

std::vector<int> printed_words(const Puzzle& puzzle) {
  std::vector<int> words;
  words.reserve(puzzle.words.size());
  for (const Row& row : puzzle.layout.rows) words.push_back(row.word);
  if (!words.empty()) return words;
  for (const Node& node : own_nodes(puzzle)) {
    if (node.op == Op::word) words.push_back(node.word);
  }
  return words;
}

}  // namespace sendmore::model
