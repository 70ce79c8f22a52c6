#pragma once

#include <memory>

#include "creating/route.hpp"
#include "creating/words/phrase.hpp"
#include "creating/words/word_list.hpp"
#include "explaining/explain.hpp"
#include "sendmore/recipe.hpp"

namespace sendmore::creating {

// Each level of detail takes far longer than the one before.
enum class Detail : std::uint8_t { text, solution, grade, explanation };

// A made puzzle meets the recipe, and has at least the detail that was asked for.
struct Made {
  std::string text;
  model::Puzzle puzzle{};
  Assignment solution{};
  std::string phrase_digits{};
  explaining::Difficulty difficulty{};
  explaining::Explanation explanation{};
};

// A mark is a point on the route. Every place before `place` is done, and so are that many of its
// own results.
struct Mark {
  std::uint64_t place = 0;
  std::uint64_t results = 0;
};

// Another run of the same recipe can go on from a position.
struct Position {
  Mark mark;
  std::uint64_t puzzles = 0;
};

struct Run {
  int threads = 1;  // 0 means one on each core.
  Budget budget{};
  Detail detail = Detail::text;
  // Any thread may call this, to turn a puzzle into what is handed over.
  std::function<std::string(const Made&)> describe{};
  // These are called on the caller's thread, with the position up to date. `take` gets the puzzles
  // in order, and returns whether to go on. `pulse` is called often, with or without puzzles.
  // A puzzle that `is_known` is neither taken nor counted.
  std::function<bool(const std::string&)> is_known{};
  std::function<bool(const std::string&)> take{};
  std::function<void()> pulse{};
};

class Generator {
 public:
  // Any `saved_words` stand in for those of a theme or of the numbers. It throws InputError.
  explicit Generator(const Recipe& recipe, const std::vector<std::string>& saved_words = {});

  // Its defaults are filled in.
  [[nodiscard]] const Recipe& recipe() const { return recipe_; }
  // The words in use keep the order of their list.
  [[nodiscard]] const std::vector<std::string>& words() const { return words_; }
  [[nodiscard]] const std::vector<words::LeftOut>& left_out() const { return left_out_; }

  // With these as its `saved_words`, a later release would use the same words.
  [[nodiscard]] const std::vector<std::string>& words_to_save() const {
    return recipe_.numbers ? number_names_ : words_;
  }

  // A run moves the position along. It returns false if the budget cut it short.
  bool run(const Run& run, Position& position) const;

  [[nodiscard]] bool finished(const Position& position) const;
  [[nodiscard]] double fraction_done(const Position& position) const;

 private:
  class Runner;

  std::unique_ptr<Source> make_source(const std::vector<std::string>& saved_words);
  [[nodiscard]] bool complete(Made& made, Detail detail, const Budget& budget) const;

  Recipe recipe_;
  std::optional<std::uint64_t> seed_;
  std::optional<words::Phrase> phrase_;
  std::vector<std::string> words_;
  std::vector<std::string> number_names_;  // They run from 1 up, with none left out.
  std::vector<words::LeftOut> left_out_;
  std::unique_ptr<Source> source_;
  Route route_;
};

}  // namespace sendmore::creating
