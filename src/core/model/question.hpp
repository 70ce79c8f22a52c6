#pragma once

#include <cstdint>
#include <string>
#include <vector>

namespace sendmore::model {

// An expression is the nodes `first` to `root` of `Puzzle::nodes`, both included.
struct Expression {
  int first = 0;
  int root = 0;
};

// A question asks about the solutions, and changes none of them.
struct Question {
  enum class Kind : std::uint8_t {
    values,          // What is E?
    maximum,         // What is the largest possible value of E?
    minimum,         // What is the smallest?
    value_count,     // How many values can E take?
    value_total,     // What is the sum of all the values that E can take?
    solution_count,  // How many solutions are there? It has no expression.
  };

  Kind kind = Kind::values;
  Expression expression{};
  // If it asks for several values at once, its expression is a list, and these texts stand before,
  // between and after them: "(", ", " and ")", or those of a template.
  std::vector<std::string> frame{};
  bool is_template = false;
};

struct Choice {
  enum class Kind : std::uint8_t {
    values,         // `terms` has a constant for each question, in order: "6", or "2, 5".
    entries,        // `terms` has a letter or word, then its constant, and so on: "A = 2, B = 5".
    none_of_these,  // It fits if no other choice does, and the answer is settled.
    undetermined,   // "Cannot be determined" fits if the question has several answers.
  };

  Kind kind = Kind::values;
  std::string label;  // It is as typed, without its brackets: "b".
  std::string text;   // It is as typed: "6".
  std::vector<Expression> terms{};
};

}  // namespace sendmore::model
