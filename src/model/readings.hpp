#pragma once

#include "model/puzzle.hpp"

namespace sendmore::model {

struct Reading {
  Puzzle puzzle;
  std::string name;  // Completes "Read …": "as a sum". Empty if the text left no doubt.
};

// The ways in which a text can be read, likeliest first. Nearly always there is just one.
struct Readings {
  std::vector<Reading> all;
  std::string advice;  // How the user can remove the doubt.
};

}  // namespace sendmore::model
