#pragma once

#include <string_view>
#include <vector>

#include "core/budget.hpp"
#include "creating/sources/long_forms/working.hpp"
#include "sendmore/rules.hpp"

// A trial reads a line back as `solve` would, and holds it to the working that it was made from.
namespace sendmore::creating {

struct Trial {
  // Over all readings of the line there is one solution, the working. It is false if time ran out.
  bool unique = false;
  // If another solution was found, these are its digits in the order of the working's.
  std::vector<Digit> rival;
};

Trial try_line(std::string_view line, const Working& working, const Rules& rules,
               const Budget& budget);

// `solve` gives each reading only so much work before it chooses. For a line that passed its trial,
// this says whether that is enough to rule out all readings but the right one.
bool reading_is_settled(std::string_view line, const Rules& rules);

}  // namespace sendmore::creating
