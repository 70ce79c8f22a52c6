#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "core/model/question.hpp"

namespace sendmore::solving {

struct Answer {
  // The values ascend and are in the puzzle's base, with "undefined" last. A count is in decimal.
  // If the search is incomplete these are the values so far, and a count or a total has none.
  std::vector<std::string> values;
  std::uint64_t solutions = 0;  // So many attain an optimum.
};

enum class Fit : std::uint8_t {
  unknown,   // The search is incomplete, or the choices have nothing to be held to.
  no,        // It is true of no solution.
  possible,  // It is true of some solutions, but not of all.
  yes,
};

struct Answers {
  std::vector<Answer> to_questions;
  std::vector<Fit> fits;  // It is indexed by choice.
  bool complete = true;
};

inline bool is_optimum(const model::Question& question) {
  return question.kind == model::Question::Kind::maximum ||
         question.kind == model::Question::Kind::minimum;
}

}  // namespace sendmore::solving
