#pragma once

#include "sendmore/recipe.hpp"
#include "showing/json/json.hpp"

// Options that arrive as JSON: from a line of `generate --json`, the web page or Python. What an
// object leaves out, or gives as null, stays as it is. These throw InputError.
namespace sendmore {

// The member, or null if there is none. `fits` is a test such as `Json::is_string`.
const showing::Json* member_of(const showing::Json& object, const char* name,
                               bool (showing::Json::*fits)() const, const char* expected);

// The fields are those that `showing::rules_json` writes, with "blank" and "plain". A "base"
// outranks one that the text names.
Rules read_rules(const showing::Json& object, Rules rules);
// The fields are named as in Recipe, beside those of its rules. Ranges and "shard" are pairs.
Recipe read_recipe(const showing::Json& object);

}  // namespace sendmore
