#pragma once

#include <string_view>

#include "sendmore/check.hpp"
#include "sendmore/explain.hpp"
#include "sendmore/generate.hpp"
#include "sendmore/puzzle.hpp"
#include "sendmore/solve.hpp"

namespace sendmore {

/// The library's version, such as "1.2.3".
std::string_view version();

}  // namespace sendmore
