#pragma once

#include "core/model/puzzle.hpp"

namespace sendmore::model {

// One way to take the rows of a drawing that has lost its signs or its indentation.
struct Reading {
  Puzzle puzzle;
  std::string name;  // Completes "Read …": "as a sum". Empty if the rows left no doubt.
};

// One way to take the marks of a text, such as an x or a comma.
struct Notation {
  std::vector<Reading> readings;  // Likeliest first, and never none.
  std::string layout_advice{};    // How the user can remove the doubt among them.
  std::string name{};             // Completes "Read …". Empty for the literal notation.
  std::string advice{};
  std::string_view concerns{};  // It is as in a `Note`.
};

// Likeliest first. Nearly always there is one notation, with one reading.
using Readings = std::vector<Notation>;

}  // namespace sendmore::model
