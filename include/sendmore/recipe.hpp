#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "sendmore/rules.hpp"

namespace sendmore {

/// Which puzzles to create. The fields are the options of `sendmore generate`.
struct Recipe {
  struct Range {
    int least = 0;
    int most = 0;

    [[nodiscard]] bool has(int number) const { return number >= least && number <= most; }
  };
  enum class Form : std::uint8_t {
    usual,  ///< A sum from words; a long multiplication from a keyword or as a skeleton.
    sum,
    subtraction,
    product,
    long_multiplication,
    long_division,
    square_root,
    division,  ///< With no rows of working.
    grid,      ///< Three equations across and three down.
  };

  Rules rules{};

  // At most one of these five. `letters`, `ramp`, a grid, and a long form with a `phrase` need
  // none; any other recipe without one gives a few easy puzzles on a theme.
  std::optional<std::string> words{};    ///< Any UTF-8 text.
  std::optional<std::string> theme{};    ///< A built-in list, such as "animals".
  std::optional<std::string> numbers{};  ///< A language such as "en", for doubly true puzzles.
  std::optional<std::string> keyword{};  ///< Its letters stand for the digits.
  bool skeleton = false;                 ///< Digits are hidden, with no letters.

  std::string column{};      ///< With `words`: the text is a table, and this names a column.
  std::optional<int> max{};  ///< With `numbers`: the greatest number; by default 100.
  std::string key{};         ///< With `keyword`: the order of its digits; by default "0-9".
  std::vector<int> size{};   ///< With `keyword` or `skeleton`: the digits of each operand.

  Form form = Form::usual;
  std::optional<Range> addends{};  ///< Or factors. By default 2 to 3; with `numbers`, any.
  bool repeat_words = false;
  std::string total{};              ///< The word that every puzzle has as its total.
  std::vector<std::string> with{};  ///< Words that every puzzle has.

  bool all_digits = false;            ///< The solution uses every digit.
  std::optional<Range> difficulty{};  ///< Levels from 1 to 5.
  std::string phrase{};               ///< A message that the puzzle's letters can spell.

  /// With either of these the puzzles come in a varied order, the same for one seed everywhere.
  std::optional<std::uint64_t> seed{};
  std::optional<std::uint64_t> limit{};
  /// Only part `shard`, counted from 1, of `shards` parts.
  int shard = 1;
  int shards = 1;

  /// So many different letters. With no source of words, puzzles are made of symbols and digits.
  std::optional<Range> letters{};
  std::string symbols{};     ///< For puzzles without words: "shapes", "fruit", or those to use.
  std::string pattern{};     ///< A puzzle in which each {} is a word of the list.
  bool consecutive = false;  ///< The words follow one another in the text of `words`.
  bool ramp = false;         ///< The puzzles are spread evenly over the levels, easiest first.
  std::optional<std::uint64_t> best{};  ///< Only so many, the most elegant first.
};

}  // namespace sendmore
