#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <string_view>

#include "generate/generator.hpp"
#include "render/generated.hpp"

// The file beside `generate --output` that says how far the run has come. docs/generate.md has its
// format. Every later release has to go on from it.
namespace sendmore::cli {

// Everything that decides the output, by flag. Flags at their defaults are left out, so that new
// ones do not outdate old checkpoints.
using Job = std::map<std::string, std::string>;
Job describe_job(const generating::Generator& generator, render::GeneratedStyle style);

struct Checkpoint {
  Job job;
  generating::Position position{};
  // Of the output up to there.
  std::uint64_t bytes = 0;
  std::uint32_t checksum = 0;
  bool finished = false;

  void add_output(std::string_view text);
};

// These throw InputError.

// Nothing if there is no such file.
std::optional<Checkpoint> read_checkpoint(const std::string& path);
// Replaces the file whole or not at all.
void write_checkpoint(const std::string& path, const Checkpoint& checkpoint);
// Names the first difference.
void check_same_job(const Job& before, const Job& now, const std::string& path);

}  // namespace sendmore::cli
