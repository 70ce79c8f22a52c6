#pragma once

#include <memory>

#include "creating/route.hpp"
#include "creating/words/phrase.hpp"
#include "explaining/explain.hpp"

namespace sendmore::creating {

// Each level of detail takes far longer than the one before.
enum class Detail : std::uint8_t { text, solution, grade, explanation };

// A made puzzle meets the recipe, and has at least the detail that was asked for.
struct Made {
  std::string text;
  model::Puzzle puzzle{};
  Assignment solution{};
  std::string shape{};
  std::string phrase_digits{};
  explaining::Difficulty difficulty{};
  explaining::Explanation explanation{};
};

bool uses_every_digit(const Made& made);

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
  // A puzzle that `is_known` is neither taken nor counted. `miss` hears of each that has one
  // solution but another level, and returns whether to go on.
  std::function<bool(const std::string&)> is_known{};
  std::function<bool(const std::string&)> take{};
  std::function<bool()> miss{};
  std::function<void()> pulse{};
  // A sample that goes on from a position holds these puzzles, and repeats none of their shapes.
  std::vector<std::string> held{};
};

// A maker hands over the puzzles of a recipe in a fixed order.
class Maker {
 public:
  Maker() = default;
  Maker(const Maker&) = delete;
  Maker& operator=(const Maker&) = delete;
  virtual ~Maker() = default;

  // A run moves the position along. It returns false if the budget cut it short.
  virtual bool run(const Run& run, Position& position) const = 0;
  [[nodiscard]] virtual bool finished(const Position& position) const = 0;
  [[nodiscard]] virtual double fraction_done(const Position& position) const = 0;
  [[nodiscard]] virtual const Ingredients& ingredients() const = 0;
};

// The recipe must be complete. Any `saved_words` stand in for those of a theme or of the numbers.
// It throws InputError.
std::unique_ptr<Maker> maker_for(const Recipe& recipe, const std::vector<std::string>& saved_words);

// The generator hands over the puzzles of one source as it finds them.
class Generator final : public Maker {
 public:
  explicit Generator(Recipe recipe, const std::vector<std::string>& saved_words = {});

  bool run(const Run& run, Position& position) const override;
  [[nodiscard]] bool finished(const Position& position) const override;
  [[nodiscard]] double fraction_done(const Position& position) const override;
  [[nodiscard]] const Ingredients& ingredients() const override { return ingredients_; }

  enum class Fit : std::uint8_t { yes, other_level, no };
  // This works out as much as is wanted, and says whether the puzzle passes the filters.
  Fit complete(Made& made, Detail detail, const Budget& budget) const;

 private:
  class Runner;

  Recipe recipe_;
  std::optional<words::Phrase> phrase_;
  Ingredients ingredients_;
  std::unique_ptr<Source> source_;
  Route route_;
};

}  // namespace sendmore::creating
