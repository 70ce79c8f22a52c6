#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <string_view>

#include "core/budget.hpp"
#include "creating/words/word_list.hpp"
#include "sendmore/recipe.hpp"

namespace sendmore::creating {

// It takes a puzzle with exactly one solution, as a line for `solve`, and returns whether to go on.
using Emit = std::function<bool(std::string_view)>;

// A source divides all the puzzles of one kind into numbered units that can be searched in any
// order. A unit gives the same puzzles in the same order on every run and every machine, and no
// puzzle comes from two units, unless the source is endless. Many units may be empty.
class Source {
 public:
  // A searcher takes one unit, and ends early once the budget is spent. It belongs to one thread.
  using Searcher = std::function<void(std::uint64_t unit, const Emit& emit)>;

  Source() = default;
  Source(const Source&) = delete;
  Source& operator=(const Source&) = delete;
  virtual ~Source() = default;

  [[nodiscard]] virtual std::uint64_t units() const = 0;
  // In a second round the units are numbered on from `units()`. It starts when the first is over.
  [[nodiscard]] virtual int rounds() const { return 1; }
  // An endless source draws at random. It is used up when so many units in a row bring nothing new.
  [[nodiscard]] virtual std::uint64_t patience() const { return UINT64_MAX; }
  // The source must outlive the searcher.
  [[nodiscard]] virtual Searcher new_searcher(const Budget& budget) const = 0;
};

// This is what a source is made from, and what it reports of its words.
struct Ingredients {
  const Recipe& recipe;
  std::optional<std::uint64_t> seed;
  std::vector<std::string> saved_words;  // They stand in for those of a theme or of the numbers.

  std::vector<std::string> words{};          // Those in use keep the order of their list.
  std::vector<std::string> words_to_save{};  // It is empty if they are the same.
  std::vector<words::LeftOut> left_out{};
};

}  // namespace sendmore::creating
