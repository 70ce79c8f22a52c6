#pragma once

#include <cstdint>
#include <optional>
#include <string_view>
#include <vector>

#include "core/model/puzzle.hpp"

namespace sendmore::bench {

struct PeerAnswer {
  std::uint64_t count = 0;
  bool finished = true;
};

// A way to put a puzzle to Gecode. It gives nothing for a puzzle that it cannot hold.
struct GecodeModel {
  std::string_view name;
  std::optional<PeerAnswer> (*count)(const model::Puzzle& puzzle, double seconds);
};

std::vector<GecodeModel> gecode_models();

}  // namespace sendmore::bench
