#pragma once

#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "sendmore/error.hpp"
#include "sendmore/rules.hpp"

namespace sendmore {

namespace model {
struct Puzzle;
}

/// A puzzle and its rules. It never changes, is cheap to copy, and may be shared between threads.
class Puzzle {
 public:
  /// Reads UTF-8 text. Throws InputError.
  explicit Puzzle(std::string_view text, const Rules& rules = {});

  /// How it was read, on one line: "SEND + MORE = MONEY".
  [[nodiscard]] std::string text() const;
  /// Its letters in order of first appearance, each as first typed.
  [[nodiscard]] std::vector<std::string> letters() const;
  /// The rules in force: those given, and any that the text states.
  [[nodiscard]] const Rules& rules() const;
  /// Sentences for the user, where the text could have been read in another way.
  [[nodiscard]] const std::vector<std::string>& notes() const;

 private:
  friend struct PuzzleAccess;

  explicit Puzzle(std::shared_ptr<const model::Puzzle> model);

  std::shared_ptr<const model::Puzzle> model_;
  std::vector<std::string> notes_;
};

}  // namespace sendmore
