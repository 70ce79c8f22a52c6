#pragma once

#include "core/model/puzzle.hpp"

namespace sendmore::model {

// A reading is one way to take the rows of a drawing that has lost its signs or its indentation.
struct Reading {
  Puzzle puzzle;
  std::string name;  // It completes "Read …": "as a sum". It is empty if the rows left no doubt.
};

// A notation is one way to take the marks of a text, such as an x or a comma.
struct Notation {
  std::vector<Reading> readings;  // There is at least one, and the likeliest comes first.
  std::string layout_advice{};    // It tells the user how to remove the doubt among them.
  std::string name{};             // It completes "Read …", and is empty for the literal notation.
  std::string advice{};
  std::string_view concerns{};  // It is as in a `Note`.
};

// The likeliest comes first. Nearly always there is one notation, with one reading.
using Readings = std::vector<Notation>;

}  // namespace sendmore::model
