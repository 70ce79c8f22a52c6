#pragma once

#include "core/model/puzzle.hpp"

// A puzzle's nodes, words and cells end with those of its questions and choices, which no rule
// applies to and no picture shows. These functions leave them out.
namespace sendmore::model {

std::span<const Node> own_nodes(const Puzzle& puzzle);
int own_word_count(const Puzzle& puzzle);
int own_cell_count(const Puzzle& puzzle);

// A person sees only these words. The working of a layout adds others, such as powers of the base.
std::vector<int> printed_words(const Puzzle& puzzle);

}  // namespace sendmore::model
