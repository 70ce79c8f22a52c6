#pragma once

#include "engine/option_json.hpp"
#include "engine/session.hpp"

namespace sendmore::engine {

// This sets the puzzle out for the web page to draw. web/src/engine/protocol.ts has its shape.
Json board_json(const model::Puzzle& puzzle, const Style& style);

}  // namespace sendmore::engine
