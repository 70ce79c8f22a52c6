#include "explaining/setup/names.hpp"

#include "core/model/columns.hpp"
#include "core/model/own_parts.hpp"

namespace sendmore::explaining {
namespace {

using model::Role;

// This gives the name of the printed word that holds the cell, and that word.
std::pair<std::string, model::Word> word_around(const model::Puzzle& puzzle, int cell) {
  const auto holds = [&](int word) {
    return cell >= puzzle.words[word].first &&
           cell < puzzle.words[word].first + puzzle.words[word].length;
  };
  const model::Layout layout =
      puzzle.relations.size() == 1 ? model::layout_in_columns(puzzle) : puzzle.layout;
  for (int row = 0; row < size_of(layout.rows); ++row) {
    if (holds(layout.rows[row].word))
      return {row_name(layout, row), puzzle.words[layout.rows[row].word]};
  }
  int number = 0;
  for (const model::Node& node : puzzle.nodes) {
    if (node.op != model::Op::word) continue;
    ++number;
    const bool is_answer = puzzle.relations.size() == 1 && number > 2 &&
                           &node == &puzzle.nodes[std::max(0, puzzle.relations[0].right)];
    const bool is_alone = puzzle.relations.size() == 1 &&
                          puzzle.relations[0].test >= model::Test::divisible &&
                          &node == &puzzle.nodes[puzzle.relations[0].left];
    if (holds(node.word) && is_alone) return {"the number", puzzle.words[node.word]};
    if (holds(node.word))
      return {is_answer ? "the answer" : "the " + ordinal(number) + " number",
              puzzle.words[node.word]};
  }
  return {"a number", {cell, 1}};
}

}  // namespace

std::string ordinal(int number) {
  constexpr std::array words{"first", "second",  "third",  "fourth", "fifth",
                             "sixth", "seventh", "eighth", "ninth",  "tenth"};
  constexpr std::array endings{"th", "st", "nd", "rd"};
  if (number <= size_of(words)) return words[number - 1];
  return std::to_string(number) +
         endings[number % 10 < 4 && number % 100 / 10 != 1 ? number % 10 : 0];
}

std::string place_name(int base, int place) {
  constexpr std::array names{
      "ones", "tens", "hundreds", "thousands", "ten thousands", "hundred thousands", "millions"};
  return place == 0 || (base == 10 && place < size_of(names))
             ? names[place]
             : "column " + std::to_string(place + 1);
}

std::string row_name(const model::Layout& layout, int row) {
  const bool root = layout.form == model::Form::root;
  const Role role = layout.rows[row].role;
  if (layout.form == model::Form::sum)
    return row + 1 == size_of(layout.rows) ? "the answer" : "the " + ordinal(row + 1) + " number";
  switch (role) {
    case Role::multiplicand: return "the top number";
    case Role::multiplier: return "the multiplier";
    case Role::dividend: return root ? "the radicand" : "the dividend";
    case Role::divisor: return "the divisor";
    case Role::quotient: return root ? "the root" : "the quotient";
    case Role::total: return "the product";
    default: return "the " + ordinal(row - (layout.form == model::Form::division ? 2 : 1)) + " row";
  }
}

std::string run_name(const model::Puzzle& puzzle, model::Word run) {
  const auto cells = std::span(puzzle.cells).subspan(run.first, run.length);
  std::string spelled;
  bool blanks = false;
  for (const model::Cell cell : cells) {
    blanks = blanks || (cell.is_symbol() && puzzle.symbols[cell.symbol()].blank);
    spelled += cell.is_symbol() ? puzzle.symbols[cell.symbol()].name
                                : std::string(1, digit_character(cell.digit()));
  }
  if (!blanks) return spelled;
  const auto [name, word] = word_around(puzzle, run.first);
  const bool at_end = run.first + run.length == word.first + word.length;
  if (run.length == word.length) return name;
  if (run.length == 1)
    return name + "'s " + (at_end ? "last" : ordinal(run.first - word.first + 1)) + " digit";
  if (run.first == word.first) return "the start of " + name;
  return (at_end ? "the last " + std::to_string(run.length) + " digits of " : "the middle of ") +
         name;
}

std::string symbol_name(const model::Puzzle& puzzle, int symbol) {
  if (!puzzle.symbols[symbol].blank) return puzzle.symbols[symbol].name;
  const auto cell = std::ranges::find(puzzle.cells, model::Cell::of_symbol(symbol));
  return run_name(puzzle, {static_cast<int>(cell - puzzle.cells.begin()), 1});
}

std::string capitalised(std::string text) {
  // A small letter of the puzzle stays as it is, so only our own words are changed.
  for (const std::string_view word :
       {"the ", "a ", "no ", "nothing ", "step ", "column ", "ones", "tens", "ten ", "hundred",
        "thousands", "millions", "all ", "it ", "there ", "last ", "row ", "in the "}) {
    if (text.starts_with(word) && (word != "a " || text.starts_with("a carry")))
      text[0] = static_cast<char>(text[0] - 'a' + 'A');
  }
  return text;
}

std::string listed(const std::vector<std::string>& items, const char* last) {
  std::string text;
  for (std::size_t i = 0; i < items.size(); ++i) {
    if (i > 0) text += i + 1 == items.size() ? last : ", ";
    text += items[i];
  }
  return text;
}

}  // namespace sendmore::explaining
