#pragma once

#include "showing/explanation.hpp"

// These pieces of HTML serve a worksheet or a notebook. They go inside an element of class
// "sendmore", and take their typeface, size and colour from it.
namespace sendmore::showing {

// The CSS of the pieces touches nothing outside that class.
std::string_view html_style();

// This puts a piece inside such an element, together with the CSS.
std::string styled(const std::string& html);

// A puzzle shrinks to fit its room, which is measured in ems of the text around it.
struct Room {
  double width = 45;
  double height = 38;
};

struct PuzzleLook {
  bool boxes = false;  // Each letter is the label of a box to write in, if there is room.

  Room room{};
};

// A puzzle without a layout becomes a line that wraps. Any `digits` replace the symbols.
std::string puzzle_html(const model::Puzzle& puzzle, AssignmentView digits = {},
                        const PuzzleLook& look = {});
// A puzzle that would be too small to read does not fit, and `puzzle_html` overflows the room.
bool puzzle_fits(const model::Puzzle& puzzle, Room room);

// Its letters are all shapes or pictures.
bool is_pictorial(const model::Puzzle& puzzle);

// The letters stand in alphabetical order, each over an empty box, or with `digits` over its digit.
std::string letter_table_html(const model::Puzzle& puzzle, AssignmentView digits = {});

std::string proof_html(const Explained& explained);

}  // namespace sendmore::showing
