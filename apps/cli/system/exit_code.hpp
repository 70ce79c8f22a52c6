#pragma once

#include <cstdint>

namespace sendmore::cli {

enum class Exit : std::uint8_t {
  done = 0,
  no_solution = 1,
  bad_input = 2,
  timed_out = 3,
  interrupted = 130,  // A shell reports Ctrl-C so.
};

}  // namespace sendmore::cli
