#pragma once

#include "engine/option_json.hpp"
#include "engine/session.hpp"

namespace sendmore::engine {

// This sets the puzzle out for the web page to draw. web/src/engine/protocol.ts has its shape.
// This names a puzzle for a heading or a list, with the signs of a schoolbook.
std::string title_of(const model::Puzzle& puzzle);

Json board_json(const model::Puzzle& puzzle, const Style& style);

}  // namespace sendmore::engine
