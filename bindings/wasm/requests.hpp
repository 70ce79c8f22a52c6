#pragma once

#include <functional>

#include "showing/json/json.hpp"

// What the page asks of the engine. web/src/engine/protocol.ts has the shape of each request and
// reply. Each of these throws InputError on bad input.
namespace sendmore::wasm {

using showing::Json;
// Takes news of long work, before its reply.
using Report = std::function<void(const Json&)>;

Json read(const Json& request);
Json solve(const Json& request);
Json mark(const Json& request);
Json hint(const Json& request);
Json explain(const Json& request);
Json themes();
Json generate(const Json& request, const Report& report);
Json worksheet(const Json& request);
Json compare(const Json& request, const Report& report);

// What the requests share.

model::Puzzle puzzle_of(const Json& request);
// The puzzle set out for drawing.
Json board_json(const model::Puzzle& puzzle);

}  // namespace sendmore::wasm
