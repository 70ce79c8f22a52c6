#pragma once

#include <optional>

#include "showing/explanation.hpp"

namespace sendmore::showing {

struct SecretMessage {
  std::string digits;  // It is like "9567 1085", or empty for no message.
  std::string text;
};

struct Exercise {
  model::Puzzle puzzle;
  Assignment solution;
  Count count = 1;  // A puzzle may have more solutions, if its question has just one answer.
  solving::Answers answers{};
  SecretMessage message{};
  std::optional<Explained> worked{};
  std::string key_order{};  // It is empty if nothing says in which order a keyword would stand.
  int points = 0;
};

struct Worksheet {
  std::string title;
  bool letter_paper = false;  // The other paper is A4.
  bool has_decode_tables = false;
  std::vector<Exercise> exercises{};
};

// The puzzle, its letter table and its message must share a page of either size.
bool fits_on_a_page(const Exercise& exercise);

// The document has the puzzles, then on new pages the key and any worked solutions.
std::string worksheet_html(const Worksheet& worksheet);

}  // namespace sendmore::showing
