#pragma once

#include "engine/options.hpp"
#include "showing/json/json.hpp"

// These are for the engine's own use, since the JSON library is slow to compile.
namespace sendmore::engine {

using showing::Json;

// They throw InputError. The second passes over null, and members that are no options.
void set_value(const Option& option, const Json& value);
void set_known_members(const Options& options, const Json& object);

Json value_of(const Option& option);

// These are the rules in force, with every allowed digit listed.
Json rules_json(const model::Puzzle& puzzle);

}  // namespace sendmore::engine
