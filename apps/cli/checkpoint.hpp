#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "job.hpp"

// The file beside `generate --output` that says how far the run has come. docs/generate.md has its
// format. Every later release has to go on from it.
namespace sendmore::cli {

struct Checkpoint {
  Job job;
  generating::Position position{};
  // Of the output up to there.
  std::uint64_t bytes = 0;
  std::uint32_t checksum = 0;
  bool finished = false;

  void add_output(std::string_view text);
};

// Throws InputError, which names the file at `path`.
Checkpoint parse_checkpoint(std::string_view text, const std::string& path);
std::string checkpoint_text(const Checkpoint& checkpoint);

}  // namespace sendmore::cli
