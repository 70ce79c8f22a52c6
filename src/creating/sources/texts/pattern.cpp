#include "creating/sources/texts/pattern.hpp"

#include "core/model/spelling.hpp"
#include "core/text/lines.hpp"
#include "creating/shape.hpp"
#include "creating/sources/read_back.hpp"
#include "sendmore/error.hpp"
#include "solving/first_solutions.hpp"

namespace sendmore::creating {

Pattern::Pattern(const std::string& typed, Rules rules) : rules_(std::move(rules)) {
  constexpr std::string_view hole = "{}";
  constexpr int most_holes = 8;
  constexpr std::size_t most_bytes = 2000;
  for (std::size_t from = 0; from <= typed.size();) {
    const std::size_t at = std::min(typed.find(hole, from), typed.size());
    pieces_.push_back(typed.substr(from, at - from));
    from = at + hole.size();
  }
  const Message option = Message::option("pattern");
  if (holes() < 1 || holes() > most_holes || typed.size() > most_bytes ||
      std::ranges::any_of(typed, text::is_line_end))
    throw InputError(option +
                     ": expected a short line with 1 to 8 holes, such as SEND + {} = MONEY");
  // The numbers that stand in for the words must stay numbers, and the blanks must be free.
  rules_.digits_as_letters = rules_.blanks_differ = false;
  model::Puzzle puzzle;
  try {
    puzzle = with_numbers(0, 0);
  } catch (const InputError& error) {
    throw InputError("in " + option + ", with a number in each hole: " + error.message(), 0, 0,
                     error.excerpt());
  }
  for (const model::Symbol& symbol : puzzle.symbols) {
    if (!symbol.blank) letters_.push_back(symbol.name);
  }
  for (int word = 0; word < size_of(puzzle.words); ++word)
    words_.push_back(spell_word(puzzle, word));
  twins_.assign(holes(), model::none);
  for (int later = 1; later < holes(); ++later) {
    for (int earlier = 0; earlier < later; ++earlier) {
      if (shape_of(with_numbers(earlier, later)) == shape_of(puzzle)) twins_[later] = earlier;
    }
  }
}

model::Puzzle Pattern::with_numbers(int swapped, int with) const {
  std::vector<std::string> numbers;
  numbers.reserve(holes());
  for (int hole = 0; hole < holes(); ++hole) numbers.emplace_back(hole + 2, '1');
  std::swap(numbers[swapped], numbers[with]);
  return read_back(filled(numbers), rules_);
}

std::string Pattern::filled(std::span<const std::string> words) const {
  std::string line = pieces_[0];
  for (int hole = 0; hole < holes(); ++hole) (line += words[hole]) += pieces_[hole + 1];
  return line;
}

bool Pattern::allows_lengths(std::span<const int> lengths) const try {
  constexpr std::uint64_t most_work = 300'000;
  std::vector<std::string> blanks;
  for (const int length : lengths) blanks.emplace_back(length, '?');
  const solving::FirstSolutions first =
      solving::first_solutions(read_back(filled(blanks), rules_), 1, {}, 1, most_work);
  return first.cut_short || !first.found.empty();
} catch (const InputError&) {
  return true;
}

}  // namespace sendmore::creating
